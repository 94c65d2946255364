#include "batch/feedback.h"

#include "archive/pack.h"
#include "base/file.h"
#include "batch/name_index.h"
#include "batch/names.h"
#include "report/formats.h"
#include "report/grades.h"
#include "report/quote.h"
#include "report/text.h"
#include "report/wrap.h"

#include <string.h>

static void write_other_attempts(Buffer *out, const Cohort *cohort, const CohortEntry *entry, Arena *arena) {
    size_t count = 0;
    const CohortEntry *others = cohort_other_attempts(cohort, entry, &count);
    for (size_t i = 0; i < count; i++) {
        const CohortEntry *other = &others[i];
        const char *which =
            other->commit ? arena_printf(arena, "commit %.12s", other->commit) : path_name(other->report.submission);
        buffer_printf(out, "%s  %s: %s %d/%d, %s\n", i ? "" : "Attempts that do not count:\n", quote_line(which, arena),
                      verdict_code(other->report.verdict), other->report.score, MAX_SCORE,
                      other->late ? cohort_late_mark(cohort, other, arena) : "on time");
    }
    buffer_puts(out, count > 0 ? "\n" : "");
}

static void write_problem(Buffer *out, const Cohort *cohort, const char *student, const char *problem, Arena *arena) {
    const CohortEntry *entry = cohort_entry(cohort, student, problem);
    buffer_printf(out, "== %s%s\n\n", quote_line(problem, arena), entry && entry->late ? " (late)" : "");
    if (cohort->assignment) {
        wrap_paragraph(out, "", cohort_explain_grade(cohort, student, problem, arena));
        buffer_putc(out, '\n');
    }
    if (!entry) {
        buffer_puts(out, "Missing: no file was found for this problem.\n\n");
        return;
    }
    write_other_attempts(out, cohort, entry, arena);
    Report without_seed = entry->report;
    without_seed.seed = NULL;
    report_to_text(&without_seed, false, out);
    entry_fix_to_text(entry, out);
    buffer_putc(out, '\n');
}

static Bytes student_text(const Cohort *cohort, const Student *student, NameIndex unplaced_by_student, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    Buffer out = {0};
    double total = 0;
    double most = cohort_max_total(cohort);
    buffer_puts(&out, quote_line(student->roster_name ? student->roster_name : student->name, &scratch));
    if (cohort_total(cohort, student->name, &total)) {
        buffer_printf(&out, ": %s/%s", points_text(total, &scratch), points_text(most, &scratch));
        if (cohort_scaled(cohort, most) != most)
            buffer_printf(&out, ", which is %s/%s in the gradebook",
                          points_text(cohort_scaled(cohort, total), &scratch),
                          points_text(cohort_scaled(cohort, most), &scratch));
    }
    buffer_puts(&out, "\n\n");
    for (size_t i = 0; i < cohort->problem_count; i++)
        write_problem(&out, cohort, student->name, cohort->problems[i], &scratch);
    NameIndex own = name_index_find(unplaced_by_student, student->name);
    Unplaced *unplaced = ARENA_NEW(&scratch, Unplaced, own.count + 1);
    for (size_t i = 0; i < own.count; i++)
        unplaced[i] = cohort->unplaced[own.entries[i].holder];
    unplaced_to_text(unplaced, own.count, &out);
    return buffer_finish(&out, arena);
}

static NameIndex index_unplaced(const Cohort *cohort, Arena *arena) {
    NameIndex index = {0};
    for (size_t i = 0; i < cohort->unplaced_count; i++)
        name_index_add(&index, cohort->unplaced[i].student, i, arena);
    name_index_sort(&index);
    return index;
}

static const char *plain_name(const Student *student, Arena *arena) {
    return arena_printf(arena, "%s.txt", name_for_file(student->name, arena));
}

bool feedback_write(const Cohort *cohort, const char *folder, Error *error) {
    SCOPED_ARENA arena = {0};
    NameIndex unplaced = index_unplaced(cohort, &arena);
    for (const Student *student = cohort->students; student < cohort->students + cohort->student_count; student++) {
        SCOPED_ARENA scratch = {0};
        if (!file_replace(path_join(&scratch, folder, plain_name(student, &scratch)),
                          student_text(cohort, student, unplaced, &scratch), error))
            return false;
    }
    return true;
}

/* Both importers split a name at underscores, and go by its numbers. Canvas takes only the number of an upload. */
static const char *name_in_zip(Platform platform, const Student *student, Arena *arena) {
    if (platform == PLATFORM_NONE)
        return plain_name(student, arena);
    char *label = arena_strdup(arena, name_for_file(student->name, arena));
    for (char *underscore = strchr(label, '_'); underscore; underscore = strchr(underscore, '_'))
        *underscore = '-';
    if (!student->id || (platform == PLATFORM_CANVAS && !student->upload))
        return NULL;
    const char *id = name_for_file(student->id, arena);
    if (platform == PLATFORM_MOODLE)
        return arena_printf(arena, "%s_%s_assignsubmission_file_/feedback.txt", label, id);
    bool is_number = !label[strspn(label, "0123456789")];
    return arena_printf(arena, "%s_%s_%s_feedback.txt", is_number ? "student" : label, id,
                        name_for_file(student->upload, arena));
}

bool feedback_write_zip(const Cohort *cohort, const char *path, size_t *left_out, Error *error) {
    SCOPED_ARENA scratch = {0};
    NameIndex unplaced = index_unplaced(cohort, &scratch);
    PackedFile *files = ARENA_NEW(&scratch, PackedFile, cohort->student_count + 1);
    size_t count = 0;
    for (const Student *student = cohort->students; student < cohort->students + cohort->student_count; student++) {
        const char *name = name_in_zip(cohort->platform, student, &scratch);
        if (name)
            files[count++] = (PackedFile){name, student_text(cohort, student, unplaced, &scratch)};
    }
    *left_out = cohort->student_count - count;
    Bytes zip;
    return pack_zip(files, count, &scratch, &zip, error) && file_replace(path, zip, error);
}
