#include "base/cache.h"
#include "base/file.h"
#include "base/places.h"
#include "unit.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    char folder[32];
    const char *previous;
} Home;

static void leave_home(void *context) {
    Home *home = context;
    folder_remove(home->folder);
    if (home->previous)
        setenv("XDG_CACHE_HOME", home->previous, 1);
    else
        unsetenv("XDG_CACHE_HOME");
}

/* An empty cache, until the arena is freed. */
static bool enter_home(Arena *arena) {
    Home *home = ARENA_NEW(arena, Home, 1);
    *home = (Home){"/tmp/grader-cache-XXXXXX", arena_strdup(arena, getenv("XDG_CACHE_HOME"))};
    arena_defer(arena, leave_home, home);
    return mkdtemp(home->folder) && setenv("XDG_CACHE_HOME", home->folder, 1) == 0;
}

static const char *put(const char *text, Arena *arena) {
    cache_put("kind", hash_of(bytes_of(text)), bytes_of(text));
    return arena_printf(arena, "%s/kind/%s", place_cache(arena), hash_of(bytes_of(text)).hex);
}

static bool holds(const char *text, Arena *arena) {
    Bytes got;
    return cache_get("kind", hash_of(bytes_of(text)), arena, &got) && bytes_equal(got, bytes_of(text));
}

TEST(a_changed_cut_or_misplaced_entry_is_a_miss_until_stored_again) {
    SCOPED_ARENA arena = {0};
    Bytes got;
    REQUIRE(enter_home(&arena));
    const char *path = put("first", &arena);
    CU_ASSERT(holds("first", &arena));
    SCOPED_FD entry = open(path, O_WRONLY);
    REQUIRE(pwrite(entry, "F", 1, 0) == 1);
    CU_ASSERT_FALSE(cache_get("kind", hash_of(bytes_of("first")), &arena, &got));
    REQUIRE(truncate(put("first", &arena), 9) == 0);
    CU_ASSERT_FALSE(cache_get("kind", hash_of(bytes_of("first")), &arena, &got));
    REQUIRE(rename(put("second", &arena), path) == 0);
    CU_ASSERT_FALSE(cache_get("kind", hash_of(bytes_of("first")), &arena, &got));
    put("first", &arena);
    CU_ASSERT(holds("first", &arena));
}

TEST(trimming_removes_the_entries_used_longest_ago) {
    SCOPED_ARENA arena = {0};
    REQUIRE(enter_home(&arena));
    REQUIRE(utimensat(AT_FDCWD, put("old", &arena), (struct timespec[]){{1000}, {1000}}, 0) == 0);
    put("new", &arena);
    cache_trim(3 + sizeof(Digest));
    CU_ASSERT(holds("new", &arena));
    CU_ASSERT_FALSE(holds("old", &arena));
}
