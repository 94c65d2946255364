#include "practice/practice.h"

#include "base/file.h"
#include "base/machine.h"
#include "base/timestamp.h"
#include "practice/clock.h"
#include "practice/code_step.h"
#include "practice/debrief.h"
#include "practice/prompt.h"
#include "practice/question_step.h"
#include "practice/review.h"
#include "practice/step.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

enum {
    MINUTE_MS = 60 * 1000,
    WARNING_MS = 5 * MINUTE_MS,
    /* The most that the clock can lose to a kill. */
    SAVE_INTERVAL_MS = 15 * 1000,
};

static const char *absolute_path(const char *path, Arena *arena) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? arena_strdup(arena, resolved) : NULL;
}

static bool use_current_folder(Session *session, Error *error) {
    session->record.folder = absolute_path(".", session->arena);
    return session->record.folder || fail_input_errno(error, "cannot use the current folder");
}

static bool is_one_of(const char *reply, const char *short_form, const char *long_form) {
    return strcasecmp(reply, short_form) == 0 || strcasecmp(reply, long_form) == 0;
}

/* Leaves session->record empty unless the candidate wants to go on with it. */
static bool offer_to_resume(Session *session, Error *error) {
    InterviewRecord *record = &session->record;
    const char *problem = session->problem ? session->problem->id : NULL;
    if (!history_claim(session->history, problem, session->arena, record, error))
        return false;
    if (record->id == 0)
        return true;
    console_say(&session->console, "You left an interview on `%s` at step %zu of %lld, %s into it (begun %s).",
                record->problem, record->stage_count ?: 1, (long long)record->planned_stages,
                clock_duration(interview_elapsed_ms(record), session->arena),
                timestamp_local(record->started_at, session->arena));
    for (;;) {
        const char *reply = console_ask(&session->console, "Resume it? [Y/n]", session->arena);
        if (!reply || is_one_of(reply, "q", "quit")) {
            session->state = SESSION_PAUSED;
            return true;
        }
        if (*reply == '\0' || is_one_of(reply, "y", "yes"))
            return true;
        if (is_one_of(reply, "n", "no"))
            break;
        console_say(&session->console, "Answer `y` to go on with it, or `n` to start afresh.");
    }
    bool set_aside = history_finish(session->history, record, error);
    *record = (InterviewRecord){0};
    return set_aside;
}

static bool find_resumed_problem(Session *session, Error *error) {
    const Catalog *catalog = session->options->judge.catalog;
    const InterviewRecord *record = &session->record;
    Error ignored;
    /* The folder first: a built-in problem may have the same id as the user's own. */
    return (record->problem_folder &&
            catalog_find(catalog, record->problem_folder, session->arena, &session->problem, &ignored)) ||
           catalog_find(catalog, record->problem, session->arena, &session->problem, error) ||
           fail_within(error, "cannot resume; name the problem's folder, or start anew with --fresh");
}

static bool pick_problem(Session *session, Error *error) {
    const Problem **problems;
    Sitting *sittings;
    size_t problem_count, sitting_count, progress_count;
    if (!catalog_list(session->options->judge.catalog, session->arena, &problems, &problem_count, error) ||
        !history_sittings(session->history, session->arena, &sittings, &sitting_count, error))
        return false;
    if (problem_count == 0)
        return fail_input(error, "there are no problems to practise; add some with --problems");
    const ProblemProgress *progress = review_progress(sittings, sitting_count, session->arena, &progress_count);
    const char *reason;
    session->problem =
        review_pick(problems, problem_count, progress, progress_count, time(NULL), session->arena, &reason);
    console_say(&session->console, "Your problem is `%s`: %s.", session->problem->id, reason);
    return true;
}

static bool start_record(Session *session, Error *error) {
    const Problem *problem = session->problem;
    session->record = (InterviewRecord){
        .problem = problem->id,
        .problem_folder = problem->folder_count > 0 ? absolute_path(problem->folders[0], session->arena) : NULL,
        .seed = session->options->seed,
        .started_at = time(NULL),
        .limit_ms = (session->options->minutes ?: DEFAULT_MINUTES) * MINUTE_MS,
        .planned_stages = (int64_t)session->interview.follow_up_count + 1,
    };
    return use_current_folder(session, error) && history_start(session->history, &session->record, error);
}

static bool begin(Session *session, Error *error) {
    const PracticeOptions *options = session->options;
    if (options->problem &&
        !catalog_find(options->judge.catalog, options->problem, session->arena, &session->problem, error))
        return false;
    if (!options->fresh && !offer_to_resume(session, error))
        return false;
    if (session->state != SESSION_RUNNING)
        return true;
    bool resumed = session->record.id != 0;
    if (!session->problem && !(resumed ? find_resumed_problem(session, error) : pick_problem(session, error)))
        return false;
    session->test_seed = options->test_seed ? *options->test_seed : resumed ? session->record.seed : options->seed;
    if (!interview_load(session->problem, session->arena, &session->interview, error) ||
        !session_open_suite(session, session->problem, &session->suite, error))
        return false;
    session->first_stage = (Stage){
        .kind = STAGE_CODE, .id = FIRST_STAGE_ID, .title = session->problem->title, .problem = session->problem->id};
    if (!resumed)
        return start_record(session, error) && step_enter_next(session, error);
    if (options->minutes > 0)
        session->record.limit_ms = options->minutes * MINUTE_MS;
    return (folder_exists(session->record.folder) || use_current_folder(session, error)) &&
           step_enter_next(session, error);
}

