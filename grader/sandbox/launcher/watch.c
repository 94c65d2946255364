#include "sandbox/launcher/watch.h"

#include "sandbox/launcher/listen.h"
#include "sandbox/launcher/usage.h"

#include <errno.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>

enum {
    PROGRAM_PERIOD_MS = 5,
    TOOL_PERIOD_MS = 100, /* finding a tool's processes means listing all of them */
    MAX_TOOL_PROCESSES = 64,
    STARVED_FACTOR = 200, /* a run that takes this many times its wall limit is not getting a core at all */
};

typedef struct {
    Run *run;
    double period_ms;
    double started_ms;
    double sampled_ms;
    double asleep_ms;
    Usage peak;
} LimitWatch;

static double now_ms(Key key) {
    struct timespec now;
    KEYED(key, clock_gettime, CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double lesser(double left, double right) { return left < right ? left : right; }
static double greater(double left, double right) { return left > right ? left : right; }
static int64_t larger(int64_t left, int64_t right) { return left > right ? left : right; }

static int64_t written_bytes(const Run *run) {
    int64_t total = 0;
    struct stat status;
    for (int stream = STREAM_OUTPUT; stream <= STREAM_ANSWER; stream++)
        if (run->streams[stream] >= 0 && KEYED(run->launcher->key, fstat, run->streams[stream], &status) == 0)
            total += status.st_size;
    return total;
}

static bool waits_for_launcher(const Launcher *launcher) {
    struct pollfd question = {.fd = launcher->notifications, .events = POLLIN};
    struct timespec no_time = {0};
    return KEYED(launcher->key, ppoll, &question, 1, &no_time, NULL) > 0;
}

/* Wall time is CPU time plus the time seen asleep, so that neither a loaded machine nor a late sample adds to it. */
static void sample(LimitWatch *watch, double now) {
    Run *run = watch->run;
    const Limits *limits = &run->request.limits;
    Usage usage = usage_sample(run);
    if (!usage.is_busy && !waits_for_launcher(run->launcher))
        watch->asleep_ms += lesser(now - watch->sampled_ms, 2 * watch->period_ms);
    watch->sampled_ms = now;
    watch->peak.cpu_ms = greater(watch->peak.cpu_ms, usage.cpu_ms);
    watch->peak.memory_kib = larger(watch->peak.memory_kib, usage.memory_kib);
    watch->peak.stack_kib = larger(watch->peak.stack_kib, usage.stack_kib);

    if (usage.memory_kib > limits->memory_kib || usage.processes > MAX_TOOL_PROCESSES) {
        run_stop(run, END_MEMORY_LIMIT);
    } else if (written_bytes(run) > limits->output_bytes) {
        run_stop(run, END_OUTPUT_LIMIT);
    } else if (usage.cpu_ms > limits->cpu_ms) {
        run_stop(run, END_CPU_LIMIT);
    } else if (usage.cpu_ms + watch->asleep_ms > limits->wall_ms) {
        run_stop(run, END_WALL_LIMIT);
    } else if (now - watch->started_ms > STARVED_FACTOR * greater(limits->wall_ms, 1000)) {
        errno = ETIMEDOUT;
        run_fail(run, "get a core or the disk for the program");
        run_stop(run, END_CANCELLED);
    }
}

/* Whether the child has ended. */
static bool reap(Run *run, int *status, struct rusage *resources) {
    const Launcher *launcher = run->launcher;
    struct signalfd_siginfo signal;
    KEYED(launcher->key, read, launcher->child_signals, &signal, sizeof signal);
    if (KEYED(launcher->key, wait4, run->child, status, WNOHANG, resources) != run->child)
        return false;
    if (WIFSTOPPED(*status))
        listen_to_tracee(run, *status);
    return !WIFSTOPPED(*status);
}

static void wait_for_end(LimitWatch *watch, int *status, struct rusage *resources) {
    enum { GRADER, QUESTION, CHILD };
    Run *run = watch->run;
    const Launcher *launcher = run->launcher;
    struct pollfd events[] = {[GRADER] = {.fd = GRADER_SOCKET, .events = POLLIN},
                              [QUESTION] = {.fd = launcher->notifications, .events = POLLIN},
                              [CHILD] = {.fd = launcher->child_signals, .events = POLLIN}};
    for (double now = watch->started_ms;; now = now_ms(launcher->key)) {
        if (now >= watch->sampled_ms + watch->period_ms)
            sample(watch, now);
        struct timespec wait = {.tv_nsec = (long)((watch->sampled_ms + watch->period_ms - now) * 1e6)};
        if (KEYED(launcher->key, ppoll, events, COUNT_OF(events), &wait, NULL) <= 0)
            continue;
        if (events[CHILD].revents && reap(run, status, resources))
            return;
        if (events[QUESTION].revents & POLLIN)
            listen_to_notification(run);
        if (events[GRADER].revents) { /* it has cancelled the run, or is gone */
            events[GRADER].fd = -1;
            run_stop(run, END_CANCELLED);
        }
    }
}

/* A tool's orphans become the launcher's children. */
static void end_group(const Run *run) {
    Key key = run->launcher->key;
    KEYED(key, kill, -run->child, SIGKILL);
    while (KEYED(key, wait4, -1, NULL, __WALL, NULL) > 0)
        continue;
}

static double milliseconds(struct timeval time) { return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3; }

/* A limit that was passed is the reason, whether a sample caught it or the program crashed first. */
static RunEnd end_by_signal(Run *run) {
    LaunchResult *outcome = &run->outcome;
    if (outcome->memory_kib > run->request.limits.memory_kib)
        return END_MEMORY_LIMIT;
    if (outcome->cpu_ms > run->request.limits.cpu_ms)
        return END_CPU_LIMIT;
    if (outcome->signal == SIGSYS && run->launcher->listening == LISTEN_NONE) {
        outcome->call = CALL_UNKNOWN;
        return END_FORBIDDEN_CALL;
    }
    outcome->killed_from_outside = outcome->signal == SIGKILL && !run->kills_itself;
    return END_SIGNALLED;
}

static void conclude(const LimitWatch *watch, int status, const struct rusage *resources) {
    Run *run = watch->run;
    LaunchResult *outcome = &run->outcome;
    outcome->cpu_ms =
        greater(watch->peak.cpu_ms, milliseconds(resources->ru_utime) + milliseconds(resources->ru_stime));
    outcome->wall_ms = outcome->cpu_ms + watch->asleep_ms;
    /* Samples count page tables too, which would make the figure of a run within its limit depend on their timing. */
    outcome->memory_kib = resources->ru_maxrss;
    if (run->ended && outcome->end == END_MEMORY_LIMIT)
        outcome->memory_kib = larger(outcome->memory_kib, watch->peak.memory_kib);
    outcome->exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    outcome->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (!run->ended)
        outcome->end = WIFEXITED(status) ? END_EXITED : end_by_signal(run);
    outcome->stack_overflow = (outcome->end == END_MEMORY_LIMIT || outcome->signal == SIGSEGV) &&
                              watch->peak.stack_kib > run->request.limits.memory_kib / 2;
}

void watch(Run *run) {
    bool is_tool = run->launcher->profile == PROFILE_TOOL;
    double now = now_ms(run->launcher->key);
    LimitWatch state = {
        .run = run, .period_ms = is_tool ? TOOL_PERIOD_MS : PROGRAM_PERIOD_MS, .started_ms = now, .sampled_ms = now};
    int status = 0;
    struct rusage resources = {0};
    wait_for_end(&state, &status, &resources);
    if (is_tool)
        end_group(run);
    conclude(&state, status, &resources);
}
