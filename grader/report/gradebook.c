/* The gradebook: one row a student, under the headings that the platform's importer insists on. */
#include "report/formats.h"
#include "report/quote.h"

static const struct {
    const char *identity; /* a platform insists on its third heading, but lets the cells stay empty */
    const char *id_prefix;
    const char *total;
} layouts[PLATFORM_COUNT] = {
    [PLATFORM_NONE] = {"student,id,name", "", "total"},
    [PLATFORM_CANVAS] = {"Student,ID,Section", "", "total"},
    [PLATFORM_MOODLE] = {"Full name,Identifier,Last modified (grade)", "Participant ", "Grade"},
};

static void add_word(Buffer *list, const char *word) { buffer_printf(list, "%s%s", list->size ? " " : "", word); }

static void write_scores(Buffer *out, const Cohort *cohort, const char *student) {
    SCOPED_BUFFER late = {0};
    SCOPED_BUFFER missing = {0};
    for (size_t i = 0; i < cohort->problem_count; i++) {
        const CohortEntry *entry = cohort_entry(cohort, student, cohort->problems[i]);
        if (!entry || entry->late)
            add_word(entry ? &late : &missing, cohort->problems[i]);
        if (!entry || entry->report.verdict != VERDICT_IE)
            buffer_printf(out, "%d", entry ? entry->report.score : 0);
        buffer_putc(out, ',');
    }
    int total = 0;
    if (cohort_total(cohort, student, &total))
        buffer_printf(out, "%d", total);
    buffer_printf(out, ",%zu,", cohort->problem_count * MAX_SCORE);
    quote_csv(out, buffer_view(&late).data);
    buffer_putc(out, ',');
    quote_csv(out, buffer_view(&missing).data);
    buffer_putc(out, '\n');
}

/* Canvas takes each column for an assignment. This row gives their points, and marks those that are none. */
static void write_points_possible(Buffer *out, const Cohort *cohort) {
    buffer_puts(out, "Points Possible,,,");
    for (size_t i = 0; i < cohort->problem_count; i++)
        buffer_printf(out, "%d,", MAX_SCORE);
    buffer_printf(out, "%zu,(read only),(read only),(read only)\n", cohort->problem_count * MAX_SCORE);
}

void cohort_to_gradebook(const Cohort *cohort, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    buffer_printf(out, "%s,", layouts[cohort->platform].identity);
    for (size_t i = 0; i < cohort->problem_count; i++) {
        quote_csv(out, cohort->problems[i]);
        buffer_putc(out, ',');
    }
    buffer_printf(out, "%s,max_total,late,missing\n", layouts[cohort->platform].total);
    if (cohort->platform == PLATFORM_CANVAS)
        write_points_possible(out, cohort);
    for (size_t i = 0; i < cohort->student_count; i++) {
        const Student *student = &cohort->students[i];
        bool is_plain = cohort->platform == PLATFORM_NONE;
        quote_csv(out, !is_plain && student->roster_name ? student->roster_name : student->name);
        buffer_putc(out, ',');
        if (student->id)
            quote_csv(out, arena_printf(&scratch, "%s%s", layouts[cohort->platform].id_prefix, student->id));
        buffer_putc(out, ',');
        quote_csv(out, is_plain ? student->roster_name : NULL);
        buffer_putc(out, ',');
        write_scores(out, cohort, student->name);
    }
}
