#include "report/cohort.h"

#include "base/file.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { KEPT_SOURCE_BYTES = 64 * 1024 };

int compare_names(const char *left, const char *right) { return strcmp(left ? left : "", right ? right : ""); }

static int compare_texts(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static int compare_students(const void *left, const void *right) {
    return strcmp(((const Student *)left)->name, ((const Student *)right)->name);
}

int compare_work(const CohortEntry *left, const CohortEntry *right) {
    int order = compare_names(left->report.student, right->report.student);
    return order ? order : strcmp(left->report.problem, right->report.problem);
}

static int compare_entries(const void *left, const void *right) { return compare_work(left, right); }

static int compare_attempts(const void *left_entry, const void *right_entry) {
    const CohortEntry *left = left_entry;
    const CohortEntry *right = right_entry;
    int64_t order = compare_work(left, right);
    order = order ? order : left->sequence - right->sequence;
    order = order ? order : left->timing.ms - right->timing.ms;
    return (order > 0) - (order < 0);
}

static int compare_missing(const void *left_missing, const void *right_missing) {
    const Missing *left = left_missing;
    const Missing *right = right_missing;
    int order = compare_names(left->student, right->student);
    return order ? order : strcmp(left->problem, right->problem);
}

static int compare_unplaced(const void *left_unplaced, const void *right_unplaced) {
    const Unplaced *left = left_unplaced;
    const Unplaced *right = right_unplaced;
    int order = strcmp(left->path, right->path);
    return order ? order : strcmp(left->reason, right->reason);
}

Cohort cohort_of_one(const Report *report, Arena *arena) {
    Cohort cohort = {.single = true};
    cohort_add_problem(&cohort, report->problem, arena);
    ARENA_PUSH(arena, cohort.entries, cohort.entry_count)->report = *report;
    return cohort;
}

void cohort_add_problem(Cohort *cohort, const char *problem, Arena *arena) {
    for (size_t i = 0; i < cohort->problem_count; i++)
        if (strcmp(cohort->problems[i], problem) == 0)
            return;
    *ARENA_PUSH(arena, cohort->problems, cohort->problem_count) = problem;
}

/* qsort and bsearch may not be given the NULL of an empty list. */
static void sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
    if (count > 0)
        qsort(items, count, size, compare);
}

void cohort_sort(Cohort *cohort) {
    sort(cohort->problems, cohort->problem_count, sizeof(const char *), compare_texts);
    sort(cohort->students, cohort->student_count, sizeof(Student), compare_students);
    sort(cohort->entries, cohort->entry_count, sizeof(CohortEntry), compare_attempts);
    sort(cohort->other_attempts, cohort->other_attempt_count, sizeof(CohortEntry), compare_attempts);
    sort(cohort->missing, cohort->missing_count, sizeof(Missing), compare_missing);
    sort(cohort->unplaced, cohort->unplaced_count, sizeof(Unplaced), compare_unplaced);
    sort(cohort->ignored, cohort->ignored_count, sizeof(const char *), compare_texts);
}

void cohort_find_missing(Cohort *cohort, Arena *arena) {
    cohort->missing = NULL;
    cohort->missing_count = 0;
    for (size_t i = 0; i < cohort->student_count; i++) {
        for (size_t j = 0; j < cohort->problem_count; j++) {
            Missing missing = {.student = cohort->students[i].name, .problem = cohort->problems[j]};
            if (cohort_entry(cohort, missing.student, missing.problem))
                continue;
            missing.reason = arena_printf(arena, "no file named %s.c was handed in", missing.problem);
            *ARENA_PUSH(arena, cohort->missing, cohort->missing_count) = missing;
        }
    }
}

Student *cohort_student(const Cohort *cohort, const char *name) {
    Student key = {.name = name};
    if (!name || cohort->student_count == 0)
        return NULL;
    return bsearch(&key, cohort->students, cohort->student_count, sizeof key, compare_students);
}

const CohortEntry *cohort_entry(const Cohort *cohort, const char *student, const char *problem) {
    CohortEntry key = {.report = {.student = student, .problem = problem}};
    if (cohort->entry_count == 0)
        return NULL;
    return bsearch(&key, cohort->entries, cohort->entry_count, sizeof key, compare_entries);
}

const CohortEntry *cohort_other_attempts(const Cohort *cohort, const CohortEntry *entry, size_t *count) {
    const CohortEntry *all = cohort->other_attempts;
    const CohortEntry *first =
        all ? bsearch(entry, all, cohort->other_attempt_count, sizeof *all, compare_entries) : NULL;
    while (first && first > all && compare_work(first - 1, entry) == 0)
        first--;
    *count = 0;
    while (first && first + *count < all + cohort->other_attempt_count && compare_work(first + *count, entry) == 0)
        ++*count;
    return first;
}

size_t cohort_partial_count(const Cohort *cohort) {
    size_t count = 0;
    for (size_t i = 0; i < cohort->entry_count; i++)
        count += report_is_partial(&cohort->entries[i].report);
    return count;
}

void entry_add_source(CohortEntry *entry, const Source *source, Arena *arena) {
    for (size_t i = 0; i < source_file_count(source); i++) {
        const Source *file = source_file(source, i);
        if (!file->is_fixed)
            *ARENA_PUSH(arena, entry->files, entry->file_count) =
                (JudgedFile){.name = arena_strdup(arena, path_name(file->name)),
                             .path = arena_strdup(arena, file->name),
                             .text = text_printable(file->text, KEPT_SOURCE_BYTES, arena)};
    }
}

const char *entry_path(const CohortEntry *entry, const char *name) {
    for (size_t i = 0; name && i < entry->file_count; i++)
        if (strcmp(entry->files[i].name, path_name(name)) == 0)
            return entry->files[i].path;
    return name ? name : entry->report.submission;
}

int entry_fix_edits(const CohortEntry *entry) {
    SCOPED_JSON fix = entry->fix_json ? cJSON_Parse(entry->fix_json) : NULL;
    return cJSON_GetArraySize(json_get(fix, "edits"));
}
