/* GitHub's flavour of Markdown, for job summaries and comments. */
#include "base/text.h"
#include "report/formats.h"
#include "report/quote.h"
#include "report/tally.h"

/* Starts a cell that holds someone's text. */
static void write_cell(Buffer *out, const char *text) {
    buffer_puts(out, "| ");
    quote_markdown_span(out, text);
    buffer_putc(out, ' ');
}

static void write_groups(Buffer *out, const Report *report) {
    if (report->group_count == 0 || report->verdict == VERDICT_CE)
        return;
    buffer_puts(out, "| Group | Verdict | Tests passed | Score |\n| --- | --- | ---: | ---: |\n");
    for (size_t i = 0; i < report->group_count; i++) {
        const GroupReport *group = &report->groups[i];
        write_cell(out, group->name);
        buffer_printf(out, "| %s | %d/%d | %d/%d |\n", verdict_title(group->verdict), group->passed, group->total,
                      group->score, group->max_score);
    }
    buffer_putc(out, '\n');
}

static void write_report(Buffer *out, const Report *report) {
    SCOPED_ARENA scratch = {0};
    buffer_puts(out, "## ");
    quote_markdown_span(out, report->problem);
    buffer_printf(out, ": %s (%s)\n\n", report_headline(report, &scratch), verdict_code(report->verdict));
    write_groups(out, report);
    quote_markdown_block(out, report_details(report, &scratch));
    buffer_putc(out, '\n');
}

static void write_problems(Buffer *out, const Cohort *cohort) {
    buffer_puts(out, "| Problem | Judged | Accepted | Mean score |\n| --- | ---: | ---: | ---: |\n");
    for (size_t i = 0; i < cohort->problem_count; i++) {
        ProblemTally tally = tally_problem(cohort, cohort->problems[i]);
        write_cell(out, tally.problem);
        buffer_printf(out, "| %zu | %zu | %.1f |\n", tally.judged, tally.verdicts[VERDICT_AC], tally.mean_score);
    }
    buffer_putc(out, '\n');
}

static void write_counterexamples(Buffer *out, const Cohort *cohort) {
    SCOPED_ARENA scratch = {0};
    size_t count = 0;
    const CommonCounterexample *common = tally_counterexamples(cohort, &scratch, &count);
    if (count == 0)
        return;
    buffer_puts(out, "### Commonest counterexamples\n\n| Students | Problem | Input | Expected |\n"
                     "| ---: | --- | --- | --- |\n");
    for (size_t i = 0; i < count; i++) {
        buffer_printf(out, "| %zu ", common[i].students);
        write_cell(out, common[i].problem);
        write_cell(out, report_brief(common[i].example->input_text, &scratch));
        write_cell(out, report_brief(common[i].example->expected, &scratch));
        buffer_puts(out, "|\n");
    }
    buffer_putc(out, '\n');
}

static void write_student(Buffer *out, const Cohort *cohort, const char *student) {
    SCOPED_ARENA scratch = {0};
    write_cell(out, student);
    for (size_t i = 0; i < cohort->problem_count; i++)
        buffer_printf(out, "| %s ", tally_cell(cohort, student, cohort->problems[i], &scratch));
    buffer_printf(out, "| %s |\n", tally_total(cohort, student, &scratch));
}

static void write_copies(Buffer *out, const Cohort *cohort) {
    SCOPED_ARENA scratch = {0};
    if (cohort->copies_count == 0)
        return;
    buffer_puts(out, "### " COPIES_HEADING "\n\n| Problem | Students |\n| --- | --- |\n");
    for (size_t i = 0; i < cohort->copies_count; i++) {
        write_cell(out, cohort->copies[i].problem);
        write_cell(out, text_join(cohort->copies[i].students.items, cohort->copies[i].students.count, &scratch));
        buffer_puts(out, "|\n");
    }
    buffer_putc(out, '\n');
}

static void write_students(Buffer *out, const Cohort *cohort) {
    buffer_puts(out, "### Students\n\n| Student ");
    for (size_t i = 0; i < cohort->problem_count; i++)
        write_cell(out, cohort->problems[i]);
    buffer_puts(out, "| Total |\n| --- ");
    for (size_t i = 0; i < cohort->problem_count; i++)
        buffer_puts(out, "| --- ");
    buffer_puts(out, "| ---: |\n");
    for (size_t i = 0; i < cohort->student_count; i++)
        write_student(out, cohort, cohort->students[i].name);
    buffer_putc(out, '\n');
}

static void write_unplaced(Buffer *out, const Cohort *cohort) {
    if (cohort->unplaced_count == 0)
        return;
    buffer_puts(out, "### Files not judged\n\n| File | Reason |\n| --- | --- |\n");
    for (size_t i = 0; i < cohort->unplaced_count; i++) {
        write_cell(out, cohort->unplaced[i].path);
        write_cell(out, cohort->unplaced[i].reason);
        buffer_puts(out, "|\n");
    }
    buffer_putc(out, '\n');
}

static void write_one_student(Buffer *out, const Cohort *cohort) {
    for (size_t i = 0; i < cohort->entry_count; i++)
        write_report(out, &cohort->entries[i].report);
    for (size_t i = 0; i < cohort->missing_count; i++) {
        buffer_puts(out, "## ");
        quote_markdown_span(out, cohort->missing[i].problem);
        buffer_printf(out, ": Missing, 0/%d\n\n", MAX_SCORE);
        quote_markdown_block(out, cohort->missing[i].reason);
        buffer_putc(out, '\n');
    }
}

void cohort_to_markdown(const Cohort *cohort, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    if (!cohort->single) {
        buffer_printf(out, "## %s\n\n", tally_headline(cohort, &scratch));
        if (cohort->student_count > 1) {
            write_problems(out, cohort);
            write_counterexamples(out, cohort);
        }
        write_students(out, cohort);
        write_copies(out, cohort);
    }
    if (cohort->student_count <= 1)
        write_one_student(out, cohort);
    write_unplaced(out, cohort);
}
