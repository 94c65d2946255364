#include "sandbox/launcher/watch.h"

#include "sandbox/launcher/listen.h"
#include "sandbox/launcher/usage.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>

enum {
    FIRST_PERIOD_MS = 1, /* so that many short sleeps, each in a process of its own, are seen too */
    PROGRAM_PERIOD_MS = 5,
    TOOL_PERIOD_MS = 100, /* finding a tool's processes means listing all of them */
    MAX_TOOL_PROCESSES = 64,
    STARVED_FACTOR = 200, /* a run that takes this many times its wall limit is not getting a core at all */
    STALLED_MS = 100,     /* of CPU time without a new page, after which a program is not filling memory */
};

/* What a program's own faults, timers and output can raise. Any other signal was sent, by itself or from outside. */
static const uint64_t RAISED_SIGNALS =
    SIGNAL_BIT(SIGSEGV) | SIGNAL_BIT(SIGBUS) | SIGNAL_BIT(SIGFPE) | SIGNAL_BIT(SIGILL) | SIGNAL_BIT(SIGTRAP) |
    SIGNAL_BIT(SIGSYS) | SIGNAL_BIT(SIGXFSZ) | SIGNAL_BIT(SIGALRM) | SIGNAL_BIT(SIGVTALRM) | SIGNAL_BIT(SIGPROF);
static const uint64_t STOPPING_SIGNALS =
    SIGNAL_BIT(SIGSTOP) | SIGNAL_BIT(SIGTSTP) | SIGNAL_BIT(SIGTTIN) | SIGNAL_BIT(SIGTTOU);

typedef struct {
    Run *run;
    double period_ms;
    double started_ms;
    double sampled_ms;
    double asleep_ms;
    double stopped_ms; /* from outside */
    double grew_at_cpu_ms;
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

/* By endless recursion, or by a loop that does little but touch new pages. */
static bool is_filling_memory(const LimitWatch *watch, const Usage *usage) {
    return watch->run->launcher->profile == PROFILE_PLAIN && usage->cpu_ms - watch->grew_at_cpu_ms < STALLED_MS &&
           (double)usage->memory_kib > FILLING_KIB_PER_MS * usage->cpu_ms &&
           (2 * usage->stack_kib > usage->memory_kib || 2 * usage->system_ms > usage->cpu_ms);
}

/* Wall time is CPU time plus the time seen asleep, so that neither a loaded machine nor a late sample adds to it. */
static void sample(LimitWatch *watch, double now) {
    Run *run = watch->run;
    const Limits *limits = &run->request.limits;
    Usage usage = usage_sample(run);
    double passed_ms = lesser(now - watch->sampled_ms, 2 * watch->period_ms);
    if (usage.is_stopped && !(run->own_signals & STOPPING_SIGNALS))
        watch->stopped_ms += passed_ms;
    else if (!usage.is_busy && !waits_for_launcher(run->launcher))
        watch->asleep_ms += passed_ms;
    watch->sampled_ms = now;
    watch->period_ms = greater(watch->period_ms, lesser(now - watch->started_ms, PROGRAM_PERIOD_MS));
    if (usage.memory_kib > watch->peak.memory_kib)
        watch->grew_at_cpu_ms = usage.cpu_ms;
    watch->peak.cpu_ms = greater(watch->peak.cpu_ms, usage.cpu_ms);
    watch->peak.memory_kib = larger(watch->peak.memory_kib, usage.memory_kib);
    watch->peak.stack_kib = larger(watch->peak.stack_kib, usage.stack_kib);
    bool is_timed = !is_filling_memory(watch, &usage) || watch->asleep_ms > limits->wall_ms;

    if (usage.memory_kib > limits->memory_kib || usage.processes > MAX_TOOL_PROCESSES) {
        run_stop(run, END_MEMORY_LIMIT);
    } else if (written_bytes(run) > limits->output_bytes) {
        run_stop(run, END_OUTPUT_LIMIT);
    } else if (is_timed && usage.cpu_ms > limits->cpu_ms) {
        run_stop(run, END_CPU_LIMIT);
    } else if ((is_timed && usage.cpu_ms + watch->asleep_ms > limits->wall_ms) ||
               (run->request.asleep_ms > 0 && watch->asleep_ms > run->request.asleep_ms)) {
        run_stop(run, END_WALL_LIMIT);
    } else if (watch->stopped_ms > limits->wall_ms) {
        run->outcome.killed_from_outside = true;
        run_stop(run, END_CANCELLED);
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
    /* A tool may send no signal, so its abort ends as a fault. */
    outcome->killed_from_outside = !(SIGNAL_BIT(outcome->signal) & (RAISED_SIGNALS | run->own_signals));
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
        .run = run, .period_ms = is_tool ? TOOL_PERIOD_MS : FIRST_PERIOD_MS, .started_ms = now, .sampled_ms = now};
    int status = 0;
    struct rusage resources = {0};
    wait_for_end(&state, &status, &resources);
    if (is_tool)
        end_group(run);
    conclude(&state, status, &resources);
}
