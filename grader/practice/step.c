#include "practice/step.h"

#include "base/machine.h"
#include "base/text.h"
#include "practice/code_step.h"
#include "practice/question_step.h"
#include "problem/starter.h"
#include "report/paint.h"
#include "report/wrap.h"

#include <string.h>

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
        code_step_present(session);
    else
        question_step_present(session);
}

void step_leave(Session *session) {
    PracticeStep *step = &session->step;
    if (step->suite != session->suite)
        suite_close(step->suite);
    watch_close(&step->watch);
    watch_close(&step->earlier_watch);
    arena_free(&step->judged.arena);
    arena_free(&step->arena);
    *step = (PracticeStep){.watch = NO_WATCH, .earlier_watch = NO_WATCH};
}

static bool open_other_problem(Session *session, Error *error) {
    PracticeStep *step = &session->step;
    if (!session_find_problem(session, step->stage->problem, &step->arena, &step->problem, error))
        return false;
    return step->problem == session->problem || (interview_load(step->problem, &step->arena, &step->interview, error) &&
                                                 session_open_suite(session, step->problem, &step->suite, error));
}

static void watch_earlier_file(Session *session) {
    PracticeStep *step = &session->step;
    for (const StageRecord *record = step->record; record != session->record.stages && !step->earlier_watch.path;)
        if ((--record)->file)
            step->earlier_watch = watch_open(record->file);
}

static bool enter(Session *session, const Stage *stage, size_t number, Error *error) {
    PracticeStep *step = &session->step;
    step->stage = stage;
    step->number = number;
    step->problem = session->problem;
    step->interview = session->interview;
    step->suite = session->suite;
    step->record = session_stage_record(session, stage->id);
    if (!step->record) {
        step->record = ARENA_PUSH(session->arena, session->record.stages, session->record.stage_count);
        *step->record = (StageRecord){.id = stage->id, .title = stage->title, .problem = stage->problem};
    }
    bool prepared = stage->kind == STAGE_CODE ? open_other_problem(session, error) && code_step_prepare(session, error)
                                              : question_step_prepare(session, error);
    /* Making tests takes none of the candidate's time. */
    session->charged_ms = machine_now_ms();
    if (prepared) {
        if (!session_save(session, NULL, NULL, error))
            return false;
        watch_earlier_file(session);
        step_present(session, number == 1);
        return true;
    }
    if (number == 1 || error->kind == ERROR_INTERNAL)
        return false;
    /* One follow-up that cannot be set should not cost the others. */
    error_add_context(error, "step %zu, \"%s\", is left out", number, stage->title);
    session_warn(session, error);
    step->record->outcome = OUTCOME_SKIPPED;
    step->record->problem = NULL;
    return session_save(session, NULL, NULL, error);
}

/* A short interview ends before the candidate has had a chance to ask for the reference. */
static bool should_show_solution(const Session *session) {
    for (size_t i = 0; i < session->interview.follow_up_count; i++)
        if (session->interview.follow_ups[i].kind == STAGE_CODE)
            return false;
    return session->interview.solution && !session_stage_record(session, FIRST_STAGE_ID)->saw_solution;
}

bool step_enter_next(Session *session, Error *error) {
    for (size_t i = 0; i <= session->interview.follow_up_count; i++) {
        const Stage *stage = i == 0 ? &session->first_stage : &session->interview.follow_ups[i - 1];
        const StageRecord *record = session_stage_record(session, stage->id);
        if (record && record->outcome != OUTCOME_OPEN)
            continue;
        step_leave(session);
        if (!enter(session, stage, i + 1, error))
            return false;
        if (session->step.record->outcome == OUTCOME_OPEN)
            return true;
    }
    step_leave(session);
    if (should_show_solution(session))
        session_show_solution(session, &session->interview);
    session->state = SESSION_OVER;
    return true;
}
