/* A class for a person at a terminal: a line for each piece of work, then the totals. */
#include "report/formats.h"
#include "report/paint.h"
#include "report/quote.h"
#include "report/tally.h"
#include "report/text.h"

#include <string.h>

enum { WIDEST_COLUMN = 32, IGNORED_NAMED = 3 };

static size_t count_characters(const char *text) {
    size_t count = 0;
    for (; *text; text++)
        count += (*text & 0xc0) != 0x80;
    return count;
}

static size_t widened(size_t width, const char *text) {
    SCOPED_ARENA scratch = {0};
    size_t needed = count_characters(quote_line(text, &scratch));
    return needed > width && needed <= WIDEST_COLUMN ? needed : width;
}

static void write_column(Buffer *out, const char *text, size_t width) {
    SCOPED_ARENA scratch = {0};
    const char *line = quote_line(text, &scratch);
    size_t used = count_characters(line);
    buffer_printf(out, "%s%*s  ", line, used < width ? (int)(width - used) : 0, "");
}

static void write_outcome(Buffer *out, const CohortEntry *entry, bool colour) {
    SCOPED_ARENA scratch = {0};
    const Report *report = &entry->report;
    paint_printf(out, colour, report->verdict == VERDICT_AC ? PAINT_GOOD : PAINT_BAD, "%-3s",
                 verdict_code(report->verdict));
    if (report->verdict == VERDICT_IE)
        buffer_printf(out, "    -  %s", quote_line(report->failure ? report->failure->message : NULL, &scratch));
    else
        buffer_printf(out, "  %3d", report->score);
    if (entry->late)
        paint_printf(out, colour, PAINT_WARN, "  late");
    if (report_faulty_line(report) > 0)
        buffer_printf(out, "  line %d", report_faulty_line(report));
    if (report->diagnosis)
        buffer_printf(out, "  %s", quote_line(report->diagnosis->kind, &scratch));
    else if (report->counterexample && report->counterexample->input_text)
        buffer_printf(out, "  fails on %s",
                      quote_line(report_brief(report->counterexample->input_text, &scratch), &scratch));
    buffer_putc(out, '\n');
}

static void write_table(Buffer *out, const Cohort *cohort, bool colour) {
    size_t student_width = 0;
    size_t problem_width = 0;
    for (size_t i = 0; i < cohort->student_count; i++)
        student_width = widened(student_width, cohort->students[i].name);
    for (size_t i = 0; i < cohort->problem_count; i++)
        problem_width = widened(problem_width, cohort->problems[i]);

    for (size_t i = 0; i < cohort->entry_count; i++) {
        write_column(out, cohort->entries[i].report.student, student_width);
        write_column(out, cohort->entries[i].report.problem, problem_width);
        write_outcome(out, &cohort->entries[i], colour);
    }
    for (size_t i = 0; i < cohort->missing_count; i++) {
        write_column(out, cohort->missing[i].student, student_width);
        write_column(out, cohort->missing[i].problem, problem_width);
        paint_printf(out, colour, PAINT_WARN, "missing");
        buffer_putc(out, '\n');
    }
    buffer_putc(out, '\n');
    for (size_t i = 0; cohort->student_count > 1 && i < cohort->problem_count; i++) {
        ProblemTally tally = tally_problem(cohort, cohort->problems[i]);
        write_column(out, tally.problem, problem_width);
        buffer_printf(out, "%zu of %zu accepted, mean score %.1f\n%s", tally.verdicts[VERDICT_AC], tally.judged,
                      tally.mean_score, i + 1 == cohort->problem_count ? "\n" : "");
    }
}

void unplaced_to_text(const Cohort *cohort, const char *student, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    size_t listed = 0;
    for (size_t i = 0; i < cohort->unplaced_count; i++) {
        const Unplaced *unplaced = &cohort->unplaced[i];
        if (student && (!unplaced->student || strcmp(unplaced->student, student) != 0))
            continue;
        const char *line = arena_printf(&scratch, "%s: %s", unplaced->path, unplaced->reason);
        buffer_printf(out, "%s  %s\n", listed++ ? "" : "Not judged:\n", quote_line(line, &scratch));
    }
    if (listed > 0)
        buffer_putc(out, '\n');
}

static void write_ignored(Buffer *out, const Cohort *cohort) {
    SCOPED_ARENA scratch = {0};
    if (cohort->ignored_count == 0)
        return;
    buffer_puts(out, "Ignored as hidden files or leftovers:\n");
    for (size_t i = 0; i < cohort->ignored_count && i < IGNORED_NAMED; i++)
        buffer_printf(out, "  %s\n", quote_line(cohort->ignored[i], &scratch));
    if (cohort->ignored_count > IGNORED_NAMED)
        buffer_printf(out, "  and %zu more, which --format json lists\n", cohort->ignored_count - IGNORED_NAMED);
    buffer_putc(out, '\n');
}

static void write_cohort(Buffer *out, const Cohort *cohort, bool colour) {
    SCOPED_ARENA scratch = {0};
    for (size_t i = 0; cohort->student_count <= 1 && i < cohort->entry_count; i++) {
        report_to_text(&cohort->entries[i].report, colour, out);
        buffer_puts(out, cohort->single ? "" : "\n");
    }
    for (size_t i = 0; cohort->student_count <= 1 && i < cohort->missing_count; i++)
        buffer_printf(out, "Nothing to judge: %s\n\n", quote_line(cohort->missing[i].reason, &scratch));
    if (cohort->single)
        return;
    write_table(out, cohort, colour);
    unplaced_to_text(cohort, NULL, out);
    write_ignored(out, cohort);
    paint_printf(out, colour, PAINT_BOLD, "%s", tally_headline(cohort, &scratch));
    if (cohort->entry_count > 0 && cohort->entries[0].report.seed)
        buffer_printf(out, " (seed %s)", quote_line(cohort->entries[0].report.seed, &scratch));
    buffer_putc(out, '\n');
}

void cohort_to_text(const Cohort *cohort, Buffer *out) { write_cohort(out, cohort, false); }

void cohort_to_coloured_text(const Cohort *cohort, Buffer *out) { write_cohort(out, cohort, true); }
