#include "practice/code_step.h"

#include "base/file.h"
#include "base/machine.h"
#include "base/text.h"
#include "problem/starter.h"
#include "report/json.h"
#include "report/quote.h"
#include "report/text.h"

#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* An editor may write a file more than once in one save. */
enum { SAME_SAVE_MS = 1500 };

const char *code_step_file_label(const char *path, Arena *arena) {
    char here[PATH_MAX];
    bool is_here = getcwd(here, sizeof here) && strcmp(here, path_parent(arena, path)) == 0;
    Buffer label = {0};
    quote_markdown_span(&label, is_here ? path_name(path) : path);
    return buffer_finish(&label, arena).data;
}

bool code_step_read_report(const Attempt *attempt, Arena *arena, Report *report, Error *error) {
    SCOPED_JSON json = NULL;
    return (json_parse(bytes_of(attempt->report), &json, error) && report_from_json(json, arena, report, error)) ||
           fail_within(error, "attempt %lld in the practice history", (long long)attempt->id);
}

static bool recall_last_attempt(Session *session, Error *error) {
    LastAttempt *judged = &session->step.judged;
    AttemptFilter filter = {.interview = session->record.id, .stage = session->step.stage->id};
    Attempt last;
    if (!history_last_attempt(session->history, filter, &judged->arena, &last, error))
        return false;
    judged->source = last.source;
    return last.id == 0 || code_step_read_report(&last, &judged->arena, &judged->report, error);
}

/* The accepted code of the stage that this one starts from; if there is none, of the one that that starts from. */
static bool find_accepted(Session *session, Attempt *accepted, Error *error) {
    *accepted = (Attempt){0};
    for (const Stage *stage = session->step.stage; stage && accepted->id == 0;) {
        stage = interview_follow_up(&session->interview, stage->starts_from);
        AttemptFilter filter = {.interview = session->record.id,
                                .stage = stage ? stage->id : FIRST_STAGE_ID,
                                .verdict = verdict_code(VERDICT_AC)};
        if (!history_last_attempt(session->history, filter, &session->step.arena, accepted, error))
            return false;
    }
    return true;
}

/* The candidate's accepted code, followed by a starter if this problem asks for another function. */
static bool initial_source(Session *session, Bytes *text, Error *error) {
    PracticeStep *step = &session->step;
    Attempt accepted;
    if (!find_accepted(session, &accepted, error))
        return false;
    *text = bytes_of(problem_starter(step->problem, session->options->judge.style, &step->arena));
    if (accepted.id == 0)
        return true;
    Report report;
    const Problem *solved;
    if (!code_step_read_report(&accepted, &step->arena, &report, error) ||
        !session_find_problem(session, accepted.problem, &step->arena, &solved, error))
        return false;
    const char *wanted = step->problem->signature.function;
    step->file_origin = FILE_FROM_ACCEPTED;
    if (report.style == STYLE_STDIN || (wanted && strcmp(wanted, solved->signature.function) == 0))
        *text = accepted.source;
    else
        *text = bytes_of(arena_printf(&step->arena, "%s\n\n%s",
                                      bytes_copy(&step->arena, text_trim(accepted.source)).data, text->data));
    return true;
}

/* PROBLEM.c, even if it exists, unless it holds a solution that was accepted before: that is not to be seen again. */
static bool choose_file(Session *session, Error *error) {
    PracticeStep *step = &session->step;
    const char *id = step->problem->id;
    for (int number = 1;; number++) {
        const char *name =
            number == 1 ? arena_printf(&step->arena, "%s.c", id) : arena_printf(&step->arena, "%s-%d.c", id, number);
        step->record->file = path_join(session->arena, session->record.folder, name);
        struct stat status;
        if (lstat(step->record->file, &status) != 0)
            return true;
        Source source;
        bool is_taken = true;
        if (stat(step->record->file, &status) == 0 && S_ISREG(status.st_mode) &&
            source_load(step->record->file, &step->arena, &source, error) &&
            !history_has_accepted(session->history, id, source.text, &is_taken, error))
            return false;
        if (!is_taken) {
            step->file_origin = FILE_WAS_THERE;
            return true;
        }
    }
}