static const char *prompt_text(const Session *session, int64_t left_ms, Arena *scratch) {
    const Question *question = question_step_current(session);
    return arena_printf(scratch, "[%s %s] %s>", clock_duration(llabs(left_ms), scratch), left_ms < 0 ? "over" : "left",
                        question ? question->label : "");
}

/* Speaks up when a mark was passed since `left_ms` was last set. */
static bool update_clock(Session *session, int64_t *left_ms, Arena *scratch, Error *error) {
    int64_t before_ms = *left_ms;
    *left_ms = session_charge_time(session);
    if (before_ms > 0 && *left_ms <= 0)
        console_say(&session->console, "**Time is up.** Type `quit` for the debrief, or carry on over time.");
    else if (before_ms > WARNING_MS && *left_ms <= WARNING_MS)
        console_say(&session->console, "**Five minutes left.**");
    /* Not more often: output makes some terminals scroll, and drop a selection. */
    else if (before_ms / MINUTE_MS != *left_ms / MINUTE_MS)
        console_redraw_prompt(&session->console, prompt_text(session, *left_ms, scratch));
    return machine_now_ms() - session->saved_ms < SAVE_INTERVAL_MS || session_save(session, NULL, NULL, error);
}

static void warn_of_wrong_file(Session *session, Arena *scratch) {
    PracticeStep *step = &session->step;
    const char *saved = code_step_file_label(step->earlier_watch.path, scratch);
    if (step->watch.path) {
        console_say(&session->console, "You saved %s, but this step is in %s.", saved,
                    code_step_file_label(step->watch.path, scratch));
        return;
    }
    console_say(&session->console, "You saved %s, but its step is over: this one is a question.", saved);
    watch_close(&step->earlier_watch);
}

/* A save goes before a line, since a command typed after saving is about the saved code. */
static bool handle_event(Session *session, Arena *scratch, Error *error) {
    PracticeStep *step = &session->step;
    if (watch_saved(&step->watch))
        return code_step_judge(session, true, error);
    if (watch_saved(&step->earlier_watch)) {
        warn_of_wrong_file(session, scratch);
        return true;
    }
    const char *line = console_take_line(&session->console, scratch);
    if (line)
        return prompt_run_command(session, line, error);
    if (console_ended(&session->console))
        session->state = SESSION_PAUSED;
    return true;
}

static bool run_event_loop(Session *session, Error *error) {
    int64_t left_ms = session->record.limit_ms - interview_elapsed_ms(&session->record);
    while (session->state == SESSION_RUNNING) {
        SCOPED_ARENA scratch = {0};
        if (!update_clock(session, &left_ms, &scratch, error))
            return false;
        console_prompt(&session->console, prompt_text(session, left_ms, &scratch));
        console_wait(&session->console, session->step.watch.fd, WATCH_INTERVAL_MS);
        if (!handle_event(session, &scratch, error))
            return false;
        if (session->step.record->outcome != OUTCOME_OPEN && !step_enter_next(session, error))
            return false;
    }
    return !session->step.record || session_save(session, NULL, NULL, error);
}

static bool conclude(Session *session, Error *error) {
    SCOPED_BUFFER text = {0};
    if (session->state == SESSION_PAUSED) {
        console_say(&session->console, "Your interview is kept. To resume it, run `grader practice` again.");
        return true;
    }
    if (!history_finish(session->history, &session->record, error) ||
        !debrief_write(session->history, &session->record, DEBRIEF_MARKDOWN, &text, error))
        return false;
    console_write(&session->console, bytes_of("\n"));
    console_show(&session->console, text.data);
    console_say(&session->console, "\nThe tests were those of `--seed %" PRIu64 "`.", session->test_seed);
    if (!session->options->saves_debrief)
        console_write(&session->console,
                      bytes_of("\nTo save this: grader history --format html --output debrief.html (or markdown)\n"));
    return true;
}

bool practice_run(const PracticeOptions *options, History *history, Arena *arena, InterviewRecord *record,
                  Error *error) {
    Session session = {
        .options = options, .history = history, .arena = arena, .step = {.watch = NO_WATCH, .earlier_watch = NO_WATCH}};
    if (!console_open(&session.console, error))
        return false;
    bool succeeded = begin(&session, error) && run_event_loop(&session, error) && conclude(&session, error);
    step_leave(&session);
    suite_close(session.suite);
    console_close(&session.console);
    *record = session.record;
    return succeeded;
}
