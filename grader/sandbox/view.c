#include "sandbox/view.h"

#include "base/file.h"
#include "base/places.h"
#include "base/text.h"
#include "sandbox/protocol.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char *const LIBRARIES[] = {"/usr/lib", "/usr/lib64",       "/lib",
                                        "/lib64",   "/usr/local/lib64", "/etc/ld.so.cache"};
static const char *const COMPILERS[] = {
    "/usr/bin", "/bin", "/usr/libexec", "/usr/include", "/usr/local/include", "/etc/alternatives"};
/* Beside the bin folder of a compiler that is installed elsewhere, as under /usr/local or /opt. */
static const char *const INSTALLATION[] = {"bin", "include", "lib", "lib64", "libexec"};

typedef struct {
    Arena *arena;
    const char **entries;
    size_t count;
} View;

static void append(View *view, ViewKind kind, const char *path) {
    *ARENA_PUSH(view->arena, view->entries, view->count) = arena_printf(view->arena, "%c%s", kind, path);
}

static bool is_within(const char *path, const char *folder) {
    return text_starts_with(path, folder) && (path[strlen(folder)] == '/' || path[strlen(folder)] == '\0');
}

static bool is_shown(const View *view, const char *real_path) {
    bool shown = false;
    for (size_t index = 0; index < view->count; index++) {
        const char *entry = view->entries[index];
        if ((entry[0] == VIEW_READ || entry[0] == VIEW_HIDE) && is_within(real_path, entry + 1))
            shown = entry[0] == VIEW_READ;
    }
    return shown;
}

/* What does not exist is left out. */
static void show(View *view, ViewKind kind, const char *path) {
    char real_path[PATH_MAX];
    if (!realpath(path, real_path))
        return;
    if (kind == VIEW_WRITE || !is_shown(view, real_path))
        append(view, kind, real_path);
    if (path[0] == '/' && strcmp(path, real_path) != 0) {
        append(view, VIEW_LINK, path);
        append(view, VIEW_TARGET, real_path);
    }
}

static void hide(View *view, const char *path) {
    char real_path[PATH_MAX];
    if (path && realpath(path, real_path) && is_shown(view, real_path))
        append(view, VIEW_HIDE, real_path);
}

static void hide_own_files(View *view, const char *workspace) {
    Arena *arena = view->arena;
    const char *reference;
    char real_path[PATH_MAX];
    Error ignored;
    if (place_shipped("reference", arena, &reference, &ignored) && realpath(reference, real_path)) {
        hide(view, path_parent(arena, real_path)); /* in a build, the whole checkout */
        hide(view, path_parent(arena, reference));
    }
    hide(view, "/usr/lib/grader");
    hide(view, "/usr/local/lib/grader");
    hide(view, place_cache(arena));
    hide(view, place_data(arena));
    hide(view, path_parent(arena, workspace));
}

static void show_installation(View *view, const char *program) {
    char real_path[PATH_MAX];
    if (!realpath(program, real_path) || is_shown(view, real_path))
        return;
    const char *folder = path_parent(view->arena, real_path);
    const char *prefix = path_parent(view->arena, folder);
    /* A script in ~/bin does not make the home folder a compiler's. */
    if (strcmp(path_name(folder), "bin") != 0 || (!folder_exists(path_join(view->arena, prefix, "lib/gcc")) &&
                                                  !folder_exists(path_join(view->arena, prefix, "lib/clang"))))
        return;
    for (size_t index = 0; index < COUNT_OF(INSTALLATION); index++)
        show(view, VIEW_READ, path_join(view->arena, prefix, INSTALLATION[index]));
    /* Each target in lib/gcc may have a folder of its own, with its binutils and its sysroot. */
    const char **targets;
    size_t count;
    Error ignored;
    if (folder_list(path_join(view->arena, prefix, "lib/gcc"), view->arena, &targets, &count, &ignored))
        for (size_t index = 0; index < count; index++)
            show(view, VIEW_READ, path_join(view->arena, prefix, targets[index]));
}

static View libraries(Arena *arena) {
    View view = {.arena = arena};
    for (size_t index = 0; index < COUNT_OF(LIBRARIES); index++)
        show(&view, VIEW_READ, LIBRARIES[index]);
    return view;
}

static const char **finish(View *view) {
    *ARENA_PUSH(view->arena, view->entries, view->count) = NULL;
    return view->entries;
}

const char **view_for_tool(const ToolSpec *spec, const char *workspace, Arena *arena) {
    View view = libraries(arena);
    for (size_t index = 0; index < COUNT_OF(COMPILERS); index++)
        show(&view, VIEW_READ, COMPILERS[index]);
    show_installation(&view, spec->argv[0]);
    hide_own_files(&view, workspace);
    show(&view, VIEW_READ, spec->argv[0]);
    for (size_t index = 0; spec->readable && spec->readable[index]; index++)
        show(&view, VIEW_READ, spec->readable[index]);
    show(&view, VIEW_WRITE, "/dev/null");
    show(&view, VIEW_WRITE, spec->folder);
    return finish(&view);
}

const char **view_for_sanitized(const char *workspace, Arena *arena) {
    View view = libraries(arena);
    hide_own_files(&view, workspace);
    return finish(&view);
}
