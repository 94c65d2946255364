#include "report/grades.h"

#include "base/buffer.h"
#include "base/timestamp.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const Assignment NO_ASSIGNMENT = {0};
static const AssignedProblem UNASSIGNED_PROBLEM = {.points = MAX_SCORE};

static const Assignment *assignment_of(const Cohort *cohort) {
    return cohort->assignment ? cohort->assignment : &NO_ASSIGNMENT;
}

static const AssignedProblem *assigned(const Cohort *cohort, const char *problem) {
    const AssignedProblem *found = assignment_problem(assignment_of(cohort), problem);
    return found ? found : &UNASSIGNED_PROBLEM;
}

const StudentTerms *cohort_terms(const Cohort *cohort, const char *student) {
    const Student *known = cohort_student(cohort, student);
    return assignment_student(assignment_of(cohort), known && known->terms_name ? known->terms_name : student);
}

Lateness cohort_lateness(const Cohort *cohort, const CohortEntry *entry) {
    return assignment_lateness(assignment_of(cohort), cohort_terms(cohort, entry->report.student), entry->timing);
}

bool entry_has_score(const CohortEntry *entry) { return !entry->is_waiting && entry->report.verdict != VERDICT_IE; }

static Grade grade_attempts(const Cohort *cohort, const CohortEntry *entries, size_t count, int unknown_score) {
    SCOPED_ARENA scratch = {0};
    ScoredAttempt *attempts = ARENA_NEW(&scratch, ScoredAttempt, count);
    for (size_t i = 0; i < count; i++)
        attempts[i] =
            (ScoredAttempt){entry_has_score(&entries[i]) ? entries[i].report.score : unknown_score, entries[i].timing};
    /* An override would hide which attempt is worth most. */
    const StudentTerms *terms = cohort_terms(cohort, entries->report.student);
    StudentTerms deadlines = terms ? *terms : (StudentTerms){0};
    deadlines.override_count = 0;
    return assignment_grade(assignment_of(cohort), assigned(cohort, entries->report.problem), &deadlines, attempts,
                            count);
}

/* An attempt without a score stands for them all if it may yet turn out the best. */
static size_t counting_attempt(const Cohort *cohort, const CohortEntry *entries, size_t count) {
    Grade at_worst = grade_attempts(cohort, entries, count, 0);
    Grade at_best = grade_attempts(cohort, entries, count, MAX_SCORE);
    return at_best.points > at_worst.points ? at_best.attempt : at_worst.attempt;
}

static int compare_fingerprints(const void *left_entry, const void *right_entry) {
    const CohortEntry *left = *(const CohortEntry *const *)left_entry;
    const CohortEntry *right = *(const CohortEntry *const *)right_entry;
    int order = strcmp(left->report.problem, right->report.problem);
    order = order ? order : strcmp(left->fingerprint, right->fingerprint);
    return order ? order : compare_names(left->report.student, right->report.student);
}

static int compare_copies(const void *left_copies, const void *right_copies) {
    const Copies *left = left_copies;
    const Copies *right = right_copies;
    int order = strcmp(left->problem, right->problem);
    return order ? order : compare_names(left->students.items[0], right->students.items[0]);
}

static void find_copies(Cohort *cohort, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    const CohortEntry **entries = ARENA_NEW(&scratch, const CohortEntry *, cohort->entry_count + 1);
    size_t count = 0;
    for (size_t i = 0; i < cohort->entry_count; i++)
        if (cohort->entries[i].fingerprint)
            entries[count++] = &cohort->entries[i];
    qsort(entries, count, sizeof(const CohortEntry *), compare_fingerprints);
    cohort->copies = NULL;
    cohort->copies_count = 0;
    for (size_t first = 0, end = 0; first < count; first = end) {
        Copies copies = {.problem = entries[first]->report.problem};
        while (end < count && strcmp(entries[end]->report.problem, copies.problem) == 0 &&
               strcmp(entries[end]->fingerprint, entries[first]->fingerprint) == 0)
            end++;
        if (end - first == 1)
            continue;
        for (size_t i = first; i < end; i++)
            *ARENA_PUSH(arena, copies.students.items, copies.students.count) = entries[i]->report.student;
        *ARENA_PUSH(arena, cohort->copies, cohort->copies_count) = copies;
    }
    if (cohort->copies_count > 0)
        qsort(cohort->copies, cohort->copies_count, sizeof(Copies), compare_copies);
}

