#include "practice/session.h"

#include "base/file.h"
#include "base/machine.h"
#include "base/text.h"
#include "problem/starter.h"
#include "report/paint.h"
#include "report/wrap.h"

#include <string.h>

StageRecord *step_record(const Session *session, const char *id) {
    for (size_t i = 0; i < session->record.stage_count; i++)
        if (strcmp(session->record.stages[i].id, id) == 0)
            return &session->record.stages[i];
    return NULL;
}

int64_t step_charge_time(Session *session) {
    int64_t passed_ms = (int64_t)(machine_now_ms() - session->charged_ms);
    session->charged_ms += (double)passed_ms;
    session->step.record->spent_ms += passed_ms;
    return session->record.limit_ms - interview_elapsed_ms(&session->record);
}

bool step_save(Session *session, Attempt *attempt, const char *mistake, Error *error) {
    step_charge_time(session);
    session->saved_ms = machine_now_ms();
    if (attempt)
        attempt->elapsed_ms = interview_elapsed_ms(&session->record);
    return history_save(session->history, &session->record, session->step.record, attempt, mistake, error);
}

bool step_find_problem(const Session *session, const char *id, Arena *arena, const Problem **problem, Error *error) {
    *problem = session->problem;
    if (strcmp(id, session->problem->id) == 0)
        return true;
    const Catalog *catalog = session->options->judge.catalog;
    const char *own_folder = session->record.problem_folder;
    const char *beside = own_folder ? path_join(arena, path_parent(arena, own_folder), id) : NULL;
    return catalog_find(catalog, beside && folder_exists(beside) ? beside : id, arena, problem, error);
}

static void show_heading(Session *session) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER text = {0};
    const char *heading =
        arena_printf(&scratch, "-- Step %zu of %zu: %s ", session->step.number, session->interview.follow_up_count + 1,
                     text_printable_name(session->step.stage->title, &scratch));
    buffer_putc(&text, '\n');
    paint_printf(&text, session->console.colour, PAINT_BOLD, "%s", heading);
    for (size_t column = wrap_width(bytes_of(heading)); column < TERMINAL_COLUMNS; column++)
        buffer_putc(&text, '-');
    buffer_puts(&text, "\n\n");
    console_write(&session->console, buffer_view(&text));
}

static void show_statement(Session *session) {
    SCOPED_ARENA scratch = {0};
    const Problem *problem = session->step.problem;
    bool reads_input = session->options->judge.style == STYLE_STDIN || session->step.judged.report.style == STYLE_STDIN;
    const char *markdown = (reads_input ? problem_markdown : problem_markdown_brief)(problem, &scratch);
    /* Its first line is the title, which the heading has given. */
    console_show(&session->console, strchrnul(markdown, '\n'));
    console_write(&session->console, bytes_of("\n"));
}

void step_present(Session *session, bool with_statement) {
    show_heading(session);
    if (with_statement)
        show_statement(session);
    if (session->step.stage->question) {
        console_show(&session->console, session->step.stage->question);
        console_write(&session->console, bytes_of("\n"));
    }
    if (session->step.stage->kind == STAGE_CODE)
        coding_present(session);
    else
        asking_present(session);
}

void step_leave(Session *session) {
    Step *step = &session->step;
    if (step->suite != session->suite)
        suite_close(step->suite);
    watch_close(&step->watch);
    watch_close(&step->earlier_watch);
    arena_free(&step->judged.arena);
    arena_free(&step->arena);
    *step = (Step){.watch = NO_WATCH, .earlier_watch = NO_WATCH};
}

bool step_open_suite(Session *session, const Problem *problem, Suite **suite, Error *error) {
    const PracticeOptions *options = session->options;
    console_set_status(&session->console, "Preparing the tests; the clock waits ...");
    return suite_open(options->toolchain, problem, options->test_seed, options->judge.jobs, suite, error);
}

static bool open_other_problem(Session *session, Error *error) {
    Step *step = &session->step;
    if (!step_find_problem(session, step->stage->problem, &step->arena, &step->problem, error))
        return false;
    return step->problem == session->problem || (interview_load(step->problem, &step->arena, &step->interview, error) &&
                                                 step_open_suite(session, step->problem, &step->suite, error));
}

static void watch_earlier_file(Session *session) {
    Step *step = &session->step;
    for (const StageRecord *record = step->record; record != session->record.stages && !step->earlier_watch.path;)
        if ((--record)->file)
            step->earlier_watch = watch_open(record->file);
}

static bool enter(Session *session, const Stage *stage, size_t number, Error *error) {
    Step *step = &session->step;
    step->stage = stage;
    step->number = number;
    step->problem = session->problem;
    step->interview = session->interview;
    step->suite = session->suite;
    step->record = step_record(session, stage->id);
    if (!step->record) {
        step->record = ARENA_PUSH(session->arena, session->record.stages, session->record.stage_count);
        *step->record = (StageRecord){.id = stage->id, .title = stage->title, .problem = stage->problem};
    }
    bool prepared = stage->kind == STAGE_CODE ? open_other_problem(session, error) && coding_prepare(session, error)
                                              : asking_prepare(session, error);
    /* Making tests takes none of the candidate's time. */
    session->charged_ms = machine_now_ms();
    if (prepared) {
        if (!step_save(session, NULL, NULL, error))
            return false;
        watch_earlier_file(session);
        step_present(session, number == 1);
        return true;
    }
    if (number == 1 || error->kind == ERROR_INTERNAL)
        return false;
    /* One follow-up that cannot be set should not cost the others. */
    error_add_context(error, "step %zu, \"%s\", is left out", number, stage->title);
    prompt_report(session, error);
    step->record->outcome = OUTCOME_SKIPPED;
    step->record->problem = NULL;
    return step_save(session, NULL, NULL, error);
}

/* A short interview ends before the candidate has had a chance to ask for the reference. */
static bool owes_solution(const Session *session) {
    for (size_t i = 0; i < session->interview.follow_up_count; i++)
        if (session->interview.follow_ups[i].kind == STAGE_CODE)
            return false;
    return session->interview.solution && !step_record(session, FIRST_STAGE_ID)->saw_solution;
}

bool step_enter_next(Session *session, Error *error) {
    for (size_t i = 0; i <= session->interview.follow_up_count; i++) {
        const Stage *stage = i == 0 ? &session->first_stage : &session->interview.follow_ups[i - 1];
        const StageRecord *record = step_record(session, stage->id);
        if (record && record->outcome != OUTCOME_OPEN)
            continue;
        step_leave(session);
        if (!enter(session, stage, i + 1, error))
            return false;
        if (session->step.record->outcome == OUTCOME_OPEN)
            return true;
    }
    step_leave(session);
    if (owes_solution(session))
        prompt_show_solution(session, &session->interview);
    session->state = SESSION_OVER;
    return true;
}
