#include "sandbox/launcher/filter.h"

#include <errno.h>
#include <linux/seccomp.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/wait.h>

/* Of Linux 6.6, which older headers lack. A question and its answer then wake no other core. */
#define SET_NOTIFICATION_FLAGS SECCOMP_IOW(4, uint64_t)
enum { WAKE_ON_SAME_CORE = 1 };

/* What becomes of a question that nobody is listening for. */
static uint32_t unheard_action(Answer answer) {
    switch (answer) {
    case ANSWER_IF_VISIBLE:
    case ANSWER_IF_DESCRIPTOR:
    case ANSWER_NOTE_SIZE: return SECCOMP_RET_ALLOW;
    case ANSWER_REFUSE_FILE: return SECCOMP_RET_ERRNO | EACCES;
    case ANSWER_IF_SELF: return SECCOMP_RET_ERRNO | EPERM;
    default: return SECCOMP_RET_KILL_PROCESS;
    }
}

/* Both halves of the key are compared at once, so that timing says nothing about either. */
static size_t write_key_check(Key key, struct sock_filter *steps) {
    const uint32_t sixth = offsetof(struct seccomp_data, args[5]);
    const struct sock_filter check[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, sixth),
        BPF_STMT(BPF_ALU | BPF_XOR | BPF_K, (uint32_t)key),
        BPF_STMT(BPF_MISC | BPF_TAX, 0),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, sixth + 4),
        BPF_STMT(BPF_ALU | BPF_XOR | BPF_K, (uint32_t)(key >> 32)),
        BPF_STMT(BPF_ALU | BPF_OR | BPF_X, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 0, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    memcpy(steps, check, sizeof check);
    return COUNT_OF(check);
}

static bool load(Launcher *launcher, Listening listening) {
    struct sock_filter steps[BPF_MAXINSNS];
    size_t length = write_key_check(launcher->key, steps);
    const CompiledFilter *compiled = &COMPILED_FILTERS[launcher->profile];
    for (size_t index = 0; index < compiled->length && length < BPF_MAXINSNS; index++) {
        struct sock_filter step = compiled->steps[index];
        bool asks = step.code == (BPF_RET | BPF_K) && (step.k & SECCOMP_RET_ACTION_FULL) == SECCOMP_RET_TRACE;
        if (asks && listening == LISTEN_NOTIFICATIONS)
            step.k = SECCOMP_RET_USER_NOTIF;
        else if (asks && listening == LISTEN_NONE)
            step.k = unheard_action((Answer)(step.k & SECCOMP_RET_DATA));
        steps[length++] = step;
    }
    struct sock_fprog program = {.len = (unsigned short)length, .filter = steps};
    launcher->listening = listening;
    if (listening != LISTEN_NOTIFICATIONS)
        return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
    launcher->notifications =
        (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program);
    if (launcher->notifications < 0)
        return false;
    KEYED(launcher->key, ioctl, launcher->notifications, SET_NOTIFICATION_FLAGS, WAKE_ON_SAME_CORE);
    return true;
}

/* Notifications came in Linux 5.0, but letting the call go on only in 5.5. This flag, of 5.7, can be probed. */
static bool notifications_can_continue(void) {
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_TSYNC_ESRCH, NULL) < 0 && errno == EFAULT;
}

static bool can_trace_children(void) {
    pid_t child = fork();
    if (child == 0)
        _exit(ptrace(PTRACE_TRACEME, 0, NULL, NULL) != 0);
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

bool filter_load(Launcher *launcher, Confinement confinement) {
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0)
        return false;
    bool is_tool = launcher->profile == PROFILE_TOOL;
    /* A tool's opens are supervised only under Landlock, which alone lets them tell a hidden file from none. */
    bool has_questions = !is_tool || confinement == CONFINE_LANDLOCK;
    if (has_questions && notifications_can_continue() && load(launcher, LISTEN_NOTIFICATIONS))
        return true;
    return load(launcher, !is_tool && can_trace_children() ? LISTEN_PTRACE : LISTEN_NONE);
}
