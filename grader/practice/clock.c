#include "practice/clock.h"

#include <time.h>

const char *clock_duration(int64_t duration_ms, Arena *arena) {
    long long seconds = (duration_ms + 500) / 1000;
    return arena_printf(arena, "%lld:%02lld", seconds / 60, seconds % 60);
}

const char *clock_local(int64_t at, Arena *arena) {
    struct tm parts = {0};
    char text[64];
    localtime_r(&(time_t){at}, &parts);
    return arena_copy(arena, text, strftime(text, sizeof text, "%Y-%m-%d %H:%M", &parts));
}

const char *clock_utc(int64_t at, Arena *arena) {
    struct tm parts = {0};
    char text[64];
    gmtime_r(&(time_t){at}, &parts);
    return arena_copy(arena, text, strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &parts));
}
