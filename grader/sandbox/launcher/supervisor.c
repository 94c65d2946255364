#include "sandbox/launcher/supervisor.h"

#include "sandbox/launcher/confine.h"
#include "sandbox/launcher/usage.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/audit.h>
#include <stdio.h>
#include <string.h>

#if defined(__x86_64__)
#define NATIVE_ARCH AUDIT_ARCH_X86_64
#else
#define NATIVE_ARCH AUDIT_ARCH_AARCH64
#endif

enum { X32_CALLS = 1 << 30, SMALLEST_PAGE = 4096 };

typedef enum { PATH_READ, PATH_INVALID, PATH_OUT_OF_REACH } PathReading;

static PathReading read_path(Key key, pid_t caller, uint64_t address, char path[PATH_MAX]) {
    /* /proc/PID/mem, because process_vm_readv has no argument to spare for the key. */
    char name[40];
    snprintf(name, sizeof name, "/proc/%d/mem", caller);
    long memory = KEYED(key, openat, AT_FDCWD, name, O_RDONLY | O_CLOEXEC);
    if (memory < 0)
        return PATH_OUT_OF_REACH;
    size_t first = SMALLEST_PAGE - address % SMALLEST_PAGE;
    long size = KEYED(key, pread64, memory, path, first, address);
    if (size > 0 && !memchr(path, '\0', (size_t)size))
        size = KEYED(key, pread64, memory, path, PATH_MAX, address);
    KEYED(key, close, memory);
    return size > 0 && memchr(path, '\0', (size_t)size) ? PATH_READ : PATH_INVALID;
}

/* What libc and the sanitizers open by themselves is not the program's attempt. */
static void note_attempt(Run *run, const char *path) {
    static const char *const LIBRARY_FOLDERS[] = {"/etc/localtime",
                                                  "/usr/share/zoneinfo",
                                                  "/usr/share/locale",
                                                  "/usr/lib",
                                                  "/usr/lib64",
                                                  "/lib",
                                                  "/lib64",
                                                  "/proc",
                                                  "/sys"};
    for (size_t index = 0; index < COUNT_OF(LIBRARY_FOLDERS); index++)
        if (path_is_within(path, LIBRARY_FOLDERS[index]))
            return;
    if (run->launcher->profile == PROFILE_TOOL || run->outcome.tried_to_open)
        return;
    run->outcome.tried_to_open = true;
    memcpy(run->outcome.opened_path, path, strnlen(path, sizeof run->outcome.opened_path - 1));
}

/* The folders on the way to a tree count too. */
static bool is_in_view(const Run *run, const char *real_path) {
    bool visible = false;
    for (char **entry = run->view; *entry; entry++) {
        if (**entry == VIEW_HIDE && path_is_within(real_path, *entry + 1))
            visible = false;
        if (**entry == VIEW_READ || **entry == VIEW_WRITE)
            visible = visible || path_is_within(real_path, *entry + 1) || path_is_within(*entry + 1, real_path);
    }
    return visible;
}

static bool resolves_into_view(const Run *run, const char *path) {
    Key key = run->launcher->key;
    long fd = KEYED(key, openat, AT_FDCWD, path, O_PATH | O_CLOEXEC);
    if (fd < 0)
        return false;
    char name[40];
    char real_path[PATH_MAX];
    snprintf(name, sizeof name, "/proc/self/fd/%ld", fd);
    long length = KEYED(key, readlinkat, AT_FDCWD, name, real_path, sizeof real_path - 1);
    KEYED(key, close, fd);
    real_path[length < 0 ? 0 : length] = '\0';
    return length > 0 && is_in_view(run, real_path);
}

static bool is_sanitizer_file(const char *path) {
    const char *const files[] = {SANITIZER_PROC_FILES, "/proc/self/exe"};
    for (size_t index = 0; index < COUNT_OF(files); index++)
        if (strcmp(path, files[index]) == 0)
            return true;
    return false;
}

