#include "sandbox/launcher/child.h"

#include "sandbox/launcher/confine.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <sched.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/socket.h>

enum {
    PROGRAM_DESCRIPTORS = 64,
    TOOL_DESCRIPTORS = 1024,
    CPU_BACKSTOP_SECONDS = 2, /* past the limit, which the launcher enforces by itself */
    NO_CORE_DUMP = 1,         /* unlike 0, this also stops a dump into a pipe */
};

/* A lower limit inherited from the user stays: sandbox/inherited.c tells when that is what ended a run. */
static bool set_limit(Run *run, int resource, int64_t value) {
    Key key = run->launcher->key;
    struct rlimit limit;
    if (KEYED(key, prlimit64, 0, resource, NULL, &limit) != 0)
        return run_fail(run, "read a resource limit");
    if ((rlim_t)value < limit.rlim_max)
        limit.rlim_max = (rlim_t)value;
    limit.rlim_cur = limit.rlim_max;
    return KEYED(key, prlimit64, 0, resource, &limit, NULL) == 0 || run_fail(run, "set a resource limit");
}

static bool set_limits(Run *run) {
    const LaunchRequest *request = &run->request;
    int64_t filling_ms = run->launcher->profile == PROFILE_PLAIN ? request->limits.memory_kib / FILLING_KIB_PER_MS : 0;
    int64_t cpu_ms = (int64_t)request->limits.cpu_ms > filling_ms ? (int64_t)request->limits.cpu_ms : filling_ms;
    return set_limit(run, RLIMIT_CPU, cpu_ms / 1000 + CPU_BACKSTOP_SECONDS) &&
           set_limit(run, RLIMIT_DATA, (int64_t)RLIM_INFINITY) && set_limit(run, RLIMIT_STACK, request->stack_bytes) &&
           set_limit(run, RLIMIT_FSIZE, request->file_bytes) &&
           set_limit(run, RLIMIT_AS, request->address_bytes ? request->address_bytes : (int64_t)RLIM_INFINITY) &&
           set_limit(run, RLIMIT_CORE, NO_CORE_DUMP) &&
           set_limit(run, RLIMIT_NOFILE,
                     run->launcher->profile == PROFILE_TOOL ? TOOL_DESCRIPTORS : PROGRAM_DESCRIPTORS);
}

static bool place_streams(Run *run) {
    Key key = run->launcher->key;
    for (int fd = 0; fd <= ANSWER_FD; fd++)
        if ((run->streams[fd] < 0 ? KEYED(key, close, fd) : KEYED(key, dup3, run->streams[fd], fd, 0)) < 0)
            return run_fail(run, "pass on descriptor %d", fd);
    return true;
}

/* Leads a new process group, and has the kernel kill that group when the other end of `lifeline` closes. */
static bool tie_group(Run *run, int lifeline) {
    Key key = run->launcher->key;
    if (KEYED(key, setpgid, 0, 0) != 0)
        return run_fail(run, "start a process group");
    if (KEYED(key, fcntl, lifeline, F_SETOWN, -KEYED(key, getpid, 0)) == 0 &&
        KEYED(key, fcntl, lifeline, F_SETSIG, SIGKILL) == 0 && KEYED(key, fcntl, lifeline, F_SETFL, O_ASYNC) == 0)
        KEYED(key, fcntl, lifeline, F_SETFD, 0);
    return true;
}

static bool keep_capabilities(Key key, uint32_t effective, uint32_t permitted) {
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct sets[2] = {{.effective = effective, .permitted = permitted}};
    return KEYED(key, capset, &header, sets) == 0;
}

static bool can_read_view(const Run *run) {
    Key key = run->launcher->key;
    for (char **entry = run->view; *entry; entry++) {
        long fd = **entry == VIEW_READ ? KEYED(key, openat, AT_FDCWD, *entry + 1, O_RDONLY | O_CLOEXEC) : 0;
        if (fd < 0 && errno == EACCES)
            return false;
        if (fd > 0)
            KEYED(key, close, fd);
    }
    return true;
}

/* Under sudo, the files given to a tool may be another user's, and the tool then keeps the right to read them. */
static bool drop_privileges(Run *run) {
    Key key = run->launcher->key;
    const uint32_t override = 1U << CAP_DAC_OVERRIDE;
    bool is_tool = run->launcher->profile == PROFILE_TOOL;
    if (is_tool && run->request.confinement == CONFINE_CHROOT) {
        const int id = UNPRIVILEGED_ID;
        if (KEYED(key, setgroups, 0, NULL) != 0 || KEYED(key, setresgid, id, id, id) != 0 ||
            KEYED(key, setresuid, id, id, id) != 0) {
            run->outcome.cannot_confine = true;
            return run_fail(run, "change to user %d", id);
        }
    } else if (is_tool && run->launcher->user == 0 && keep_capabilities(key, 0, override) && !can_read_view(run)) {
        return true;
    }
    return keep_capabilities(key, 0, 0) || run_fail(run, "drop capabilities");
}

static bool tie_to_launcher(Run *run) {
    const Launcher *launcher = run->launcher;
    const uint64_t no_signals = 0;
    if (KEYED(launcher->key, prctl, PR_SET_PDEATHSIG, SIGKILL) != 0 ||
        KEYED(launcher->key, getppid, 0) != launcher->pid ||
        KEYED(launcher->key, rt_sigprocmask, SIG_SETMASK, &no_signals, NULL, sizeof no_signals) != 0)
        return run_fail(run, "tie the child to its launcher");
    return launcher->listening != LISTEN_PTRACE || KEYED(launcher->key, ptrace, PTRACE_TRACEME) == 0 ||
           run_fail(run, "trace the child");
}

static __attribute__((noinline, noreturn)) void become_program(Run *run, int lifeline) {
    Key key = run->launcher->key;
    bool is_tool = run->launcher->profile == PROFILE_TOOL;
    if ((!is_tool || tie_group(run, lifeline)) && confine(run) && drop_privileges(run) && place_streams(run) &&
        set_limits(run) && tie_to_launcher(run)) {
        if (is_tool)
            KEYED(key, execve, run->arguments[0], run->arguments, run->environment);
        else
            KEYED(key, execveat, run->streams[STREAM_PROGRAM], "", run->arguments, run->environment, AT_EMPTY_PATH);
        run_fail(run, "run %s", is_tool ? run->arguments[0] : "the program");
    }
    for (;;)
        KEYED(key, exit_group, 127);
}

bool child_start(Run *run, int *lifeline) {
    Key key = run->launcher->key;
    /* Sockets, since a pipe could be opened again through /proc/self/fd, and waited on. */
    int ends[2] = {-1, -1};
    if (run->launcher->profile == PROFILE_TOOL &&
        KEYED(key, socketpair, AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return run_fail(run, "make a socket pair");
    long child = keyed_clone(key, CLONE_VM | CLONE_VFORK | SIGCHLD);
    if (child == 0)
        become_program(run, ends[1]);
    *lifeline = ends[0];
    if (ends[1] >= 0)
        KEYED(key, close, ends[1]);
    if (child < 0) {
        errno = (int)-child;
        return run_fail(run, "start a process");
    }
    run->child = (pid_t)child;
    if (run->outcome.failure[0])
        KEYED(key, wait4, child, NULL, 0, NULL);
    return !run->outcome.failure[0];
}
