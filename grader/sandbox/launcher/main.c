/* The launcher: a small static program that starts one confined process at a time, watches it, and tells the grader
 * what happened (sandbox/protocol.h). Children of the grader itself would inherit its size as their peak memory,
 * and would have nobody to clear them away after a SIGKILL.
 *
 *   grader ── launcher ── program, or a tool with its own process group
 *
 * It is started as `launcher PROFILE`, with the profile's number. */
#include "sandbox/launcher/child.h"
#include "sandbox/launcher/filter.h"
#include "sandbox/launcher/watch.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/signalfd.h>
#include <sys/socket.h>

typedef struct {
    char bytes[MAX_REQUEST_BYTES];
    char *strings[MAX_REQUEST_STRINGS + 3];
} Inbox;

/* Moves `count` strings from `*text` to a NULL-terminated list at `*slots`. */
static char **take_strings(char **text, char ***slots, size_t count) {
    char **list = *slots;
    for (size_t index = 0; index < count; index++, *text += strlen(*text) + 1)
        list[index] = *text;
    list[count] = NULL;
    *slots += count + 1;
    return list;
}

static void unpack(Inbox *inbox, Run *run) {
    memcpy(&run->request, inbox->bytes, sizeof run->request);
    char *text = inbox->bytes + sizeof run->request;
    run->folder = text;
    text += strlen(text) + 1;
    run->root = text;
    text += strlen(text) + 1;
    char **slots = inbox->strings;
    run->arguments = take_strings(&text, &slots, run->request.argument_count);
    run->environment = take_strings(&text, &slots, run->request.environment_count);
    run->view = take_strings(&text, &slots, run->request.view_count);
}

/* False once the grader is gone. */
static bool receive(Inbox *inbox, Run *run) {
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof run->streams)];
    struct iovec part = {inbox->bytes, sizeof inbox->bytes};
    struct msghdr message;
    long size;
    do { /* a cancellation may arrive after its run has ended */
        message = (struct msghdr){
            .msg_iov = &part, .msg_iovlen = 1, .msg_control = control, .msg_controllen = sizeof control};
        size = KEYED(run->launcher->key, recvmsg, GRADER_SOCKET, &message, MSG_CMSG_CLOEXEC);
    } while (size == 1 || (size < 0 && errno == EINTR));
    const struct cmsghdr *header = CMSG_FIRSTHDR(&message);
    if (size < (long)sizeof(LaunchRequest) || !header || message.msg_flags & (MSG_TRUNC | MSG_CTRUNC))
        return false;
    memset(run->streams, -1, sizeof run->streams);
    memcpy(run->streams, CMSG_DATA(header), header->cmsg_len - CMSG_LEN(0));
    unpack(inbox, run);
    return true;
}

/* Keeps descriptors 1 to 3 taken, so that none that arrives later is in the way of a child's. */
static void tidy_descriptors(void) {
    for (int fd = 1; fd <= ANSWER_FD; fd++)
        dup2(GRADER_SOCKET, fd);
    if (syscall(SYS_close_range, ANSWER_FD + 1, ~0U, 0) != 0)
        for (long fd = ANSWER_FD + 1, end = sysconf(_SC_OPEN_MAX); fd < end; fd++)
            close((int)fd);
}

/* Where root has no other user to become, each child still drops every capability. */
static void leave_root(void) {
    if (setgroups(0, NULL) == 0 && setresgid(UNPRIVILEGED_ID, UNPRIVILEGED_ID, UNPRIVILEGED_ID) == 0)
        (void)!setresuid(UNPRIVILEGED_ID, UNPRIVILEGED_ID, UNPRIVILEGED_ID);
}

/* Children inherit these. None is a guard, so a machine may lack them. */
static void arrange_memory(Profile profile) {
    /* With huge pages, touching one byte of an array would cost 2 MiB on some machines and 4 KiB on others. */
    if (profile != PROFILE_TOOL)
        prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
    /* At fixed addresses, a variable that was never set holds the same leftovers on every run. */
    if (profile != PROFILE_TOOL)
        personality(ADDR_NO_RANDOMIZE);
    /* If the machine runs out, the kernel should end a run, and not the grader or the user's other work. */
    int score = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
    if (score >= 0) {
        (void)!write(score, "1000", 4);
        close(score);
    }
}

static bool prepare(Launcher *launcher, Run *run) {
    arrange_memory(launcher->profile);
    if (launcher->profile == PROFILE_PLAIN && geteuid() == 0)
        leave_root();
    launcher->pid = getpid();
    launcher->user = geteuid();
    launcher->group = getegid();
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    sigprocmask(SIG_SETMASK, &signals, NULL);
    launcher->child_signals = signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
    if (launcher->child_signals < 0 || chdir("/") != 0)
        return run_fail(run, "set up a launcher");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    if (getrandom(&launcher->key, sizeof launcher->key, 0) != sizeof launcher->key)
        return run_fail(run, "draw a random key");
    return filter_load(launcher, run->request.confinement) || run_fail(run, "load the seccomp filter");
}

static void serve(Launcher *launcher) {
    Inbox inbox;
    for (bool is_ready = false;;) {
        Run run = {.launcher = launcher};
        if (!receive(&inbox, &run))
            return;
        is_ready = is_ready || prepare(launcher, &run);
        int lifeline = -1;
        if (is_ready && child_start(&run, &lifeline))
            watch(&run);
        run.outcome.listening = launcher->listening;
        if (KEYED(launcher->key, write, GRADER_SOCKET, &run.outcome, sizeof run.outcome) < 0 || !is_ready)
            return;
        if (lifeline >= 0)
            KEYED(launcher->key, close, lifeline);
        for (size_t stream = 0; stream < STREAM_COUNT && run.streams[stream] >= 0; stream++)
            KEYED(launcher->key, close, run.streams[stream]);
    }
}

int main(int argc, char **argv) {
    unsigned long profile = argc == 2 ? strtoul(argv[1], NULL, 10) : PROFILE_COUNT;
    if (profile >= PROFILE_COUNT)
        return 2;
    tidy_descriptors();
    Launcher launcher = {.profile = (Profile)profile, .notifications = -1};
    serve(&launcher);
    _exit(0);
}
