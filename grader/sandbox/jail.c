#include "sandbox/jail.h"

#include "base/buffer.h"
#include "base/file.h"
#include "sandbox/mirror.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* In the C library's folder. */
static const char RUNTIME_FILES[] = "{ld-*,lib{c,m,dl,rt,pthread,resolv,gcc_s,asan,ubsan}.so*}";
static const char LINKED_FILES[] = "{*crt*.o,lib{c,m,mvec,dl,rt,pthread,resolv,util}{.*,-*.a,_nonshared.a}}";
/* Under /usr, and under the tool's own prefix. */
static const char COMPILER_FILES[] =
    "{include,local/include,bin/{,*-}{as,ld,ld.*},lib64/lib{asan,ubsan,gcc_s}*,"
    "*-linux-*/{bin/{as,ld,ld.*},sysroot/{,usr/}{include,lib{,64}/{*.o,*.so*,lib{c,m,mvec,dl,rt,pthread}{,-*,_*}.a}}},"
    "lib{,64,exec}/gcc/*/*/{cc1,collect2,lto-wrapper,liblto_plugin*,include*,*.o,*.spec,specs,lib{gcc,asan,ubsan,atomic}*},"
    "lib{,64}/clang/*/{include,lib/*/*{asan,ubsan_standalone,builtins,crt}*}}";

typedef struct Jail {
    struct Jail *next;
    Arena arena;
    const char *root;
    const char **prefixes; /* whose compilers it holds */
    size_t prefix_count;
} Jail;

static bool mirror_matches(Mirror *mirror, const char *folder, const char *pattern, Error *error) {
    glob_t found;
    if (glob(path_join(mirror->arena, folder, pattern), GLOB_BRACE, NULL, &found) != 0)
        return true;
    bool copied = true;
    for (size_t index = 0; copied && index < found.gl_pathc; index++)
        copied = mirror_program(mirror, found.gl_pathv[index], error);
    globfree(&found);
    return copied;
}

static bool write_inside(const Mirror *mirror, const char *name, Bytes bytes, mode_t mode, Error *error) {
    const char *path = path_join(mirror->arena, mirror->root, name);
    const char *folder = path_parent(mirror->arena, path);
    return folder_make(folder, 0755, error) && file_replace(path, bytes, error) &&
           ((chmod(folder, 0755) == 0 && chmod(path, mode) == 0) || fail_errno(error, "cannot share \"%s\"", path));
}

static bool add_compiler(Jail *jail, Mirror *mirror, const char *prefix, Error *error) {
    for (size_t index = 0; index < jail->prefix_count; index++)
        if (strcmp(jail->prefixes[index], prefix) == 0)
            return true;
    *ARENA_PUSH(&jail->arena, jail->prefixes, jail->prefix_count) = arena_strdup(&jail->arena, prefix);
    return mirror_matches(mirror, mirror_library_folder(mirror->arena), LINKED_FILES, error) &&
           mirror_matches(mirror, prefix, COMPILER_FILES, error);
}

static bool is_compiler(const char *real_path, Arena *arena, const char **prefix) {
    *prefix = path_parent(arena, path_parent(arena, real_path));
    return folder_exists(path_join(arena, *prefix, "lib/gcc")) || folder_exists(path_join(arena, *prefix, "lib/clang"));
}

static bool add_tool(Jail *jail, Mirror *mirror, const char *tool, Error *error) {
    char real_path[PATH_MAX];
    const char *prefix;
    /* Making a device needs a right that root may lack, and an empty file serves a compiler as well. */
    if (!write_inside(mirror, "dev/null", bytes_of(""), 0666, error) || !mirror_program(mirror, tool, error))
        return false;
    return !realpath(tool, real_path) || !is_compiler(real_path, mirror->arena, &prefix) ||
           (add_compiler(jail, mirror, "/usr", error) && add_compiler(jail, mirror, prefix, error));
}

/* Stand-ins for /proc/self. The launcher writes each run's own maps, once the program asks for them. */
static bool add_sanitizer_files(const Mirror *mirror, const LaunchJob *job, Error *error) {
    SCOPED_BUFFER environment = {0};
    for (const char *const *entry = job->environment; entry && *entry; entry++)
        buffer_append(&environment, *entry, strlen(*entry) + 1);
    if (!write_inside(mirror, "proc/self/environ", buffer_view(&environment), 0644, error))
        return false;
    unlink(path_join(mirror->arena, mirror->root, "proc/self/maps"));
    (void)!symlink("/program", path_join(mirror->arena, mirror->root, "proc/self/exe"));
    return true;
}

