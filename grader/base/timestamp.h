/* Moments in time, as seconds since 1970 and as text. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

/* RFC 3339, as in "2025-03-09T13:30:00Z". */
const char *timestamp_utc(int64_t seconds, Arena *arena);
/* The same in local time, as in "2025-03-09T14:30:00+01:00". */
const char *timestamp_with_offset(int64_t seconds, Arena *arena);
/* Local time for people, as in "2025-03-09 14:30". */
const char *timestamp_local(int64_t seconds, Arena *arena);
/* Reads RFC 3339, which needs an offset or Z. A fraction of a second is dropped. Anything else is an input error. */
bool timestamp_parse(const char *text, int64_t *seconds, Error *error);