bool code_step_prepare(Session *session, Error *error) {
    PracticeStep *step = &session->step;
    if (!recall_last_attempt(session, error))
        return false;
    bool has_place = step->record->file && folder_exists(path_parent(&step->arena, step->record->file));
    if (!has_place && !choose_file(session, error))
        return false;
    if (!file_exists(step->record->file)) {
        Bytes text = step->judged.source;
        if (!text.data && !initial_source(session, &text, error))
            return false;
        if (!file_create(step->record->file, text, error))
            return fail_within(error, "practise in a folder that you can write to");
    }
    step->watch = watch_open(step->record->file);
    return true;
}

static bool has_changed(const PracticeStep *step) {
    SCOPED_ARENA scratch = {0};
    Source source;
    Error ignored;
    return source_load(step->record->file, &scratch, &source, &ignored) &&
           !bytes_equal(source.text, step->judged.source);
}

void code_step_present(Session *session) {
    PracticeStep *step = &session->step;
    Console *console = &session->console;
    const char *file = code_step_file_label(step->record->file, &step->arena);
    if (step->judged.source.data)
        console_say(console, "Go on in %s. Attempts so far: %lld, the last one %s.%s", file,
                    (long long)step->record->tries, verdict_code(step->judged.report.verdict),
                    has_changed(step) ? " The file has changed since; type `judge` to try it." : "");
    else if (step->file_origin == FILE_WAS_THERE)
        console_say(console, "Work in %s, which was here already. Every save is judged.", file);
    else if (step->file_origin == FILE_FROM_ACCEPTED)
        console_say(console, "Open %s, which starts from your accepted code.", file);
    else
        console_say(console, "Open %s in your editor. Every save is judged.", file);
    if (step->number == 1)
        console_say(console,
                    "Commands: `judge`, `edit`, `run INPUT`, `hint`, `explain`, `skip`, `pause`, `quit`, `help`.");
    else
        console_say(console, "Type `show` for the full statement, or `judge` to try the file as it is.");
}

static bool exceeds(const char *measured, const char *allowed) {
    return measured && allowed && growth_rank(measured) > growth_rank(allowed);
}

/* What an accepted solution needs more of than the stage allows, or NULL. */
static const char *exceeded_bound(const Stage *stage, const Report *report, Arena *arena) {
    Growth measured = report->complexity ? report->complexity->measured : (Growth){0};
    if (exceeds(measured.time, stage->time))
        return arena_printf(arena, "%s time where %s was asked for", measured.time, stage->time);
    if (exceeds(measured.space, stage->space))
        return arena_printf(arena, "%s space where %s was asked for", measured.space, stage->space);
    return NULL;
}

static Counterexample *without_explanation(const Report *report, Arena *arena) {
    if (!report->counterexample)
        return NULL;
    Counterexample *bare = ARENA_NEW(arena, Counterexample, 1);
    *bare = *report->counterexample;
    bare->explanation_json = bare->command = NULL;
    return bare;
}

static bool store_attempt(Session *session, const char *mistake, Error *error) {
    PracticeStep *step = &session->step;
    /* The single tests and the explanation are most of a report's size, and are never shown again. */
    Report brief = step->judged.report;
    brief.test_count = 0;
    brief.counterexample = without_explanation(&brief, &step->judged.arena);
    SCOPED_JSON json = report_to_json(&brief);
    SCOPED_BUFFER text = {0};
    json_print(json, false, &text);
    Attempt attempt = {
        .interview = session->record.id,
        .stage = step->stage->id,
        .problem = step->problem->id,
        .made_at = time(NULL),
        .verdict = verdict_code(brief.verdict),
        .score = brief.score,
        .time = brief.complexity ? brief.complexity->measured.time : NULL,
        .space = brief.complexity ? brief.complexity->measured.space : NULL,
        .mistake = mistake,
        .source = step->judged.source,
        .report = text.data,
    };
    step->record->tries++;
    return session_save(session, &attempt, mistake, error);
}

