/* Claims jobs and does them, one at a time, until told to stop. */
#include "programs/options/setup.h"
#include "programs/server/handlers.h"
#include "programs/server/store_options.h"
#include "programs/server/worker_pool.h"
#include "server/process.h"
#include "server/worker/heartbeat.h"
#include "server/worker/job_runner.h"
#include "store/server/store.h"

#include <inttypes.h>
#include <unistd.h>

enum {
    /* High enough that restarts and reboots do not use up an innocent submission's claims. */
    MAX_CLAIMS = 8,
    MAX_TRIES_AFTER_FAULT = 3,
    MAX_TRIES_WHEN_PARTIAL = 2,
    IDLE_MS = 1000,
    RETRY_MS = 250,
};

typedef struct {
    const char *name;
    Database *database;
    Heartbeat *heartbeat;
    ProblemSet problems;
    Setup *setup;
    JobRunner runner;
    bool store_is_out;
} Worker;

/* A verdict that cannot be stored yet is kept until it can. */
static void finish(Worker *worker, const Job *job, JobResult outcome) {
    bool stored;
    Error error;
    do {
        if (worker->store_is_out)
            usleep(RETRY_MS * 1000);
        log_outage(&worker->store_is_out, queue_finish(worker->database, job, outcome, &stored, &error), &error);
    } while (worker->store_is_out && !heartbeat_told_to_stop(worker->heartbeat));
}

static void pass_on(Worker *worker, const Job *job) {
    Error ignored;
    queue_release(worker->database, job, true, &ignored);
    usleep(RETRY_MS * 1000); /* gives a healthy worker the first chance */
}

static void give_up(Worker *worker, const JobPlan *plan, Error *cause, Arena *arena) {
    const Job *job = plan->job;
    log_line("cannot do %s %" PRId64 ": %s", job->question ? "run" : "submission",
             job->question ? job->id : job->submission_id, cause->message);
    if (cause->kind == ERROR_INTERNAL && job->claims < MAX_TRIES_AFTER_FAULT) {
        pass_on(worker, job);
        return;
    }
    cause->kind = ERROR_INTERNAL;
    finish(worker, job, job_result_of_failure(plan, cause, arena));
}

static void do_job(Worker *worker, const JobPlan *plan, Arena *arena) {
    const Job *job = plan->job;
    JobResult outcome;
    Error error;
    if (job->claims > MAX_CLAIMS) {
        error_set(&error, ERROR_INTERNAL, "%d workers ended while judging this, so it is not tried again", MAX_CLAIMS);
        give_up(worker, plan, &error, arena);
    } else if (job_runner_run(&worker->runner, plan, arena, &outcome, &error)) {
        if (outcome.is_partial && job->claims < MAX_TRIES_WHEN_PARTIAL)
            pass_on(worker, job);
        else
            finish(worker, job, outcome);
    } else {
        if (error.kind == ERROR_INTERNAL)
            job_runner_close(&worker->runner);
        give_up(worker, plan, &error, arena);
    }
}

/* Fails only when the work must be refused. */
static bool take_job(Worker *worker, bool *found, Error *error) {
    SCOPED_ARENA arena = {0};
    Job job;
    log_outage(&worker->store_is_out, queue_claim(worker->database, worker->name, LEASE_MS, &arena, &job, error),
               error);
    *found = !worker->store_is_out && job.id;
    if (!*found)
        return true;
    /* Read after the claim, so that they are never older than the job. */
    JobPlan plan;
    heartbeat_hold(worker->heartbeat, &job);
    bool accepted = job_plan(&worker->runner, worker->database, &worker->problems, &job, &arena, &plan, error);
    Error ignored;
    if (accepted && !heartbeat_told_to_stop(worker->heartbeat))
        do_job(worker, &plan, &arena);
    else
        queue_release(worker->database, &job, false, &ignored);
    heartbeat_hold(worker->heartbeat, NULL);
    return accepted || error->kind != ERROR_INPUT;
}

static bool work(Worker *worker, Error *error) {
    bool found = true;
    while (!heartbeat_told_to_stop(worker->heartbeat)) {
        /* A fault closes the toolchain. If it will not open again, going on would turn the whole queue into IE. */
        if (!setup_open_toolchain(worker->setup, error))
            return false;
        SCOPED_ARENA scratch = {0};
        const char **messages;
        size_t count;
        /* Before each claim, so that no message comes unheard between a claim and the wait. */
        database_listen(worker->database, CHANNEL_WORK, found ? 0 : IDLE_MS, &scratch, &messages, &count);
        if (!heartbeat_told_to_stop(worker->heartbeat) && !take_job(worker, &found, error))
            return false;
    }
    return true;
}

bool command_worker(const Invocation *invocation, ExitStatus *status, Error *error) {
    (void)status;
    Arena *arena = invocation->arena;
    SCOPED_SETUP setup = {0};
    SCOPED_DATABASE database = NULL;
    Worker worker = {.name = worker_name(getpid(), arena),
                     .setup = &setup,
                     .runner = {.options = &setup.judge, .toolchain = &setup.toolchain}};
    DatabasePlace place;
    JudgeConfig config;
    int64_t worker_count = 0;
    hold_signals();
    if (!setup_read(invocation, &setup, error) || !store_place(invocation, &place, error) ||
        !option_integer(invocation, OPTION_WORKERS, 1, WORKER_POOL_LIMIT, &worker_count, error) ||
        !store_open(place, &database, error) || !judge_config_read(database, &config, error))
        return false;
    /* As the server read its problems. */
    setup.catalog.has_time_limit = config.options.time_limit_ms > 0;
    const ProblemEntry *none;
    if (!problem_set_open(&setup.catalog, arena, &worker.problems, error) ||
        !judge_config_accept(database, &worker.problems, NULL, &config, &none, error) ||
        !setup_open_toolchain(&setup, error))
        return false;
    setup.catalog.ids_only = true;
    if (worker_count) {
        WorkerPool *pool;
        job_runner_close(&worker.runner);
        if (!worker_pool_prepare(invocation, place, (Texts){0}, (size_t)worker_count, &pool, error))
            return false;
        worker_pool_run(pool, database);
        return true;
    }
    if (!heartbeat_start(place, &worker.heartbeat, error))
        return false;
    worker.database = database;
    setup.judge.on_progress = heartbeat_progress;
    setup.judge.progress_context = worker.heartbeat;
    bool worked = work(&worker, error);
    job_runner_close(&worker.runner);
    heartbeat_stop(worker.heartbeat);
    return worked;
}
