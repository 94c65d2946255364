#include "toolchain/tools.h"

#include "base/file.h"
#include "base/text.h"
#include "toolchain/flavor.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MIB = 1024 * 1024, QUOTED_BYTES = 800 };

/* A compiler cache stands in for the compiler, but could not reach its files from inside the sandbox. */
static const char *usable_tool(const char *path, Arena *arena) {
    char real[PATH_MAX];
    if (access(path, X_OK) != 0 || !realpath(path, real) || folder_exists(real) ||
        text_ends_with(path_name(real), "ccache"))
        return NULL;
    /* The link itself is kept, since some tools go by the name that they are called by. */
    return realpath(path_parent(arena, path), real) ? path_join(arena, real, path_name(path)) : NULL;
}

const char *tool_find(const char *name, const char *compiler, Arena *arena) {
    if (strchr(name, '/'))
        return usable_tool(name, arena);
    const char *path = getenv("PATH");
    char *folders = arena_printf(arena, "%s:%s", compiler ? path_parent(arena, compiler) : "",
                                 path ? path : "/usr/local/bin:/usr/bin:/bin");
    for (const char *folder; (folder = strsep(&folders, ":"));) {
        const char *found = *folder == '/' ? usable_tool(path_join(arena, folder, name), arena) : NULL;
        if (found)
            return found;
    }
    char real[PATH_MAX];
    const char *suffix = compiler && realpath(compiler, real) ? strstr(path_name(real), "-gcc") : NULL;
    return suffix ? usable_tool(arena_printf(arena, "%.*s-%s", (int)(suffix - real), real, name), arena) : NULL;
}

const char *shipped_name(Shipped file) {
    static const char *const NAMES[SHIPPED_FLAVORS] = {"driver.o", "authoring.a", "generator.h", "explainer.h"};
    return file < SHIPPED_FLAVORS ? NAMES[file] : FLAVORS[file - SHIPPED_FLAVORS].runtime;
}

bool build_dir_open(Toolchain *toolchain, Arena *arena, BuildDir *dir, Error *error) {
    const char *folder;
    if (!sandbox_folder(toolchain->sandbox, arena, &folder, error))
        return false;
    *dir =
        (BuildDir){.toolchain = toolchain, .folder = folder, .arena = arena, .spent_ms = ARENA_NEW(arena, double, 1)};
    return true;
}

void build_dir_close(BuildDir *dir) {
    if (dir->folder)
        folder_remove(dir->folder);
    dir->folder = NULL;
}

/* A tool may run as another user, so the file is readable whatever the umask; the folder is private. */
bool build_dir_write(const BuildDir *dir, const char *name, Bytes bytes, Error *error) {
    const char *path = path_join(dir->arena, dir->folder, name);
    unlink(path);
    SCOPED_FD fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
    if (fd < 0 || fchmod(fd, 0644) != 0 || !fd_write_all(fd, bytes.data, bytes.size))
        return fail_errno(error, "cannot write %s", path);
    return true;
}

bool build_dir_write_shipped(const BuildDir *dir, Shipped file, Error *error) {
    return build_dir_write(dir, shipped_name(file), dir->toolchain->shipped[file], error);
}

bool build_dir_open_file(const BuildDir *dir, const char *name, int flags, int *fd, Error *error) {
    *fd = open(path_join(dir->arena, dir->folder, name), flags | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    return *fd >= 0 || fail_errno(error, "the compiler %s left no %s", dir->toolchain->compiler, name);
}

bool build_dir_map(const BuildDir *dir, const char *name, Bytes *contents, Error *error) {
    SCOPED_FD file = -1;
    return build_dir_open_file(dir, name, O_RDONLY, &file, error) &&
           (fd_map(file, dir->arena, contents) || fail_errno(error, "cannot read %s in %s", name, dir->folder));
}

static bool says(const RunResult *run, const char *phrase) {
    return run->errors.size > 0 && memmem(run->errors.data, run->errors.size, phrase, strlen(phrase));
}

bool build_dir_run(const BuildDir *dir, Command command, RunResult *run, Error *error) {
    *ARENA_PUSH(dir->arena, command.words, command.count) = NULL;
    ToolSpec spec = {
        .argv = command.words,
        .folder = dir->folder,
        .readable = (const char *[]){dir->readable, NULL},
        .input = bytes_of(""),
        .limits = {.cpu_ms = TOOL_CPU_SECONDS * 1000,
                   .wall_ms = 2 * TOOL_CPU_SECONDS * 1000,
                   .memory_kib = (int64_t)TOOL_MEMORY_MIB * 1024,
                   .output_bytes = (int64_t)TOOL_OUTPUT_MIB * MIB},
        .file_bytes = (int64_t)TOOL_FILE_MIB * MIB,
    };
    return sandbox_run_tool(dir->toolchain->sandbox, &spec, dir->arena, run, error);
}

bool copy_contents(int from, off_t size, int to) {
    for (off_t offset = 0; offset < size;) {
        errno = EIO;
        if (sendfile(to, from, &offset, (size_t)(size - offset)) <= 0 && errno != EINTR)
            return false;
    }
    return true;
}

void command_add(Command *command, Arena *arena, const char *word) {
    *ARENA_PUSH(arena, command->words, command->count) = word;
}

void command_add_all(Command *command, Arena *arena, const char *words) {
    char *rest = arena_strdup(arena, words);
    for (const char *word; (word = strsep(&rest, " "));)
        if (*word)
            command_add(command, arena, word);
}

Command command_copy(Command command, Arena *arena) {
    Command copy = {0};
    for (size_t i = 0; i < command.count; i++)
        command_add(&copy, arena, command.words[i]);
    return copy;
}

void hash_file_identity(Hasher *hasher, const char *path) {
    struct stat status = {0};
    hash_text(hasher, path);
    hash_number(hasher, stat(path, &status));
    hash_number(hasher, status.st_size);
    hash_number(hasher, status.st_mtim.tv_sec);
    hash_number(hasher, status.st_mtim.tv_nsec);
}

bool tool_succeeded(const RunResult *run) { return run->end == END_EXITED && run->exit_status == 0; }

const char *tool_limit_passed(const RunResult *run, Arena *arena) {
    if (tool_succeeded(run))
        return NULL;
    if (run->end == END_CPU_LIMIT || run->end == END_WALL_LIMIT || says(run, "CPU time limit exceeded"))
        return arena_printf(arena, "%d s of time", TOOL_CPU_SECONDS);
    if (run->end == END_MEMORY_LIMIT || says(run, "out of memory") || says(run, "memory exhausted"))
        return arena_printf(arena, "%d MiB of memory", TOOL_MEMORY_MIB);
    if (run->end == END_OUTPUT_LIMIT)
        return arena_printf(arena, "%d MiB of messages", TOOL_OUTPUT_MIB);
    if ((run->end == END_SIGNALLED && run->signal == SIGXFSZ) || says(run, "File size limit exceeded") ||
        says(run, "File too large"))
        return arena_printf(arena, "%d MiB for the compiled file", TOOL_FILE_MIB);
    return NULL;
}

bool tool_fail(const char *tool, const char *task, const RunResult *run, Error *error) {
    SCOPED_ARENA scratch = {0};
    const char *words = text_printable(text_trim(run->errors), QUOTED_BYTES, &scratch);
    if (run->end == END_FORBIDDEN_CALL)
        words = arena_printf(&scratch, "the sandbox refused its call of %s", run->call);
    return fail_internal(error, "%s cannot %s: %s; `grader doctor` says what this machine lacks", tool, task,
                         *words ? words : "it failed without a message");
}
