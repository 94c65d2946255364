/* A class for a person at a terminal: a line for each piece of work, then the totals. */
#include "base/text.h"
#include "report/formats.h"
#include "report/grades.h"
#include "report/paint.h"
#include "report/quote.h"
#include "report/tally.h"
#include "report/text.h"
#include "report/wrap.h"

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

static void write_points(Buffer *out, const Cohort *cohort, const char *student, const char *problem) {
    SCOPED_ARENA scratch = {0};
    Grade grade;
    if (cohort->assignment && cohort_grade(cohort, student, problem, &grade))
        buffer_printf(out, "  %5s/%s%s", points_text(grade.points, &scratch), points_text(grade.max_points, &scratch),
                      grade.is_overridden ? "  override" : "");
}

static void write_outcome(Buffer *out, const Cohort *cohort, const CohortEntry *entry, bool colour) {
    SCOPED_ARENA scratch = {0};
    const Report *report = &entry->report;
    paint_printf(out, colour, report->verdict == VERDICT_AC ? PAINT_GOOD : PAINT_BAD, "%-3s",
                 verdict_code(report->verdict));
    if (report->verdict == VERDICT_IE)
        buffer_printf(out, "    -  %s", quote_line(report->failure ? report->failure->message : NULL, &scratch));
    else
        buffer_printf(out, "  %3d", report->score);
    write_points(out, cohort, report->student, report->problem);
    if (entry->late)
        paint_printf(out, colour, PAINT_WARN, "  %s", cohort_late_mark(cohort, entry, &scratch));
    if (report->partial)
        paint_printf(out, colour, PAINT_WARN, "  partial");
    if (report_faulty_line(report) > 0 && report_faulty_file(report))
        buffer_printf(out, "  %s", quote_line(report_faulty_file(report), &scratch));
    if (report_faulty_line(report) > 0)
        buffer_printf(out, "  line %d", report_faulty_line(report));
    if (report->diagnosis)
        buffer_printf(out, "  %s", quote_line(report->diagnosis->kind, &scratch));
    else if (report->counterexample && report->counterexample->input_text)
        buffer_printf(out, "  fails on %s",
                      quote_line(report_brief(report->counterexample->input_text, &scratch), &scratch));
    if (entry->fix_json)
        buffer_printf(out, "  %s", tally_fix_mark(entry, &scratch));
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
        write_outcome(out, cohort, &cohort->entries[i], colour);
    }
    for (size_t i = 0; i < cohort->missing_count; i++) {
        write_column(out, cohort->missing[i].student, student_width);
        write_column(out, cohort->missing[i].problem, problem_width);
        paint_printf(out, colour, PAINT_WARN, "missing");
        write_points(out, cohort, cohort->missing[i].student, cohort->missing[i].problem);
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

void unplaced_to_text(const Unplaced *files, size_t count, Buffer *out) {
    for (size_t i = 0; i < count; i++) {
        SCOPED_ARENA scratch = {0};
        const char *line = arena_printf(&scratch, "%s: %s", files[i].path, files[i].reason);
        buffer_printf(out, "%s  %s\n", i ? "" : "Not judged:\n", quote_line(line, &scratch));
    }
    if (count > 0)
        buffer_putc(out, '\n');
}

static void write_copies(Buffer *out, const Cohort *cohort) {
    SCOPED_ARENA scratch = {0};
    for (size_t i = 0; i < cohort->copies_count; i++) {
        const Copies *copies = &cohort->copies[i];
        const char *line = arena_printf(&scratch, "%s: %s", copies->problem,
                                        text_join(copies->students.items, copies->students.count, &scratch));
        buffer_printf(out, "%s  %s\n", i ? "" : COPIES_HEADING ":\n", quote_line(line, &scratch));
    }
    if (cohort->copies_count > 0)
        buffer_putc(out, '\n');
}

void entry_fix_to_text(const CohortEntry *entry, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    SCOPED_JSON fix = entry->fix_json ? cJSON_Parse(entry->fix_json) : NULL;
    const char *diff = json_text(fix, "diff");
    size_t start = out->size;
    if (!diff)
        return;
    buffer_printf(out, "\nThis edit %s\n%s", quote_line(json_text(fix, "claim"), &scratch),
                  text_printable(bytes_of(diff), SIZE_MAX, &scratch));
    text_defuse_commands(out, start);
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
        entry_fix_to_text(&cohort->entries[i], out);
        if (cohort->assignment) {
            const Report *report = &cohort->entries[i].report;
            buffer_putc(out, '\n');
            wrap_paragraph(out, "Grade: ", cohort_explain_grade(cohort, report->student, report->problem, &scratch));
        }
        buffer_puts(out, cohort->single ? "" : "\n");
    }
    for (size_t i = 0; cohort->student_count <= 1 && i < cohort->missing_count; i++)
        buffer_printf(out, "Nothing to judge: %s\n\n", quote_line(cohort->missing[i].reason, &scratch));
    if (cohort->single)
        return;
    write_table(out, cohort, colour);
    write_copies(out, cohort);
    unplaced_to_text(cohort->unplaced, cohort->unplaced_count, out);
    write_ignored(out, cohort);
    paint_printf(out, colour, PAINT_BOLD, "%s", tally_headline(cohort, &scratch));
    if (cohort->entry_count > 0 && cohort->entries[0].report.seed)
        buffer_printf(out, " (seed %s)", quote_line(cohort->entries[0].report.seed, &scratch));
    buffer_putc(out, '\n');
}

void cohort_to_text(const Cohort *cohort, Buffer *out) { write_cohort(out, cohort, false); }

void cohort_to_coloured_text(const Cohort *cohort, Buffer *out) { write_cohort(out, cohort, true); }

void cohort_to_student_text(const Cohort *cohort, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    Cohort shown = *cohort;
    shown.entries = ARENA_NEW(&scratch, CohortEntry, cohort->entry_count + 1);
    for (size_t i = 0; i < cohort->entry_count; i++) {
        shown.entries[i] = cohort->entries[i];
        if (compare_names(shown.entries[i].report.seed, arena_printf(&scratch, "%d", DEFAULT_SEED)) != 0)
            shown.entries[i].report.seed = NULL;
    }
    write_cohort(out, &shown, false);
}
