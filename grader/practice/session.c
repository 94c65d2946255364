#include "practice/session.h"

#include "base/file.h"
#include "base/machine.h"
#include "base/text.h"
#include "report/paint.h"
#include "report/quote.h"
#include "report/wrap.h"

#include <string.h>

StageRecord *session_stage_record(const Session *session, const char *id) {
    for (size_t i = 0; i < session->record.stage_count; i++)
        if (strcmp(session->record.stages[i].id, id) == 0)
            return &session->record.stages[i];
    return NULL;
}

int64_t session_charge_time(Session *session) {
    int64_t passed_ms = (int64_t)(machine_now_ms() - session->charged_ms);
    session->charged_ms += (double)passed_ms;
    session->step.record->spent_ms += passed_ms;
    return session->record.limit_ms - interview_elapsed_ms(&session->record);
}

bool session_save(Session *session, Attempt *attempt, const char *mistake, Error *error) {
    session_charge_time(session);
    session->saved_ms = machine_now_ms();
    if (attempt)
        attempt->elapsed_ms = interview_elapsed_ms(&session->record);
    return history_save(session->history, &session->record, session->step.record, attempt, mistake, error);
}

bool session_find_problem(const Session *session, const char *id, Arena *arena, const Problem **problem, Error *error) {
    *problem = session->problem;
    if (strcmp(id, session->problem->id) == 0)
        return true;
    const Catalog *catalog = session->options->judge.catalog;
    const char *own_folder = session->record.problem_folder;
    const char *beside = own_folder ? path_join(arena, path_parent(arena, own_folder), id) : NULL;
    return catalog_find(catalog, beside && folder_exists(beside) ? beside : id, arena, problem, error);
}

bool session_open_suite(Session *session, const Problem *problem, Suite **suite, Error *error) {
    const PracticeOptions *options = session->options;
    console_set_status(&session->console, "Preparing the tests; the clock waits ...");
    return suite_open(options->toolchain, problem, session->test_seed, options->judge.jobs, suite, error);
}

bool session_warn(Session *session, const Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER message = {0};
    SCOPED_BUFFER text = {0};
    paint_printf(&message, session->console.colour, PAINT_WARN, "%s",
                 text_printable(bytes_of(error->message), sizeof error->message, &scratch));
    wrap_paragraph(&text, "", message.data);
    console_write(&session->console, buffer_view(&text));
    return true;
}

/* A reference opens with a comment that says what the editorial does. */
static const char *past_opening_comment(const char *source) {
    const char *end = text_starts_with(source, "/*") ? strstr(source, "*/\n") : NULL;
    return end && end == strstr(source, "*/") ? end + strlen("*/\n") : source;
}

void session_show_solution(Session *session, const Interview *interview) {
    SCOPED_BUFFER markdown = {0};
    buffer_printf(&markdown, "%s\n\n", interview->editorial ?: "**The reference solution**");
    if (interview->solution) {
        const char *source = interview->solution->text.data;
        quote_markdown_block(&markdown, interview->editorial ? past_opening_comment(source) : source);
    }
    console_write(&session->console, bytes_of("\n"));
    console_show(&session->console, markdown.data);
}
