#include "problem/folder.h"

#include "base/file.h"
#include "base/text.h"
#include "value/scalar.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const char *path_resolve(const char *path, Arena *arena) {
    char resolved[PATH_MAX];
    return arena_strdup(arena, realpath(path, resolved));
}

static bool is_inside(const char *path, const char *folder) {
    return text_starts_with(path, folder) && (path[strlen(folder)] == '/' || strcmp(folder, "/") == 0);
}

static bool climbs_out(const char *name) {
    return name[0] == '/' || text_starts_with(name, "../") || strstr(name, "/../");
}

bool folder_find_file(const char *folder, const char *name, Arena *arena, const char **path, Error *error) {
    SCOPED_ARENA scratch = {0};
    *path = path_join(arena, folder, name);
    const char *shown = text_printable_name(*path, &scratch);
    if (climbs_out(name))
        return fail_input(error, "the path \"%s\" leaves the problem's folder; copy the file into it",
                          text_printable_name(name, &scratch));
    const char *root = path_resolve(folder, &scratch);
    const char *target = root ? path_resolve(*path, &scratch) : NULL;
    struct stat status;
    if (!target || stat(target, &status) != 0)
        return fail_input_errno(error, "cannot read %s", shown);
    if (!is_inside(target, root) && strcmp(target, root) != 0)
        return fail_input(error, "%s is a link that leaves the problem's folder; copy the file into it", shown);
    return S_ISREG(status.st_mode) || fail_input(error, "%s is not a regular file", shown);
}

bool folder_read_text(const char *folder, const char *name, Arena *arena, Bytes *text, Error *error) {
    *text = (Bytes){0};
    struct stat status;
    if (lstat(path_join(arena, folder, name), &status) != 0)
        return true;
    const char *path;
    if (!folder_find_file(folder, name, arena, &path, error) ||
        !file_read_text(path, PROBLEM_FILE_LIMIT_BYTES, arena, text, error))
        return false;
    while (text->size > 0 && is_blank(text->data[text->size - 1]))
        text->size--;
    *text = bytes_copy(arena, *text);
    return true;
}

bool folder_read_source(const char *folder, const char *name, Arena *arena, Source *source, Error *error) {
    const char *path;
    if (!folder_find_file(folder, name, arena, &path, error) || !source_load(path, arena, source, error))
        return false;
    return !source->refusal || fail_input(error, "%s: %s", text_printable_name(path, arena), source->refusal);
}