static bool is_visible(const Run *run, const char *path) {
    bool is_tool = run->launcher->profile == PROFILE_TOOL;
    if (!is_tool && is_sanitizer_file(path))
        return true;
    char whole[2 * PATH_MAX];
    snprintf(whole, sizeof whole, "%s/%s", path[0] == '/' ? "" : run->folder, path + (path[0] == '/'));
    /* A tool's folder holds no links, and what is named there need not exist yet. */
    if (is_tool && path_is_within(whole, run->folder) && !strstr(whole, "/../"))
        return true;
    /* "/private/../usr/include/stdio.h" would tell whether /private exists. */
    for (char *up = strstr(whole, "/../"); up; up = strstr(up + 1, "/../")) {
        if (up - whole >= 3 && strncmp(up - 3, "/..", 3) == 0)
            continue;
        up[1] = '\0';
        if (!resolves_into_view(run, whole))
            return false;
        up[1] = '.';
    }
    return resolves_into_view(run, whole);
}

static bool allows_path(Run *run, pid_t caller, Answer answer, uint64_t address, int *refusal) {
    char path[PATH_MAX];
    PathReading reading = read_path(run->launcher->key, caller, address, path);
    if (reading != PATH_READ)
        path[0] = '\0';
    *refusal = answer == ANSWER_REFUSE_FILE ? EACCES : ENOENT;
    /* Where a parent may not read its child's memory, files are still guarded, but not whether they exist. */
    if (answer != ANSWER_REFUSE_FILE && reading != PATH_READ)
        return reading == PATH_OUT_OF_REACH;
    if (answer == ANSWER_IF_DESCRIPTOR)
        return path[0] == '\0';
    if (run->request.confinement == CONFINE_CHROOT && strcmp(path, "/proc/self/maps") == 0)
        confine_lend_maps(run);
    if (answer == ANSWER_IF_VISIBLE && is_visible(run, path))
        return true;
    note_attempt(run, path);
    return false;
}

static void note_size(Run *run, uint64_t size) {
    uint64_t limit = (uint64_t)run->request.address_bytes;
    uint64_t needed = limit == 0 || size > INT64_MAX ? size : size + (uint64_t)usage_mapped_bytes(run);
    if (limit == 0 || needed <= limit)
        return;
    if (!run->outcome.allocation_refused || needed < run->outcome.least_refused_bytes)
        run->outcome.least_refused_bytes = needed;
    run->outcome.allocation_refused = true;
}

bool supervisor_allows(Run *run, pid_t caller, const struct seccomp_data *call, int *refusal) {
    bool is_foreign = call->arch != NATIVE_ARCH || (unsigned)call->nr >= X32_CALLS;
    int number = is_foreign ? CALL_FOREIGN : call->nr;
    uint64_t arguments[6];
    memcpy(arguments, call->args, sizeof arguments);
    const Rule *rule = policy_find(run->launcher->profile, number, arguments);
    switch (rule->answer) {
    case ANSWER_FAIL: *refusal = rule->detail; return false;
    case ANSWER_NOTE_SIZE: note_size(run, arguments[rule->detail]); return true;
    case ANSWER_REFUSE_FILE:
    case ANSWER_IF_VISIBLE:
    case ANSWER_IF_DESCRIPTOR: return allows_path(run, caller, rule->answer, arguments[rule->detail], refusal);
    case ANSWER_IF_SELF:
        if ((pid_t)arguments[0] != run->child)
            break;
        run->own_signals |= SIGNAL_BIT(arguments[rule->detail]);
        return true;
    case ANSWER_ALLOW: /* the filter would not have asked */
    case ANSWER_STOP: break;
    }
    if (!run->ended) {
        run->outcome.call = number;
        memcpy(run->outcome.call_arguments, arguments, sizeof arguments);
    }
    run_stop(run, END_FORBIDDEN_CALL);
    *refusal = EPERM;
    return false;
}
