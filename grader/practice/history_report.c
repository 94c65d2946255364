#include "practice/history_report.h"

#include "base/text.h"
#include "base/timestamp.h"
#include "practice/clock.h"
#include "report/paint.h"
#include "report/quote.h"

#include <string.h>

bool history_report_read(History *history, AttemptFilter filter, Arena *arena, HistoryReport *report, Error *error) {
    *report = (HistoryReport){0};
    Sitting *sittings;
    size_t sitting_count, count;
    if (!history_sittings(history, arena, &sittings, &sitting_count, error))
        return false;
    report->progress = review_progress(sittings, sitting_count, arena, &count);
    for (size_t i = 0; i < count; i++)
        if (!filter.problem || strcmp(report->progress[i].problem, filter.problem) == 0)
            report->progress[report->progress_count++] = report->progress[i];
    return history_attempts(history, filter, arena, &report->attempts, &report->attempt_count, error);
}

static const char *due_in_words(int64_t due_at, int64_t now, Arena *arena) {
    long long days = (due_at - now + SECONDS_PER_DAY - 1) / SECONDS_PER_DAY;
    return due_at <= now ? "now" : days == 1 ? "within a day" : arena_printf(arena, "in %lld days", days);
}

static void write_progress(const HistoryReport *report, int width, int64_t now, bool colour, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    paint_printf(out, colour, PAINT_BOLD, "%-*s  %8s  %8s  %6s  %-16s  %s", width, "Problem", "Solved", "Attempts",
                 "Best", "Last practised", "Review");
    buffer_putc(out, '\n');
    for (size_t i = 0; i < report->progress_count; i++) {
        const ProblemProgress *progress = &report->progress[i];
        buffer_printf(
            out, "%-*s  %8s  %8lld  %6s  %-16s  ", width, text_printable_name(progress->problem, &scratch),
            arena_printf(&scratch, "%lld of %lld", (long long)progress->solved, (long long)progress->sittings),
            (long long)progress->attempts, progress->best_ms < 0 ? "-" : clock_duration(progress->best_ms, &scratch),
            timestamp_local(progress->last_at, &scratch));
        paint_printf(out, colour && progress->due_at <= now, PAINT_WARN, "%s",
                     due_in_words(progress->due_at, now, &scratch));
        buffer_putc(out, '\n');
    }
}

static void write_attempts(const HistoryReport *report, int width, bool colour, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    paint_printf(out, colour, PAINT_BOLD, "%5s  %-11s  %-*s  %s", "Id", "When", width, "Problem", "Verdict");
    buffer_putc(out, '\n');
    for (size_t i = 0; i < report->attempt_count; i++) {
        const Attempt *attempt = &report->attempts[i];
        const char *without_year = strchr(timestamp_local(attempt->made_at, &scratch), '-') + 1;
        buffer_printf(out, "%5lld  %-11s  %-*s  ", (long long)attempt->id, without_year, width,
                      text_printable_name(attempt->problem, &scratch));
        paint_printf(out, colour, strcmp(attempt->verdict, "AC") == 0 ? PAINT_GOOD : PAINT_BAD, "%s",
                     text_printable_name(attempt->verdict, &scratch));
        const char *note = attempt->mistake;
        if (!note && attempt->time && attempt->space)
            note = arena_printf(&scratch, "%s time, %s space", attempt->time, attempt->space);
        buffer_printf(out, "%s%s\n", note ? ", " : "", note ? text_printable_name(note, &scratch) : "");
    }
}

void history_report_to_text(const HistoryReport *report, int64_t now, bool colour, Buffer *out) {
    if (report->progress_count == 0) {
        buffer_puts(out, "No practice yet. Start with: grader practice\n");
        return;
    }
    size_t width = strlen("Problem");
    int64_t attempts = 0;
    for (size_t i = 0; i < report->progress_count; i++) {
        size_t length = strlen(report->progress[i].problem);
        width = length > width ? length : width;
        attempts += report->progress[i].attempts;
    }
    write_progress(report, (int)width, now, colour, out);
    if (report->attempt_count == 0)
        return;
    buffer_putc(out, '\n');
    write_attempts(report, (int)width, colour, out);
    buffer_putc(out, '\n');
    if (attempts > (int64_t)report->attempt_count)
        buffer_printf(out, "These are the latest %zu of %lld attempts; --format csv or json has them all.\n",
                      report->attempt_count, (long long)attempts);
    buffer_puts(out, "For an attempt's source: grader history --attempt ID\n");
}

