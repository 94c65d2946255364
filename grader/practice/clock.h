/* Durations, as they are shown. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

/* Minutes and seconds, as in "4:07". */
const char *clock_duration(int64_t duration_ms, Arena *arena);
