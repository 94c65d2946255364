#include "base/timestamp.h"

#include <time.h>

const char *timestamp_utc(int64_t seconds, Arena *arena) {
    struct tm parts = {0};
    char text[64];
    gmtime_r(&(time_t){seconds}, &parts);
    return arena_copy(arena, text, strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &parts));
}

const char *timestamp_local(int64_t seconds, Arena *arena) {
    struct tm parts = {0};
    char text[64];
    localtime_r(&(time_t){seconds}, &parts);
    return arena_copy(arena, text, strftime(text, sizeof text, "%Y-%m-%d %H:%M", &parts));
}
