/* One self-contained page, with no script. */
#include "base/file.h"
#include "base/text.h"
#include "report/formats.h"
#include "report/grades.h"
#include "report/quote.h"
#include "report/tally.h"
#include "report/text.h"

#include <string.h>

static const char page_head[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
    "<style>\n"
    ":root { color-scheme: light dark; --good: #116329; --bad: #b3261e; --line: #d0d7de; --soft: #f6f8fa }\n"
    "@media (prefers-color-scheme: dark) {\n"
    "  :root { --good: #56d364; --bad: #ff8a80; --line: #3d444d; --soft: #1c2128 }\n}\n"
    "body { font: 16px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem }\n"
    "h2 { margin-top: 2rem }\n"
    "table { border-collapse: collapse; display: block; overflow-x: auto; font-variant-numeric: tabular-nums }\n"
    "th, td { padding: .3rem 1.5rem .3rem 0; border-bottom: 1px solid var(--line); text-align: left }\n"
    "tbody th { font-weight: normal }\n"
    "pre { background: var(--soft); padding: 1rem; border-radius: 6px; font-size: 14px }\n"
    "pre { white-space: pre-wrap; overflow-wrap: anywhere; scroll-margin-top: 3rem }\n"
    "h3 { font-size: 1rem; margin-bottom: 0 }\n"
    "pre b { color: GrayText; font-weight: normal; user-select: none }\n"
    "summary { cursor: pointer; padding: .15rem 0 }\n"
    "meter { width: 8rem; margin-right: .5rem }\n"
    ".good { color: var(--good) }\n.bad { color: var(--bad) }\n"
    "</style>\n";

static const char *tone(Verdict verdict) { return verdict == VERDICT_AC ? "good" : "bad"; }

static void write_element(Buffer *out, const char *element, const char *text) {
    buffer_printf(out, "<%s>", element);
    quote_markup_line(out, text);
    buffer_printf(out, "</%s>", element);
}

static void write_code_cell(Buffer *out, const char *text) {
    buffer_puts(out, "<td>");
    write_element(out, "code", text);
    buffer_puts(out, "</td>");
}

static void open_table(Buffer *out, const char *title, const char *const *headings, size_t count) {
    buffer_printf(out, "<h2>%s</h2>\n<table>\n<thead><tr>", title);
    for (size_t i = 0; i < count; i++)
        write_element(out, "th", headings[i]);
    buffer_puts(out, "</tr></thead>\n<tbody>\n");
}

static void close_table(Buffer *out) { buffer_puts(out, "</tbody>\n</table>\n"); }

static void write_problems(Buffer *out, const Cohort *cohort) {
    static const char *const headings[] = {"Problem", "Judged", "Mean score", "Verdicts"};
    open_table(out, "Scores by problem", headings, COUNT_OF(headings));
    for (size_t i = 0; i < cohort->problem_count; i++) {
        ProblemTally tally = tally_problem(cohort, cohort->problems[i]);
        buffer_puts(out, "<tr>");
        write_element(out, "th", tally.problem);
        buffer_printf(out,
                      "<td>%zu</td><td><meter aria-hidden=\"true\" max=\"%d\" value=\"%.1f\"></meter>%.1f</td><td>",
                      tally.judged, MAX_SCORE, tally.mean_score, tally.mean_score);
        const char *separator = "";
        for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++) {
            if (tally.verdicts[verdict] == 0)
                continue;
            buffer_printf(out, "%s%zu <abbr class=\"%s\" title=\"%s\">%s</abbr>", separator, tally.verdicts[verdict],
                          tone(verdict), verdict_title(verdict), verdict_code(verdict));
            separator = ", ";
        }
        buffer_puts(out, "</td></tr>\n");
    }
    close_table(out);
}

static void write_counterexamples(Buffer *out, const Cohort *cohort) {
    static const char *const headings[] = {"Students", "Problem", "Input", "Expected"};
    SCOPED_ARENA scratch = {0};
    size_t count = 0;
    const CommonCounterexample *common = tally_counterexamples(cohort, &scratch, &count);
    if (count == 0)
        return;
    open_table(out, "Commonest counterexamples", headings, COUNT_OF(headings));
    for (size_t i = 0; i < count; i++) {
        buffer_printf(out, "<tr><td>%zu</td>", common[i].students);
        write_element(out, "td", common[i].problem);
        write_code_cell(out, report_brief(common[i].example->input_text, &scratch));
        write_code_cell(out, report_brief(common[i].example->expected, &scratch));
        buffer_puts(out, "</tr>\n");
    }
    close_table(out);
}

static void write_score_cell(Buffer *out, const Cohort *cohort, const char *student, const char *problem) {
    SCOPED_ARENA scratch = {0};
    const CohortEntry *entry = cohort_entry(cohort, student, problem);
    const char *cell = tally_cell(cohort, student, problem, &scratch);
    if (entry)
        buffer_printf(out, "<td><a class=\"%s\" href=\"#report-%td\">%s</a></td>", tone(entry->report.verdict),
                      entry - cohort->entries, cell);
    else
        write_element(out, "td", cell);
}

static const char *full_name(const Cohort *cohort, const char *name, Arena *arena) {
    const Student *student = cohort_student(cohort, name);
    if (!student || !student->roster_name || strcmp(student->roster_name, name) == 0)
        return name;
    return arena_printf(arena, "%s (%s)", student->roster_name, name);
}

