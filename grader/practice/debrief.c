#include "practice/debrief.h"

#include "base/text.h"
#include "base/timestamp.h"
#include "practice/clock.h"
#include "report/markup.h"

#include <string.h>

static const char PAGE_START[] =
    "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>Interview debrief</title>\n"
    "<style>\n"
    ":root { color-scheme: light dark; }\n"
    "body { font: 16px/1.5 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem; }\n"
    "table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }\n"
    "th, td { padding: .3rem .6rem; border-bottom: 1px solid #8886; }\n"
    "th:not([align]) { text-align: left; }\n"
    "</style>\n";

/* Plain text, as Markdown that reads the same. */
static const char *plain(const char *text, Arena *arena) {
    Buffer out = {0};
    for (const char *at = text_printable_name(text, arena); *at; at++) {
        if (strchr("\\`*_[]<>|&~#", *at))
            buffer_putc(&out, '\\');
        buffer_putc(&out, *at);
    }
    return buffer_finish(&out, arena).data;
}

static const char *plural(int64_t count) { return count == 1 ? "" : "s"; }

static void write_summary(const InterviewRecord *record, Arena *arena, Buffer *out) {
    int64_t passed = 0, attempts = 0, hints = 0;
    for (size_t i = 0; i < record->stage_count; i++) {
        const StageRecord *stage = &record->stages[i];
        passed += stage->outcome == OUTCOME_PASSED;
        attempts += stage->problem ? stage->tries : 0;
        hints += stage->hints;
    }
    int64_t elapsed_ms = interview_elapsed_ms(record);
    buffer_printf(out, "# Debrief: %s, %s\n\n", plain(record->problem, arena),
                  timestamp_local(record->started_at, arena));
    buffer_printf(out, "You passed %lld of %lld steps in %s of %s, with %lld attempt%s and %lld hint%s.",
                  (long long)passed, (long long)record->planned_stages, clock_duration(elapsed_ms, arena),
                  clock_duration(record->limit_ms, arena), (long long)attempts, plural(attempts), (long long)hints,
                  plural(hints));
    if (elapsed_ms > record->limit_ms)
        buffer_printf(out, " That is %s over time.", clock_duration(elapsed_ms - record->limit_ms, arena));
    buffer_puts(out, "\n\n");
}

static const char *result_name(const StageRecord *stage) {
    if (stage->outcome == OUTCOME_PASSED && stage->saw_solution)
        return "saw solution";
    return stage->outcome == OUTCOME_OPEN ? "unfinished" : outcome_name(stage->outcome);
}

static void write_stages(const InterviewRecord *record, Arena *arena, Buffer *out) {
    buffer_puts(out, "| Step | Result | Took | Clock | Tries | Hints |\n| --- | --- | --: | --: | --: | --: |\n");
    int64_t clock_ms = 0;
    for (size_t i = 0; i < record->stage_count; i++) {
        const StageRecord *stage = &record->stages[i];
        clock_ms += stage->spent_ms;
        buffer_printf(out, "| %s | %s | %s | %s | %lld | %lld |\n", plain(stage->title, arena), result_name(stage),
                      clock_duration(stage->spent_ms, arena), clock_duration(clock_ms, arena), (long long)stage->tries,
                      (long long)stage->hints);
    }
}

static void write_mistakes(const Mistake *mistakes, size_t count, Arena *arena, Buffer *out) {
    buffer_printf(out, "\n## Mistakes\n\n%s", count == 0 ? "None.\n" : "");
    for (size_t i = 0; i < count; i++) {
        buffer_printf(out, "- %s: %s", plain(mistakes[i].stage, arena), plain(mistakes[i].text, arena));
        if (mistakes[i].count > 1)
            buffer_printf(out, " (%lld times)", (long long)mistakes[i].count);
        buffer_putc(out, '\n');
    }
}

static void write_next_steps(const InterviewRecord *record, Arena *arena, Buffer *out) {
    buffer_puts(out, "\n## Practise next\n\n");
    size_t size_without_advice = out->size;
    for (size_t i = 0; i < record->stage_count; i++) {
        const StageRecord *stage = &record->stages[i];
        if (stage->problem && stage->outcome != OUTCOME_PASSED)
            buffer_printf(out, "- **%s**, which you did not solve.\n", plain(stage->problem, arena));
        else if (stage->problem && (stage->hints > 0 || stage->saw_solution))
            buffer_printf(out, "- **%s** again tomorrow, without help.\n", plain(stage->problem, arena));
        else if (!stage->problem && stage->outcome != OUTCOME_PASSED && stage->outcome != OUTCOME_UNCHECKED)
            buffer_printf(out, "- The question that you %s: %s.\n",
                          stage->outcome == OUTCOME_MISSED ? "missed" : "left", plain(stage->title, arena));
    }
    int64_t not_reached = record->planned_stages - (int64_t)record->stage_count;
    if (not_reached > 0)
        buffer_printf(out, "- The %lld follow-up%s that you did not reach.\n", (long long)not_reached,
                      plural(not_reached));
    if (interview_elapsed_ms(record) > record->limit_ms)
        buffer_puts(out, "- The same interview, within the time.\n");
    if (out->size == size_without_advice)
        buffer_puts(out, "Another problem: `grader practice` picks the one most due.\n");
}

bool debrief_write(History *history, const InterviewRecord *record, DebriefFormat format, Buffer *out, Error *error) {
    SCOPED_ARENA arena = {0};
    Mistake *mistakes;
    size_t mistake_count;
    if (!history_mistakes(history, record->id, &arena, &mistakes, &mistake_count, error))
        return false;
    SCOPED_BUFFER markdown = {0};
    write_summary(record, &arena, &markdown);
    write_stages(record, &arena, &markdown);
    write_mistakes(mistakes, mistake_count, &arena, &markdown);
    write_next_steps(record, &arena, &markdown);
    if (format == DEBRIEF_MARKDOWN) {
        buffer_puts(out, markdown.data);
    } else {
        buffer_puts(out, PAGE_START);
        markdown_to_html(markdown.data, out);
        buffer_puts(out, "</html>\n");
    }
    return true;
}
