#include "practice/clock.h"

const char *clock_duration(int64_t duration_ms, Arena *arena) {
    long long seconds = (duration_ms + 500) / 1000;
    return arena_printf(arena, "%lld:%02lld", seconds / 60, seconds % 60);
}
