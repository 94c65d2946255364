#include "report/cohort.h"

#include <stdlib.h>
#include <string.h>

int compare_names(const char *left, const char *right) { return strcmp(left ? left : "", right ? right : ""); }

static int compare_texts(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static int compare_students(const void *left, const void *right) {
    return strcmp(((const Student *)left)->name, ((const Student *)right)->name);
}

static int compare_entries(const void *left_entry, const void *right_entry) {
    const Report *left = &((const CohortEntry *)left_entry)->report;
    const Report *right = &((const CohortEntry *)right_entry)->report;
    int order = compare_names(left->student, right->student);
    return order ? order : strcmp(left->problem, right->problem);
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
    sort(cohort->entries, cohort->entry_count, sizeof(CohortEntry), compare_entries);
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

bool cohort_total(const Cohort *cohort, const char *student, int *total) {
    *total = 0;
    for (size_t i = 0; i < cohort->problem_count; i++) {
        const CohortEntry *entry = cohort_entry(cohort, student, cohort->problems[i]);
        if (entry && entry->report.verdict == VERDICT_IE)
            return false;
        *total += entry ? entry->report.score : 0;
    }
    return true;
}
