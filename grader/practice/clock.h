/* Times, as they are shown. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

/* Minutes and seconds, as in "4:07". */
const char *clock_duration(int64_t duration_ms, Arena *arena);
/* Local time, as in "2025-03-09 14:30". */
const char *clock_local(int64_t at, Arena *arena);
/* As in "2025-03-09T13:30:00Z". */
const char *clock_utc(int64_t at, Arena *arena);