static void write_students(Buffer *out, const Cohort *cohort) {
    SCOPED_ARENA scratch = {0};
    const char **headings = ARENA_NEW(&scratch, const char *, cohort->problem_count + 2);
    headings[0] = "Student";
    for (size_t i = 0; i < cohort->problem_count; i++)
        headings[i + 1] = cohort->problems[i];
    headings[cohort->problem_count + 1] = "Total";
    open_table(out, "Students", headings, cohort->problem_count + 2);
    for (size_t i = 0; i < cohort->student_count; i++) {
        const char *student = cohort->students[i].name;
        buffer_puts(out, "<tr>");
        write_element(out, "th", full_name(cohort, student, &scratch));
        for (size_t j = 0; j < cohort->problem_count; j++)
            write_score_cell(out, cohort, student, cohort->problems[j]);
        write_element(out, "td", tally_total(cohort, student, &scratch));
        buffer_puts(out, "</tr>\n");
    }
    close_table(out);
}

static void write_unplaced(Buffer *out, const Cohort *cohort) {
    static const char *const headings[] = {"File", "Reason"};
    if (cohort->unplaced_count == 0)
        return;
    open_table(out, "Files not judged", headings, COUNT_OF(headings));
    for (size_t i = 0; i < cohort->unplaced_count; i++) {
        buffer_puts(out, "<tr>");
        write_code_cell(out, cohort->unplaced[i].path);
        write_element(out, "td", cohort->unplaced[i].reason);
        buffer_puts(out, "</tr>\n");
    }
    close_table(out);
}

static void write_copies(Buffer *out, const Cohort *cohort) {
    static const char *const headings[] = {"Problem", "Students"};
    SCOPED_ARENA scratch = {0};
    if (cohort->copies_count == 0)
        return;
    open_table(out, COPIES_HEADING, headings, COUNT_OF(headings));
    for (size_t i = 0; i < cohort->copies_count; i++) {
        const Copies *copies = &cohort->copies[i];
        buffer_puts(out, "<tr>");
        write_element(out, "th", copies->problem);
        buffer_puts(out, "<td>");
        for (size_t j = 0; j < copies->students.count; j++) {
            const char *student = copies->students.items[j];
            buffer_printf(out, "%s<a href=\"#report-%td\">", j ? ", " : "",
                          cohort_entry(cohort, student, copies->problem) - cohort->entries);
            quote_markup_line(out, full_name(cohort, student, &scratch));
            buffer_puts(out, "</a>");
        }
        buffer_puts(out, "</td></tr>\n");
    }
    close_table(out);
}

static void write_source(Buffer *out, const JudgedFile *file, int marked_line) {
    SCOPED_ARENA scratch = {0};
    char *rest = arena_strdup(&scratch, file->text);
    write_element(out, "h3", file->name);
    buffer_puts(out, "\n<pre>");
    for (int number = 1; rest && *rest; number++) {
        buffer_printf(out, "<b>%4d  </b>%s", number, number == marked_line ? "<mark>" : "");
        quote_markup_block(out, strsep(&rest, "\n"));
        buffer_puts(out, number == marked_line ? "</mark>\n" : "\n");
    }
    buffer_puts(out, "</pre>\n");
}

static void write_sources(Buffer *out, const CohortEntry *entry) {
    const char *faulty = report_faulty_file(&entry->report);
    for (size_t i = 0; i < entry->file_count && !entry->report.is_for_exam; i++) {
        bool is_faulty = faulty ? strcmp(path_name(faulty), entry->files[i].name) == 0 : i == 0;
        write_source(out, &entry->files[i], is_faulty ? report_faulty_line(&entry->report) : 0);
    }
}

/* The anchor is inside the folded part, so that a browser unfolds it when a link leads there. */
static void write_report(Buffer *out, const Cohort *cohort, size_t index) {
    SCOPED_ARENA scratch = {0};
    const Report *report = &cohort->entries[index].report;
    buffer_printf(out, "<details%s><summary>", cohort->student_count <= 1 ? " open" : "");
    quote_markup_line(out, report->student ? full_name(cohort, report->student, &scratch) : report->submission);
    buffer_puts(out, ", ");
    quote_markup_line(out, report->problem);
    buffer_printf(out, ": <span class=\"%s\">%s</span></summary>\n<pre id=\"report-%zu\">", tone(report->verdict),
                  report_headline(report, &scratch), index);
    SCOPED_BUFFER details = {0};
    report_to_text(report, false, &details);
    entry_fix_to_text(&cohort->entries[index], &details);
    quote_markup_block(out, buffer_view(&details).data);
    buffer_puts(out, "</pre>\n");
    if (cohort->assignment)
        write_element(out, "p", cohort_explain_grade(cohort, report->student, report->problem, &scratch));
    write_sources(out, &cohort->entries[index]);
    buffer_puts(out, "</details>\n");
}

static const char *page_title(const Cohort *cohort, Arena *arena) {
    if (!cohort->single || cohort->entry_count == 0)
        return tally_headline(cohort, arena);
    const Report *report = &cohort->entries[0].report;
    return arena_printf(arena, "%s: %s", report->problem, report_headline(report, arena));
}

void cohort_to_html(const Cohort *cohort, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    const char *title = page_title(cohort, &scratch);
    buffer_puts(out, page_head);
    write_element(out, "title", title);
    buffer_puts(out, "\n</head>\n<body>\n<main>\n");
    write_element(out, "h1", title);
    buffer_putc(out, '\n');
    if (!cohort->single) {
        write_problems(out, cohort);
        write_counterexamples(out, cohort);
        write_students(out, cohort);
        write_copies(out, cohort);
        write_unplaced(out, cohort);
        buffer_puts(out, "<h2>Reports</h2>\n");
    }
    for (size_t i = 0; i < cohort->entry_count; i++)
        write_report(out, cohort, i);
    buffer_puts(out, "</main>\n</body>\n</html>\n");
}
