#include "programs/server/worker_pool.h"

#include "base/machine.h"
#include "base/places.h"
#include "base/text.h"
#include "programs/options/commands.h"
#include "server/process.h"
#include "store/server/queue.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/param.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TICK_MS = 1000,
    MAX_PAUSE_MS = 30000,
    FAREWELL_MS = 3000,
    MEMORY_PER_JOB_KIB = 512 * 1024,
};

typedef struct {
    pid_t pid; /* 0 while it is not running */
    double start_at_ms;
    double pause_ms; /* grows while it keeps failing by itself */
} WorkerProcess;

struct WorkerPool {
    const char *program;
    const char **arguments;
    const char **environment;
    WorkerProcess *members;
    size_t size;
};

const char *worker_name(pid_t pid, Arena *arena) {
    char host[HOST_NAME_MAX + 1] = {0};
    gethostname(host, sizeof host - 1);
    return arena_printf(arena, "%s:%d", text_printable_name(host, arena), (int)pid);
}

/* Two where there is room, so that one slow submission does not hold everyone up. */
int64_t worker_pool_default_size(void) {
    int slots = machine_jobs(MEMORY_PER_JOB_KIB);
    return MIN(slots, MIN(MAX(2, slots / 2), 16));
}

static const char **worker_arguments(const Invocation *invocation, DatabasePlace place, Texts more_problems,
                                     size_t size) {
    static const OptionId PASSED_ON[] = {OPTION_PROBLEMS, OPTION_VALIDATOR_FLAGS, OPTION_UNCONFINED_COMPILER,
                                         OPTION_JOBS, OPTION_TIME_FACTOR};
    Arena *arena = invocation->arena;
    const char **arguments = NULL;
    size_t count = 0;
    *ARENA_PUSH(arena, arguments, count) = "grader";
    *ARENA_PUSH(arena, arguments, count) = "worker";
    if (!place.url)
        *ARENA_PUSH(arena, arguments, count) = arena_printf(arena, "--data=%s", place.folder);
    if (!option_given(invocation, OPTION_JOBS)) {
        int slots = machine_jobs(MEMORY_PER_JOB_KIB);
        int share = MIN(slots, MAX(2, slots / (int)MAX(size, 1)));
        *ARENA_PUSH(arena, arguments, count) = arena_printf(arena, "--jobs=%d", share);
    }
    for (const OptionId *option = PASSED_ON; option < PASSED_ON + COUNT_OF(PASSED_ON); option++) {
        if (*option == OPTION_TIME_FACTOR && invocation->command == COMMAND_SERVE)
            continue; /* it travels in the JudgeConfig */
        const OptionSpec *spec = option_spec(*option);
        const OptionValues *given = &invocation->options[*option];
        for (size_t i = 0; i < given->count; i++)
            *ARENA_PUSH(arena, arguments, count) =
                arena_printf(arena, "--%s%s%s", spec->name, spec->value ? "=" : "", given->values[i]);
    }
    for (size_t i = 0; i < more_problems.count; i++)
        *ARENA_PUSH(arena, arguments, count) = arena_printf(arena, "--problems=%s", more_problems.items[i]);
    *ARENA_PUSH(arena, arguments, count) = NULL;
    return arguments;
}

/* The URL travels here because it may hold a password, which arguments would show to everyone. */
static const char **worker_environment(DatabasePlace place, Arena *arena) {
    const char **variables = NULL;
    size_t count = 0;
    for (char **variable = environ; *variable; variable++)
        if (!text_starts_with(*variable, "GRADER_TOKEN=") && !text_starts_with(*variable, "GRADER_DATABASE="))
            *ARENA_PUSH(arena, variables, count) = *variable;
    if (place.url)
        *ARENA_PUSH(arena, variables, count) = arena_printf(arena, "GRADER_DATABASE=%s", place.url);
    *ARENA_PUSH(arena, variables, count) = NULL;
    return variables;
}

bool worker_pool_prepare(const Invocation *invocation, DatabasePlace place, Texts more_problems, size_t size,
                         WorkerPool **pool, Error *error) {
    *pool = ARENA_NEW(invocation->arena, WorkerPool, 1);
    **pool = (WorkerPool){
        .arguments = worker_arguments(invocation, place, more_problems, size),
        .environment = worker_environment(place, invocation->arena),
        .members = ARENA_NEW(invocation->arena, WorkerProcess, size),
        .size = size,
    };
    return place_shipped("grader-server", invocation->arena, &(*pool)->program, error);
}

static void start_member(const WorkerPool *pool, WorkerProcess *member) {
    pid_t parent = getpid();
    pid_t pid = fork();
    if (pid == 0) {
        /* A session of its own keeps the terminal's Ctrl-C from the submission that is running. */
        if (setsid() >= 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == parent)
            execve(pool->program, (char *const *)pool->arguments, (char *const *)pool->environment);
        _exit(STATUS_FAILED);
    }
    if (pid < 0)
        log_line("cannot start a worker: %s", strerror(errno));
    member->pid = MAX(pid, 0);
    member->start_at_ms = machine_now_ms();
}

static void notice_end(WorkerProcess *member, Database *database) {
    int status;
    if (!member->pid || waitpid(member->pid, &status, WNOHANG) != member->pid)
        return;
    SCOPED_ARENA scratch = {0};
    Error ignored; /* its lease runs out anyway */
    queue_recover(database, worker_name(member->pid, &scratch), &ignored);
    double now_ms = machine_now_ms();
    if (now_ms - member->start_at_ms > MAX_PAUSE_MS || WIFSIGNALED(status))
        member->pause_ms = 0;
    if (WIFSIGNALED(status)) {
        log_line("worker %d ended with signal %d; starting another", (int)member->pid, WTERMSIG(status));
    } else {
        member->pause_ms = MIN(MAX(2 * member->pause_ms, TICK_MS), MAX_PAUSE_MS);
        log_line("worker %d ended with status %d; starting another in %.0f s", (int)member->pid, WEXITSTATUS(status),
                 member->pause_ms / 1000);
    }
    member->pid = 0;
    member->start_at_ms = now_ms + member->pause_ms;
}

static void stop_members(WorkerPool *pool) {
    for (WorkerProcess *member = pool->members; member < pool->members + pool->size; member++)
        if (member->pid)
            kill(member->pid, SIGTERM);
    double deadline_ms = machine_now_ms() + FAREWELL_MS;
    for (WorkerProcess *member = pool->members; member < pool->members + pool->size; member++) {
        while (member->pid && waitpid(member->pid, NULL, WNOHANG) == 0) {
            if (machine_now_ms() > deadline_ms)
                kill(member->pid, SIGKILL);
            await_stop(TICK_MS / 10, true);
        }
    }
}

void worker_pool_run(WorkerPool *pool, Database *database) {
    bool is_out = false;
    do {
        for (WorkerProcess *member = pool->members; member < pool->members + pool->size; member++) {
            notice_end(member, database);
            if (!member->pid && machine_now_ms() >= member->start_at_ms)
                start_member(pool, member);
        }
        Error error;
        log_outage(&is_out, queue_recover(database, NULL, &error), &error);
    } while (!await_stop(TICK_MS, true));
    stop_members(pool);
}