static bool furnish(Jail *jail, const LaunchJob *job, Arena *arena, Error *error) {
    Mirror mirror = {.root = jail->root, .view = job->view, .arena = arena};
    if (!mirror_path(&mirror, "/etc/ld.so.cache", error) ||
        !mirror_matches(&mirror, mirror_library_folder(arena), RUNTIME_FILES, error) ||
        !mirror_matches(&mirror, "/", "{lib,lib64}/ld-*", error))
        return false;
    return job->profile == PROFILE_TOOL ? add_tool(jail, &mirror, job->arguments[0], error)
                                        : add_sanitizer_files(&mirror, job, error);
}

static bool lend_files(Mirror *lent, const LaunchJob *job, Error *error) {
    for (const char *const *path = job->readable; path && *path; path++)
        if (strcmp(*path, job->folder) != 0 && !mirror_path(lent, *path, error))
            return false;
    if (job->profile != PROFILE_TOOL)
        return true;
    lent->is_writable = true;
    return mirror_path(lent, job->folder, error);
}

static bool fetch_results(const Jail *jail, const char *folder, Arena *arena, Error *error) {
    const char *inside = arena_printf(arena, "%s%s", jail->root, folder);
    const char **names;
    size_t count;
    if (!folder_list(inside, arena, &names, &count, error))
        return false;
    for (size_t index = 0; index < count; index++) {
        const char *path = path_join(arena, folder, names[index]);
        if (folder_exists(path))
            folder_remove(path);
        if (rename(path_join(arena, inside, names[index]), path) != 0)
            return fail_errno(error, "cannot move a tool's output to \"%s\"", path);
    }
    return true;
}

static bool run_inside(Jail *jail, Pool *pool, LaunchJob *job, LaunchResult *outcome, Error *error) {
    SCOPED_ARENA scratch = {0};
    Mirror lent = {.root = jail->root, .view = job->view, .arena = &scratch};
    job->root = jail->root;
    bool ran = furnish(jail, job, &scratch, error) && lend_files(&lent, job, error) &&
               pool_run(pool, job, outcome, error) &&
               (job->profile != PROFILE_TOOL || fetch_results(jail, job->folder, &scratch, error));
    for (size_t index = 0; index < lent.made_count; index++)
        folder_remove(lent.made[index]);
    return ran;
}

static void jail_free(Jail *jail) {
    arena_free(&jail->arena);
    free(jail);
}

static Jail *take_idle(Jails *jails) {
    pthread_mutex_lock(&jails->lock);
    Jail *jail = jails->idle;
    if (jail)
        jails->idle = jail->next;
    pthread_mutex_unlock(&jails->lock);
    return jail;
}

static bool jail_make(Jail *jail, const Workspace *workspace, Error *error) {
    return workspace_folder(workspace, &jail->arena, &jail->root, error) &&
           (chmod(jail->root, 0755) == 0 || fail_errno(error, "cannot share \"%s\"", jail->root));
}

bool jails_run(Jails *jails, Pool *pool, LaunchJob job, LaunchResult *outcome, Error *error) {
    Jail *jail = take_idle(jails);
    if (!jail)
        jail = memory_or_exit(calloc(1, sizeof *jail));
    if ((!jail->root && !jail_make(jail, jails->workspace, error)) || !run_inside(jail, pool, &job, outcome, error)) {
        jail_free(jail);
        return false;
    }
    pthread_mutex_lock(&jails->lock);
    jail->next = jails->idle;
    jails->idle = jail;
    pthread_mutex_unlock(&jails->lock);
    return true;
}

void jails_open(Jails *jails, const Workspace *workspace) {
    *jails = (Jails){.workspace = workspace};
    pthread_mutex_init(&jails->lock, NULL);
}

void jails_close(Jails *jails) {
    for (Jail *jail; (jail = take_idle(jails));)
        jail_free(jail);
    pthread_mutex_destroy(&jails->lock);
}
