/* Moments in time, as seconds since 1970 and as text. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

/* RFC 3339, as in "2025-03-09T13:30:00Z". */
const char *timestamp_utc(int64_t seconds, Arena *arena);
/* Local time for people, as in "2025-03-09 14:30". */
const char *timestamp_local(int64_t seconds, Arena *arena);
