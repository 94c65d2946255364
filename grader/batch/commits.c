#include "batch/commits.h"

#include "assignment/arithmetic.h"
#include "base/file.h"
#include "base/text.h"
#include "batch/names.h"
#include "problem/folder.h"
#include "toolchain/tools.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* For all the commits taken from one clone. */
enum { MOST_FILES = 20000, MOST_BYTES = 64 * 1024 * 1024 };
enum { SHOWN_ERROR_BYTES = 200 };

static const Limits GIT_LIMITS = {
    .cpu_ms = 20000, .wall_ms = 120000, .memory_kib = 1024 * 1024, .output_bytes = 2LL * MOST_BYTES};

/* Faults of the clone are input errors here. */
typedef struct {
    Sandbox *sandbox;
    const char *git;
    const char *git_folder;
    const char *borrower; /* our own repository */
    size_t files;
    int64_t bytes;
    Arena *arena;
    Error *error;
} Clone;

typedef struct {
    const char *path;
    int64_t size;
} Blob;

static bool make_borrower(Clone *clone) {
    static const char *const LINKS[][2] = {{"objects", "objects"},
                                           {"refs", "refs"},
                                           {"packed-refs", "packed-refs"},
                                           {"shallow", "shallow"},
                                           {"HEAD", "CLONE_HEAD"}};
    Arena *arena = clone->arena;
    if (!sandbox_folder(clone->sandbox, arena, &clone->borrower, clone->error))
        return false;
    for (size_t i = 0; clone->git_folder && i < COUNT_OF(LINKS); i++) {
        const char *target = path_join(arena, clone->git_folder, LINKS[i][0]);
        if (access(target, F_OK) == 0 && symlink(target, path_join(arena, clone->borrower, LINKS[i][1])) != 0)
            return fail_errno(clone->error, "cannot link to %s", target);
    }
    /* git insists on both, and a zip drops an empty folder. */
    mkdir(path_join(arena, clone->borrower, "objects"), 0700);
    mkdir(path_join(arena, clone->borrower, "refs"), 0700);
    return file_create(path_join(arena, clone->borrower, "HEAD"), bytes_of("ref: refs/heads/none\n"), clone->error);
}

static bool run_git(const Clone *clone, const char *words, Bytes input, Bytes *output) {
    Command command = {0};
    command_add(&command, clone->arena, clone->git);
    command_add_all(&command, clone->arena, arena_printf(clone->arena, "--git-dir=. --no-replace-objects %s", words));
    command_add(&command, clone->arena, NULL);
    /* Under Landlock git can see the system's settings, and would stop when it cannot open them. */
    ToolSpec spec = {.argv = command.words,
                     .folder = clone->borrower,
                     .readable = (const char *[]){clone->git_folder, NULL},
                     .input = input,
                     .limits = GIT_LIMITS,
                     .file_bytes = MOST_BYTES,
                     .variable = "GIT_CONFIG_NOSYSTEM=1"};
    RunResult run;
    if (!sandbox_run_tool(clone->sandbox, &spec, clone->arena, &run, clone->error))
        return false;
    *output = bytes_copy(clone->arena, run.output);
    if (run.end != END_EXITED)
        return fail_input(clone->error, "git crashed on it or passed its limits");
    Bytes complaint = bytes_copy(clone->arena, run.errors);
    complaint.size = strcspn(complaint.data, "\n");
    return run.exit_status == 0 ||
           fail_input(clone->error, "git says: %s", text_printable(complaint, SHOWN_ERROR_BYTES, clone->arena));
}

/* Newest first. */
static bool choose_commits(const Clone *clone, const Assignment *assignment, Commits *chosen) {
    const int64_t LATEST_SECONDS = INT64_C(1) << 37;
    Bytes log;
    if (!run_git(clone, "rev-list --first-parent --timestamp CLONE_HEAD --", bytes_of(""), &log))
        return false;
    int64_t next_ms = INT64_MAX;
    char *rest = arena_copy(clone->arena, log.data, log.size);
    for (char *line = strsep(&rest, "\n"); line && strchr(line, ' '); line = strsep(&rest, "\n")) {
        uint64_t seconds = strtoull(line, NULL, 10);
        int64_t time_ms = (seconds < (uint64_t)LATEST_SECONDS ? (int64_t)seconds : LATEST_SECONDS) * 1000;
        if (time_ms >= next_ms)
            continue;
        if (chosen->count == 0 || assignment_tells_apart(assignment, time_ms, next_ms))
            *ARENA_PUSH(clone->arena, chosen->items, chosen->count) = (GitCommit){strchr(line, ' ') + 1, time_ms, NULL};
        next_ms = time_ms;
    }
    return true;
}

/* A tree can be made by hand, with any names. */
static bool is_wanted_path(const char *path, Arena *arena) {
    char *rest = arena_strdup(arena, path);
    for (const char *name = strsep(&rest, "/"); name; name = strsep(&rest, "/"))
        if (!*name || name_is_leftover(name))
            return false;
    return name_c_stem(path, arena) || name_is_header(path) || name_marks_problem(path_name(path));
}

