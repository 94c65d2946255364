#include "base/places.h"

#include "base/file.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

enum { LEVELS_SEARCHED = 3 }; /* a build, an installation, and a companion inside lib/grader itself */

bool place_shipped(const char *name, Arena *arena, const char **path, Error *error) {
    char program[PATH_MAX] = {0};
    if (readlink("/proc/self/exe", program, sizeof program - 1) < 0)
        return fail_errno(error, "cannot find the grader's own files through /proc/self/exe; mount /proc");
    const char *folder = program;
    for (int level = 0; level < LEVELS_SEARCHED; level++) {
        folder = path_parent(arena, folder);
        const char *shipped = path_join(arena, folder, "lib/grader");
        if (!folder_exists(shipped))
            continue;
        *path = path_join(arena, shipped, name);
        return access(*path, F_OK) == 0 ||
               fail_errno(error, "cannot use \"%s\"; build or install the grader again", *path);
    }
    return fail_internal(error, "no lib/grader folder lies beside \"%s\"; use `make install` rather than a copy",
                         program);
}

static const char *xdg_folder(const char *variable, const char *under_home, Arena *arena) {
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    if (base && base[0] == '/')
        return path_join(arena, base, "grader");
    return home && home[0] == '/' ? arena_printf(arena, "%s/%s/grader", home, under_home) : NULL;
}

const char *place_cache(Arena *arena) { return xdg_folder("XDG_CACHE_HOME", ".cache", arena); }

const char *place_data(Arena *arena) { return xdg_folder("XDG_DATA_HOME", ".local/share", arena); }