static void add_progress(cJSON *list, const ProblemProgress *progress) {
    SCOPED_ARENA scratch = {0};
    cJSON *json = json_push_object(list);
    json_add_text(json, "problem", progress->problem);
    cJSON_AddNumberToObject(json, "practised", (double)progress->sittings);
    cJSON_AddNumberToObject(json, "solved", (double)progress->solved);
    cJSON_AddNumberToObject(json, "attempts", (double)progress->attempts);
    if (progress->best_ms >= 0)
        cJSON_AddNumberToObject(json, "best_ms", (double)progress->best_ms);
    json_add_text(json, "last_at", timestamp_utc(progress->last_at, &scratch));
    json_add_text(json, "due_at", timestamp_utc(progress->due_at, &scratch));
}

static void add_attempt(cJSON *list, const Attempt *attempt, Arena *scratch) {
    cJSON *json = json_push_object(list);
    cJSON_AddNumberToObject(json, "id", (double)attempt->id);
    cJSON_AddNumberToObject(json, "interview", (double)attempt->interview);
    json_add_text(json, "problem", attempt->problem);
    json_add_text(json, "made_at", timestamp_utc(attempt->made_at, scratch));
    cJSON_AddNumberToObject(json, "elapsed_ms", (double)attempt->elapsed_ms);
    json_add_text(json, "verdict", attempt->verdict);
    cJSON_AddNumberToObject(json, "score", (double)attempt->score);
    json_add_text(json, "time", attempt->time);
    json_add_text(json, "space", attempt->space);
    json_add_text(json, "mistake", attempt->mistake);
    json_add_text(json, "source", attempt->source.data);
}

void history_report_to_json(const HistoryReport *report, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    SCOPED_JSON json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "format", HISTORY_REPORT_FORMAT);
    cJSON *problems = cJSON_AddArrayToObject(json, "problems");
    for (size_t i = 0; i < report->progress_count; i++)
        add_progress(problems, &report->progress[i]);
    cJSON *attempts = cJSON_AddArrayToObject(json, "attempts");
    for (size_t i = 0; i < report->attempt_count; i++)
        add_attempt(attempts, &report->attempts[i], &scratch);
    quote_json(out, json, true);
}

/* Unlike quote_csv, it keeps the lines. */
static void write_source_cell(Bytes source, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    const char *text = text_printable(source, SIZE_MAX, &scratch);
    char first = text[strspn(text, " \t\n")];
    bool looks_like_a_formula = first != '\0' && strchr("=+-@", first);
    buffer_puts(out, looks_like_a_formula ? "\"'" : "\"");
    for (; *text; text++) {
        if (*text == '"')
            buffer_putc(out, '"');
        buffer_putc(out, *text);
    }
    buffer_putc(out, '"');
}

void history_report_to_csv(const HistoryReport *report, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    buffer_puts(out, "id,interview,problem,made_at,elapsed_ms,verdict,score,time,space,mistake,source\n");
    for (size_t i = 0; i < report->attempt_count; i++) {
        const Attempt *attempt = &report->attempts[i];
        const char *cells[] = {arena_printf(&scratch, "%lld", (long long)attempt->id),
                               arena_printf(&scratch, "%lld", (long long)attempt->interview),
                               attempt->problem,
                               timestamp_utc(attempt->made_at, &scratch),
                               arena_printf(&scratch, "%lld", (long long)attempt->elapsed_ms),
                               attempt->verdict,
                               arena_printf(&scratch, "%lld", (long long)attempt->score),
                               attempt->time,
                               attempt->space,
                               attempt->mistake};
        for (size_t column = 0; column < COUNT_OF(cells); column++) {
            quote_csv(out, cells[column]);
            buffer_putc(out, ',');
        }
        write_source_cell(attempt->source, out);
        buffer_putc(out, '\n');
    }
}