/* Less than `grader judge` says: it has to fit a small terminal, and to leave the candidate something to find. */
static Report shorten_report(const Report *report, bool growth_is_asked, Arena *arena) {
    Report shown = *report;
    bool accepted = report->verdict == VERDICT_AC;
    shown.group_count = 0;
    shown.checks[CHECK_TESTS] &= accepted || report->verdict == VERDICT_TLE || report->verdict == VERDICT_MLE;
    shown.complexity = NULL;
    if (report->complexity && !(accepted && growth_is_asked)) {
        shown.complexity = ARENA_NEW(arena, Complexity, 1);
        shown.complexity->measured = report->complexity->measured;
    }
    shown.counterexample = without_explanation(report, arena);
    /* Which test failed is of no interest beside a smaller input that fails alike. */
    if (shown.counterexample && shown.counterexample->message &&
        strcmp(shown.counterexample->message, report->failure->message) == 0) {
        shown.failure = ARENA_NEW(arena, Failure, 1);
        shown.failure->message = report->failure->message;
    }
    return shown;
}

static void show_report(Session *session) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER text = {0};
    LastAttempt *judged = &session->step.judged;
    Report shown = shorten_report(&judged->report, session->step.number == 1, &scratch);
    report_to_text(&shown, session->console.colour, &text);
    buffer_putc(&text, '\n');
    console_write(&session->console, buffer_view(&text));
    judged->shown_ms = machine_now_ms();
}

static bool conclude_attempt(Session *session, bool is_new, Error *error) {
    PracticeStep *step = &session->step;
    LastAttempt *judged = &step->judged;
    bool accepted = judged->report.verdict == VERDICT_AC;
    const char *mistake =
        accepted ? exceeded_bound(step->stage, &judged->report, &judged->arena)
                 : advice_for_failure(&step->interview, &judged->report, judged->source, &judged->arena).mistake;
    if (!mistake)
        step->record->outcome = OUTCOME_PASSED;
    if ((is_new || !mistake) && !store_attempt(session, mistake, error))
        return false;
    show_report(session);
    if (accepted && mistake)
        console_say(&session->console, "It passes the tests, but needs %s. Keep going.", mistake);
    if (!accepted && step->number == 1 && step->record->tries == 1)
        console_say(&session->console, "Mend it and save again, or type `hint`.");
    if (mistake)
        return true;
    if (step->stage->answer)
        console_show(&session->console, step->stage->answer);
    if (step->interview.solution)
        console_say(&session->console, "To compare with the reference, type `solution %s`.", step->problem->id);
    return true;
}

bool code_step_judge(Session *session, bool on_save, Error *error) {
    PracticeStep *step = &session->step;
    SCOPED_ARENA arena = {0};
    Source source;
    if (!source_load(step->record->file, &arena, &source, error))
        return session_warn(session, error);
    source.name = path_name(step->record->file);
    const char *file = code_step_file_label(step->record->file, &arena);
    bool unchanged = step->judged.source.data && bytes_equal(source.text, step->judged.source);
    if (on_save && unchanged) {
        if (machine_now_ms() - step->judged.shown_ms > SAME_SAVE_MS)
            console_say(&session->console, "%s has not changed: still %s.", file,
                        verdict_code(step->judged.report.verdict));
        return true;
    }
    console_set_status(&session->console, "Judging ...");
    Report report;
    if (!judge(step->suite, &source, &session->options->judge, &arena, &report, error))
        return session_warn(session, error);

    bool is_new = !unchanged || report.verdict != step->judged.report.verdict;
    arena_free(&step->judged.arena);
    step->judged = (LastAttempt){.source = source.text.data ? source.text : bytes_of(""), .report = report};
    arena_adopt(&step->judged.arena, &arena);
    return conclude_attempt(session, is_new, error);
}