void cohort_apply_assignment(Cohort *cohort, Arena *arena) {
    for (size_t i = 0; i < assignment_of(cohort)->problem_count; i++)
        cohort_add_problem(cohort, cohort->assignment->problems[i].id, arena);
    for (size_t i = 0; i < cohort->other_attempt_count; i++)
        *ARENA_PUSH(arena, cohort->entries, cohort->entry_count) = cohort->other_attempts[i];
    cohort->other_attempts = NULL;
    cohort->other_attempt_count = 0;
    cohort_sort(cohort);

    CohortEntry *entries = cohort->entries;
    size_t kept = 0;
    for (size_t first = 0, end = 0; first < cohort->entry_count; first = end) {
        for (; end < cohort->entry_count && compare_work(&entries[first], &entries[end]) == 0; end++)
            entries[end].late = cohort_lateness(cohort, &entries[end]).is_late;
        size_t counting = first + counting_attempt(cohort, entries + first, end - first);
        for (size_t i = first; i < end; i++)
            if (i != counting)
                *ARENA_PUSH(arena, cohort->other_attempts, cohort->other_attempt_count) = entries[i];
        entries[kept++] = entries[counting];
    }
    cohort->entry_count = kept;
    find_copies(cohort, arena);
}

bool cohort_grade(const Cohort *cohort, const char *student, const char *problem, Grade *grade) {
    const CohortEntry *entry = cohort_entry(cohort, student, problem);
    ScoredAttempt attempt = {0};
    if (entry)
        attempt = (ScoredAttempt){entry_has_score(entry) ? entry->report.score : 0, entry->timing};
    *grade = assignment_grade(assignment_of(cohort), assigned(cohort, problem), cohort_terms(cohort, student), &attempt,
                              entry ? 1 : 0);
    return !entry || entry_has_score(entry) || grade->is_overridden;
}

bool cohort_total(const Cohort *cohort, const char *student, double *total) {
    *total = 0;
    for (size_t i = 0; i < cohort->problem_count; i++) {
        Grade grade;
        if (!cohort_grade(cohort, student, cohort->problems[i], &grade))
            return false;
        *total = points_rounded(*total + grade.points);
    }
    return true;
}

double cohort_max_points(const Cohort *cohort, const char *problem) { return assigned(cohort, problem)->points; }

double cohort_max_total(const Cohort *cohort) {
    double total = 0;
    for (size_t i = 0; i < cohort->problem_count; i++)
        total += cohort_max_points(cohort, cohort->problems[i]);
    return points_rounded(total);
}

double cohort_scaled(const Cohort *cohort, double total) {
    double most = cohort_max_total(cohort);
    return cohort->max_grade > 0 && most > 0 ? points_rounded(total * cohort->max_grade / most) : total;
}

const char *points_text(double points, Arena *arena) { return arena_printf(arena, "%.12g", points_rounded(points)); }

const char *cohort_late_mark(const Cohort *cohort, const CohortEntry *entry, Arena *arena) {
    Lateness lateness = cohort_lateness(cohort, entry);
    if (lateness.days == 0)
        return lateness.is_late ? "late" : NULL;
    return arena_printf(arena, "%" PRId64 " day%s late", lateness.days, lateness.days == 1 ? "" : "s");
}

static void explain_lateness(Buffer *out, const Cohort *cohort, const CohortEntry *entry, Lateness lateness) {
    SCOPED_ARENA scratch = {0};
    const StudentTerms *terms = cohort_terms(cohort, entry->report.student);
    if (entry->commit)
        buffer_printf(out, " This is commit %.12s, dated %s.", entry->commit,
                      timestamp_utc(entry->timing.ms / 1000, &scratch));
    if (terms && terms->due_ms != NO_TIME)
        buffer_printf(out, " With the extension it was due at %s.", timestamp_utc(terms->due_ms / 1000, &scratch));
    if (!lateness.is_late)
        return;
    if (lateness.is_after_close)
        buffer_printf(out, " It is %s and came after the close, so it earns nothing.",
                      cohort_late_mark(cohort, entry, &scratch));
    else if (lateness.days == 0)
        buffer_puts(out, " It is marked late, but by how much is not known, so nothing is deducted.");
    else
        buffer_printf(out, " It is %s, which costs %g%%.", cohort_late_mark(cohort, entry, &scratch),
                      lateness.percent_off);
}

const char *cohort_explain_grade(const Cohort *cohort, const char *student, const char *problem, Arena *arena) {
    const CohortEntry *entry = cohort_entry(cohort, student, problem);
    Grade grade;
    bool has_grade = cohort_grade(cohort, student, problem, &grade);
    Buffer text = {0};
    if (has_grade)
        buffer_printf(&text, "%s of %s points. ", points_text(grade.points, arena),
                      points_text(grade.max_points, arena));
    if (!entry) {
        buffer_puts(&text, "Nothing was handed in.");
    } else if (!entry_has_score(entry)) {
        buffer_puts(&text, "The grader has given it no score.");
    } else {
        buffer_printf(&text, "The score of %d/%d is worth %s.", entry->report.score, MAX_SCORE,
                      points_text(grade.earned, arena));
        explain_lateness(&text, cohort, entry, grade.lateness);
    }
    if (grade.is_overridden)
        buffer_printf(&text, " The teacher's override sets the points to %s.", points_text(grade.points, arena));
    return buffer_finish(&text, arena).data;
}