/* Each entry is "MODE TYPE ID SIZE\tPATH\0". Links and submodules are left out. */
static bool list_blobs(Clone *clone, const char *commit, Blob **blobs, size_t *count, Buffer *ids) {
    Bytes tree;
    if (!run_git(clone, arena_printf(clone->arena, "ls-tree -r -l -z %s", commit), bytes_of(""), &tree))
        return false;
    for (const char *entry = tree.data; entry < tree.data + tree.size; entry += strlen(entry) + 1) {
        const char *tab = strchr(entry, '\t');
        if (!text_starts_with(entry, "100") || !tab || !is_wanted_path(tab + 1, clone->arena))
            continue;
        const char *id = entry + strlen("100644 blob ");
        Blob blob = {tab + 1, strtoll(strchrnul(id, ' '), NULL, 10)};
        *ARENA_PUSH(clone->arena, *blobs, *count) = blob;
        if (blob.size <= SOURCE_LIMIT_BYTES)
            buffer_printf(ids, "%.*s\n", (int)strcspn(id, " "), id);
        clone->bytes += blob.size <= SOURCE_LIMIT_BYTES ? blob.size : 0;
        if (++clone->files > MOST_FILES || clone->bytes > MOST_BYTES)
            return fail_input(clone->error, "its commits hold over %d C files or %d MiB of C", MOST_FILES,
                              MOST_BYTES >> 20);
    }
    return true;
}

/* Each of `contents` is "ID TYPE SIZE\n", the bytes and "\n". A file too large to compile only gets its size. */
static bool write_blob(const Clone *clone, const char *folder, Blob blob, Bytes *contents) {
    const char *path = path_join(clone->arena, folder, blob.path);
    Bytes text = bytes_of("");
    if (blob.size <= SOURCE_LIMIT_BYTES) {
        const char *newline = memchr(contents->data, '\n', contents->size);
        size_t used = newline ? (size_t)(newline - contents->data) + (size_t)blob.size + 2 : SIZE_MAX;
        if (used > contents->size || blob.size < 0)
            return fail_input(clone->error, "it lacks the contents of %s", blob.path);
        text = (Bytes){newline + 1, (size_t)blob.size};
        *contents = (Bytes){contents->data + used, contents->size - used};
    }
    return folder_make(path_parent(clone->arena, path), 0700, clone->error) && file_create(path, text, clone->error) &&
           (blob.size <= SOURCE_LIMIT_BYTES || truncate(path, SOURCE_LIMIT_BYTES + 1) == 0 ||
            fail_errno(clone->error, "cannot write %s", path));
}

static bool check_out(Clone *clone, const char *commit, const char *folder) {
    SCOPED_BUFFER ids = {0};
    Blob *blobs = NULL;
    size_t count = 0;
    Bytes contents;
    if (!list_blobs(clone, commit, &blobs, &count, &ids) ||
        !run_git(clone, "cat-file --batch", buffer_view(&ids), &contents))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!write_blob(clone, folder, blobs[i], &contents))
            return false;
    return true;
}

static bool read_clone(Clone *clone, const Assignment *assignment, Arena *arena, Commits *commits) {
    Commits chosen = {0};
    if (!make_borrower(clone) || !choose_commits(clone, assignment, &chosen))
        return false;
    for (size_t i = chosen.count; i-- > 0;) {
        GitCommit *commit = ARENA_PUSH(arena, commits->items, commits->count);
        *commit = (GitCommit){arena_strdup(arena, chosen.items[i].id), chosen.items[i].time_ms, NULL};
        if (!sandbox_folder(clone->sandbox, arena, &commit->folder, clone->error) ||
            !check_out(clone, commit->id, commit->folder))
            return false;
    }
    return commits->count > 0 || fail_input(clone->error, "it has no commit");
}

/* If git fails on an empty repository too, no clone is to blame, and none may pass for being on time. */
static bool check_git_works(Clone clone) {
    Bytes output;
    clone.git_folder = clone.borrower = NULL;
    bool works = make_borrower(&clone) && run_git(&clone, "rev-list --all", bytes_of(""), &output);
    if (clone.borrower)
        folder_remove(clone.borrower);
    clone.error->kind = ERROR_INTERNAL;
    return works || fail_within(clone.error, "git does not work in the sandbox");
}

bool commits_read(const char *git_folder, const Assignment *assignment, Sandbox *sandbox, Arena *arena,
                  Commits *commits, Error *error) {
    SCOPED_ARENA scratch = {0};
    struct stat status;
    *commits = (Commits){0};
    /* A link, or a file that names another place, could lead to someone else's work. */
    if (lstat(git_folder, &status) != 0 || !S_ISDIR(status.st_mode)) {
        commits->fault = "its .git is not a folder; clone it anew";
        return true;
    }
    Clone clone = {sandbox, tool_find("git", "/usr/bin/git", &scratch), path_resolve(git_folder, &scratch),
                   .arena = &scratch, .error = error};
    if (!clone.git)
        return fail_internal(error, "git is needed to read when clones were committed; install it");
    if (!clone.git_folder)
        return fail_errno(error, "cannot find %s", git_folder);
    bool is_read = read_clone(&clone, assignment, arena, commits);
    if (clone.borrower)
        folder_remove(clone.borrower);
    if (!is_read && error->kind == ERROR_INPUT)
        *commits = (Commits){.fault = arena_strdup(arena, error->message)};
    return is_read || (commits->fault && check_git_works(clone));
}
