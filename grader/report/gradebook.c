/* The gradebook: one row a student, under the headings that the platform's importer insists on. */
#include "report/formats.h"
#include "report/grades.h"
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

/* What the figures of a row do not tell. */
static const char *notes_on(const Cohort *cohort, const char *student, Arena *arena) {
    Buffer notes = {0};
    for (size_t i = 0; i < cohort->problem_count; i++) {
        const char *problem = cohort->problems[i];
        const CohortEntry *entry = cohort_entry(cohort, student, problem);
        Grade grade;
        cohort_grade(cohort, student, problem, &grade);
        bool is_late = entry && entry->late && cohort->assignment;
        const char *const remarks[] = {
            entry && entry->is_waiting ? "waiting for a verdict" : NULL,
            entry && !entry->is_waiting && report_is_partial(&entry->report) ? "partial" : NULL,
            is_late && grade.lateness.days > 0 ? cohort_late_mark(cohort, entry, arena) : NULL,
            is_late && grade.lateness.days == 0 && !grade.lateness.is_after_close
                ? "late by an unknown time, nothing deducted"
                : NULL,
            grade.lateness.is_after_close ? "after the close" : NULL,
            grade.is_overridden ? "override" : NULL,
        };
        for (size_t j = 0; j < COUNT_OF(remarks); j++)
            if (remarks[j])
                buffer_printf(&notes, "%s%s: %s", notes.size ? "; " : "", problem, remarks[j]);
    }
    return buffer_finish(&notes, arena).data;
}

static bool needs_notes(const Cohort *cohort) {
    for (size_t i = 0; i < cohort->student_count; i++) {
        SCOPED_ARENA scratch = {0};
        if (*notes_on(cohort, cohort->students[i].name, &scratch))
            return true;
    }
    return false;
}

static void write_scores(Buffer *out, const Cohort *cohort, const char *student, Arena *arena) {
    SCOPED_BUFFER late = {0};
    SCOPED_BUFFER missing = {0};
    for (size_t i = 0; i < cohort->problem_count; i++) {
        const CohortEntry *entry = cohort_entry(cohort, student, cohort->problems[i]);
        Grade grade;
        if (!entry || entry->late)
            add_word(entry ? &late : &missing, cohort->problems[i]);
        if (cohort_grade(cohort, student, cohort->problems[i], &grade))
            buffer_puts(out, points_text(grade.points, arena));
        buffer_putc(out, ',');
    }
    double total = 0;
    if (cohort_total(cohort, student, &total))
        buffer_puts(out, points_text(cohort_scaled(cohort, total), arena));
    buffer_printf(out, ",%s,", points_text(cohort_scaled(cohort, cohort_max_total(cohort)), arena));
    quote_csv(out, buffer_view(&late).data);
    buffer_putc(out, ',');
    quote_csv(out, buffer_view(&missing).data);
}

/* Canvas takes each column for an assignment. This row gives their points, and marks those that are none. */
static void write_points_possible(Buffer *out, const Cohort *cohort, bool has_notes) {
    SCOPED_ARENA scratch = {0};
    buffer_puts(out, "Points Possible,,,");
    for (size_t i = 0; i < cohort->problem_count; i++)
        buffer_printf(out, "%s,", points_text(cohort_max_points(cohort, cohort->problems[i]), &scratch));
    buffer_printf(out, "%s,(read only),(read only),(read only)%s\n", points_text(cohort_max_total(cohort), &scratch),
                  has_notes ? ",(read only)" : "");
}

static void write_gradebook(const Cohort *cohort, Buffer *out) {
    bool has_notes = needs_notes(cohort);
    buffer_printf(out, "%s,", layouts[cohort->platform].identity);
    for (size_t i = 0; i < cohort->problem_count; i++) {
        quote_csv(out, cohort->problems[i]);
        buffer_putc(out, ',');
    }
    buffer_printf(out, "%s,max_total,late,missing%s\n", layouts[cohort->platform].total, has_notes ? ",notes" : "");
    if (cohort->platform == PLATFORM_CANVAS)
        write_points_possible(out, cohort, has_notes);
    for (size_t i = 0; i < cohort->student_count; i++) {
        SCOPED_ARENA scratch = {0};
        const Student *student = &cohort->students[i];
        bool is_plain = cohort->platform == PLATFORM_NONE;
        quote_csv(out, !is_plain && student->roster_name ? student->roster_name : student->name);
        buffer_putc(out, ',');
        if (student->id)
            quote_csv(out, arena_printf(&scratch, "%s%s", layouts[cohort->platform].id_prefix, student->id));
        buffer_putc(out, ',');
        quote_csv(out, is_plain ? student->roster_name : NULL);
        buffer_putc(out, ',');
        write_scores(out, cohort, student->name, &scratch);
        if (has_notes) {
            buffer_putc(out, ',');
            quote_csv(out, notes_on(cohort, student->name, &scratch));
        }
        buffer_putc(out, '\n');
    }
}

/* Without the mark Excel reads a legacy encoding. Both importers drop it, but a script may not. */
void cohort_to_gradebook_with_bom(const Cohort *cohort, Buffer *out) {
    SCOPED_BUFFER book = {0};
    write_gradebook(cohort, &book);
    bool is_ascii = true;
    for (size_t i = 0; i < book.size; i++)
        is_ascii &= (unsigned char)book.data[i] < 0x80;
    buffer_printf(out, "%s%s", is_ascii ? "" : "\xef\xbb\xbf", book.data);
}

void cohort_to_gradebook(const Cohort *cohort, Buffer *out) {
    (cohort->assignment ? cohort_to_gradebook_with_bom : write_gradebook)(cohort, out);
}
