/* CSV with one row for each piece of work. */
#include "report/formats.h"
#include "report/grades.h"
#include "report/quote.h"

#include <inttypes.h>
#include <string.h>

static void write_cell(Buffer *out, const char *text) {
    quote_csv(out, text);
    buffer_putc(out, ',');
}

static void write_id(Buffer *out, const Cohort *cohort, const char *name) {
    const Student *student = cohort_student(cohort, name);
    write_cell(out, student ? student->id : NULL);
}

static void end_row(Buffer *out, const Cohort *cohort, const char *student, const char *problem) {
    SCOPED_ARENA scratch = {0};
    Grade grade;
    if (cohort->assignment) {
        bool has_grade = cohort_grade(cohort, student, problem, &grade);
        bool is_unknown = grade.lateness.is_late && grade.lateness.days == 0;
        buffer_printf(out, ",%s,%s,%s", has_grade ? points_text(grade.points, &scratch) : "",
                      points_text(grade.max_points, &scratch),
                      is_unknown ? "" : arena_printf(&scratch, "%" PRId64, grade.lateness.days));
    }
    buffer_putc(out, '\n');
}

static void write_entry(Buffer *out, const Cohort *cohort, const CohortEntry *entry) {
    SCOPED_ARENA scratch = {0};
    const Report *report = &entry->report;
    write_cell(out, report->student);
    write_cell(out, report->problem);
    write_cell(out, verdict_code(report->verdict));
    if (report->verdict != VERDICT_IE)
        buffer_printf(out, "%d", report->score);
    buffer_printf(out, ",%d,", MAX_SCORE);
    write_id(out, cohort, report->student);
    write_cell(out, entry->late ? "late" : NULL);
    write_cell(out, report->submission);
    const char *message = report->failure ? report->failure->message : "";
    if (report_is_partial(report))
        message = arena_printf(&scratch, "(partial) %s%s%s", message, *message && report->partial ? " " : "",
                               report->partial ? report->partial : "");
    quote_csv(out, message);
    end_row(out, cohort, report->student, report->problem);
}

static void write_missing(Buffer *out, const Cohort *cohort, const Missing *missing) {
    write_cell(out, missing->student);
    write_cell(out, missing->problem);
    buffer_printf(out, "missing,0,%d,", MAX_SCORE);
    write_id(out, cohort, missing->student);
    buffer_puts(out, ",,");
    quote_csv(out, missing->reason);
    end_row(out, cohort, missing->student, missing->problem);
}

static bool comes_before(const Missing *missing, const Report *report) {
    int order = compare_names(missing->student, report->student);
    return (order ? order : strcmp(missing->problem, report->problem)) < 0;
}

void cohort_to_csv(const Cohort *cohort, Buffer *out) {
    buffer_puts(out, "student,problem,verdict,score,max_score,id,late,submission,message");
    buffer_puts(out, cohort->assignment ? ",points,max_points,days_late\n" : "\n");
    size_t next = 0;
    for (size_t i = 0; i < cohort->entry_count; i++) {
        while (next < cohort->missing_count && comes_before(&cohort->missing[next], &cohort->entries[i].report))
            write_missing(out, cohort, &cohort->missing[next++]);
        write_entry(out, cohort, &cohort->entries[i]);
    }
    while (next < cohort->missing_count)
        write_missing(out, cohort, &cohort->missing[next++]);
}
