#include "programs/practice/handlers.h"

#include "base/file.h"
#include "base/text.h"
#include "practice/debrief.h"
#include "practice/history_report.h"
#include "programs/options/setup.h"

#include <time.h>
#include <unistd.h>

enum { LISTED_ATTEMPTS = 15, LISTED_ATTEMPTS_OF_ONE_PROBLEM = 50 };

typedef enum { AS_TEXT, AS_JSON, AS_CSV, AS_MARKDOWN, AS_HTML } HistoryFormat;

static const char *const FORMAT_NAMES[] = {
    [AS_TEXT] = "text", [AS_JSON] = "json", [AS_CSV] = "csv", [AS_MARKDOWN] = "markdown", [AS_HTML] = "html", NULL};

/* `history` is NULL throughout when there is none yet. */

/* The id for a name that may be a problem's folder, or that of a problem which is gone but was practised. */
static bool resolve_problem(const Invocation *invocation, History *history, const char **name, Error *error) {
    Attempt attempt = {0};
    if (history &&
        !history_last_attempt(history, (AttemptFilter){.problem = *name}, invocation->arena, &attempt, error))
        return false;
    if (attempt.id != 0)
        return true;
    SCOPED_SETUP setup = {0};
    const Problem *problem;
    if (!setup_read(invocation, &setup, error) ||
        !catalog_find(&setup.catalog, *name, invocation->arena, &problem, error))
        return false;
    *name = problem->id;
    return true;
}

static bool find_attempt(History *history, AttemptFilter filter, Arena *arena, Attempt *attempt, Error *error) {
    *attempt = (Attempt){0};
    return (!history || history_last_attempt(history, filter, arena, attempt, error)) &&
           (attempt->id != 0 || fail_input(error, "there is no attempt %lld%s%s; `grader history` lists them",
                                           (long long)filter.id, filter.problem ? " at " : "", filter.problem ?: ""));
}

/* Of the interview in which the attempt was made, or else of the latest. */
static bool write_debrief(const Invocation *invocation, History *history, const char *problem, const Attempt *attempt,
                          HistoryFormat format, Buffer *out, Error *error) {
    InterviewRecord record = {0};
    if (history &&
        !history_latest(history, attempt->interview, attempt->id ? NULL : problem, invocation->arena, &record, error))
        return false;
    if (record.id == 0)
        return fail_input(error, "there is no interview to debrief yet; start one with `grader practice`");
    return debrief_write(history, &record, format == AS_HTML ? DEBRIEF_HTML : DEBRIEF_MARKDOWN, out, error);
}

static void write_source(const Invocation *invocation, Bytes source, Buffer *out) {
    if (isatty(STDOUT_FILENO) && !option_given(invocation, OPTION_OUTPUT))
        source = bytes_of(text_printable(source, SIZE_MAX, invocation->arena));
    buffer_append(out, source.data, source.size);
}

static bool write_history_report(const Invocation *invocation, History *history, AttemptFilter filter,
                                 HistoryFormat format, Buffer *out, Error *error) {
    filter.with_details = format != AS_TEXT;
    if (format == AS_TEXT)
        filter.latest = filter.problem ? LISTED_ATTEMPTS_OF_ONE_PROBLEM : LISTED_ATTEMPTS;
    HistoryReport report = {0};
    if (history && !history_report_read(history, filter, invocation->arena, &report, error))
        return false;
    if (format == AS_JSON)
        history_report_to_json(&report, out);
    else if (format == AS_CSV)
        history_report_to_csv(&report, out);
    else
        history_report_to_text(&report, time(NULL), output_has_colour(invocation), out);
    return true;
}

bool command_history(const Invocation *invocation, ExitStatus *status, Error *error) {
    (void)status;
    AttemptFilter filter = {.problem = invocation->operand_count > 0 ? invocation->operands[0] : NULL};
    size_t chosen;
    const char *path;
    SCOPED_HISTORY history = NULL;
    if (!option_choice(invocation, OPTION_FORMAT, FORMAT_NAMES, &chosen, error) ||
        !option_integer(invocation, OPTION_ATTEMPT, 1, INT32_MAX, &filter.id, error) ||
        !history_path(invocation->arena, &path, error) ||
        (file_exists(path) && !history_open(path, false, &history, error)) ||
        (filter.problem && !resolve_problem(invocation, history, &filter.problem, error)))
        return false;
    HistoryFormat format = (HistoryFormat)chosen;
    SCOPED_BUFFER text = {0};
    Attempt attempt = {0};
    if (filter.id != 0 && !find_attempt(history, filter, invocation->arena, &attempt, error))
        return false;
    bool written = true;
    if (format == AS_MARKDOWN || format == AS_HTML)
        written = write_debrief(invocation, history, filter.problem, &attempt, format, &text, error);
    else if (format == AS_TEXT && attempt.id != 0)
        write_source(invocation, attempt.source, &text);
    else
        written = write_history_report(invocation, history, filter, format, &text, error);
    return written && write_output(invocation, buffer_view(&text), error);
}
