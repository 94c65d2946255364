#include "batch/feedback.h"

#include "base/file.h"
#include "base/hash.h"
#include "report/formats.h"
#include "report/quote.h"
#include "report/text.h"

#include <string.h>

enum { LONGEST_STEM_BYTES = 200 };

/* A name that had to be changed ends in a digest of the real one, so that no two students share a file. */
static const char *file_name(const char *student, Arena *arena) {
    size_t length = strnlen(student, LONGEST_STEM_BYTES);
    while (length > 0 && (student[length] & 0xc0) == 0x80)
        length--;
    char *stem = arena_copy(arena, student, length);
    for (char *at = stem; *at; at++)
        if ((unsigned char)*at < ' ' || strchr("/\\:*?\"<>|", *at) || (at == stem && *at == '.'))
            *at = '_';
    if (strcmp(stem, student) == 0)
        return arena_printf(arena, "%s.txt", stem);
    return arena_printf(arena, "%s-%.8s.txt", stem, hash_of(bytes_of(student)).hex);
}

static void write_student(Buffer *out, const Cohort *cohort, const Student *student, Arena *arena) {
    int total = 0;
    buffer_puts(out, quote_line(student->roster_name ? student->roster_name : student->name, arena));
    if (cohort_total(cohort, student->name, &total))
        buffer_printf(out, ": %d/%zu", total, cohort->problem_count * MAX_SCORE);
    buffer_puts(out, "\n\n");
    for (size_t i = 0; i < cohort->problem_count; i++) {
        const CohortEntry *entry = cohort_entry(cohort, student->name, cohort->problems[i]);
        buffer_printf(out, "== %s%s\n\n", quote_line(cohort->problems[i], arena),
                      entry && entry->late ? " (late)" : "");
        if (entry)
            report_to_text(&entry->report, false, out);
        else
            buffer_puts(out, "Missing: no file was found for this problem.\n");
        buffer_putc(out, '\n');
    }
    unplaced_to_text(cohort, student->name, out);
}

bool feedback_write(const Cohort *cohort, const char *folder, Error *error) {
    for (size_t i = 0; i < cohort->student_count; i++) {
        SCOPED_ARENA scratch = {0};
        SCOPED_BUFFER text = {0};
        write_student(&text, cohort, &cohort->students[i], &scratch);
        const char *path = path_join(&scratch, folder, file_name(cohort->students[i].name, &scratch));
        if (!file_replace(path, buffer_view(&text), error))
            return false;
    }
    return true;
}
