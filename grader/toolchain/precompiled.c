/* The file is megabytes, so it is read in place, and checked as make would check it. A small cache entry, the stamp,
 * lists it and the headers that it was made from, after a digest of their sizes and times. */
#include "toolchain/precompiled.h"

#include "base/cache.h"
#include "base/file.h"
#include "base/places.h"
#include "base/text.h"
#include "toolchain/source/prelude.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MADE_FILE "headers.gch"
#define DEPENDENCY_FILE "headers.d"

/* A header that is installed later changes its folder. */
#define INCLUDE_FOLDERS "/usr/include\n/usr/local/include\n"

static Digest digest_of_files(const char *paths, Arena *arena) {
    Hasher hasher;
    hash_start(&hasher);
    char *rest = arena_strdup(arena, paths);
    for (const char *path; (path = strsep(&rest, "\n"));)
        hash_file_identity(&hasher, path);
    return hash_finish(&hasher);
}

static bool is_current(Digest key, Arena *arena) {
    Bytes stamp;
    if (!cache_get("header-stamps", key, arena, &stamp) || stamp.size < sizeof(Digest))
        return false;
    return text_starts_with(stamp.data, digest_of_files(stamp.data + sizeof(Digest), arena).hex);
}

static void put_stamp(Digest key, const char *path, Bytes rule, Arena *arena) {
    SCOPED_BUFFER paths = {0};
    buffer_printf(&paths, INCLUDE_FOLDERS "%s", path);
    char *rest = arena_copy(arena, rule.data, rule.size);
    for (const char *word; (word = strsep(&rest, " \n"));)
        if (*word == '/')
            buffer_printf(&paths, "\n%s", word);
    const char *stamp = arena_printf(arena, "%s\n%s", digest_of_files(paths.data, arena).hex, paths.data);
    cache_put("header-stamps", key, bytes_of(stamp));
}

/* The compiler may run as another user. The stamp must not reach the disk before the file does. */
static bool publish(const char *path, Bytes contents) {
    Error ignored;
    if (!file_replace(path, contents, &ignored))
        return false;
    SCOPED_FD file = open(path, O_RDONLY | O_CLOEXEC);
    return file >= 0 && fchmod(file, 0644) == 0 && fdatasync(file) == 0;
}

/* In a folder that no submission has been in. */
static bool make(Toolchain *toolchain, Command compiler, Digest key, const char *path, Arena *arena) {
    SCOPED_BUILD_DIR dir = {0};
    Error ignored;
    RunResult run;
    Bytes made, rule;
    Command command = command_copy(compiler, arena);
    /* No message points into these headers' own macros, and where they came from is a quarter of the file. */
    command_add(&command, arena, "-ftrack-macro-expansion=0");
    command_add_all(&command, arena, "-x c-header " HEADERS_FILE " -o " MADE_FILE " -MD -MF " DEPENDENCY_FILE);
    const char *folder = path_parent(arena, path);
    if (!folder_make(folder, 0700, &ignored) || access(folder, W_OK) != 0 ||
        !build_dir_open(toolchain, arena, &dir, &ignored) ||
        !build_dir_write(&dir, HEADERS_FILE, bytes_of(PRELUDE_HEADERS), &ignored) ||
        !build_dir_run(&dir, command, &run, &ignored) || !tool_succeeded(&run) ||
        !build_dir_map(&dir, MADE_FILE, &made, &ignored) || !build_dir_map(&dir, DEPENDENCY_FILE, &rule, &ignored) ||
        !publish(path, made))
        return false;
    put_stamp(key, path, rule, arena);
    return true;
}

const char *precompiled_headers(Toolchain *toolchain, Command compiler, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    const char *cache = place_cache(&scratch);
    if (!cache || toolchain->is_clang)
        return NULL;
    Hasher hasher;
    hash_start(&hasher);
    hash_text(&hasher, toolchain->digest.hex);
    hash_text(&hasher, cache);
    for (size_t i = 0; i < compiler.count; i++)
        hash_text(&hasher, compiler.words[i]);
    Digest key = hash_finish(&hasher);
    const char *path = arena_printf(arena, "%s/headers/%s", cache, key.hex);
    return is_current(key, &scratch) || make(toolchain, compiler, key, path, &scratch) ? path : NULL;
}
