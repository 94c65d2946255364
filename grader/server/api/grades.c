#include "server/api/grades.h"

#include <string.h>

typedef struct {
    AssignedSubmission *items; /* by user id and problem */
    size_t count;
} AssignedSubmissions;

static AssignmentWork grade_work(const Assignment *assignment, const AssignedProblem *problem,
                                 const StudentTerms *terms, const AssignedSubmission *submissions, size_t count) {
    SCOPED_ARENA scratch = {0};
    AssignmentWork work = {.submissions = submissions, .count = count};
    ScoredAttempt *scored = ARENA_NEW(&scratch, ScoredAttempt, count);
    size_t *places = ARENA_NEW(&scratch, size_t, count), scored_count = 0;
    int best_score = 0;
    for (size_t i = 0; i < count; i++) {
        int score = submissions[i].score;
        work.waiting += score < 0 || submissions[i].is_queued || submissions[i].is_partial;
        if (score < 0)
            continue;
        places[scored_count] = i;
        scored[scored_count++] = (ScoredAttempt){score, {TIMING_SUBMITTED, submissions[i].submitted_at}};
        work.fruitless = score > best_score ? 0 : work.fruitless + 1;
        best_score = score > best_score ? score : best_score;
    }
    work.grade = assignment_grade(assignment, problem, terms, scored, scored_count);
    work.counted = scored_count ? &submissions[places[work.grade.attempt]] : NULL;
    work.is_solved = best_score == MAX_SCORE;
    return work;
}

static size_t first_of_user(AssignedSubmissions all, int64_t user_id) {
    size_t low = 0;
    for (size_t high = all.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (all.items[middle].user_id < user_id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Graded grade_person(const Assignment *assignment, Participant participant, AssignedSubmissions all,
                           Arena *arena) {
    Graded graded = {participant, ARENA_NEW(arena, AssignmentWork, assignment->problem_count), 0};
    size_t own_first = first_of_user(all, participant.user_id), own_end = first_of_user(all, participant.user_id + 1);
    for (size_t i = 0; i < assignment->problem_count; i++) {
        const AssignedProblem *problem = &assignment->problems[i];
        size_t first = own_first;
        while (first < own_end && strcmp(all.items[first].problem, problem->id) != 0)
            first++;
        size_t end = first;
        while (end < own_end && strcmp(all.items[end].problem, problem->id) == 0)
            end++;
        graded.work[i] = grade_work(assignment, problem, participant.terms, all.items + first, end - first);
        graded.points = points_rounded(graded.points + graded.work[i].grade.points);
    }
    return graded;
}

bool grades_of_user(Request *request, const StoredAssignment *assignment, Graded *graded) {
    AssignedSubmissions own;
    if (!assigned_submission_list(request_database(request), assignment->id, request->user.id, request->arena,
                                  &own.items, &own.count, request->error))
        return false;
    *graded = grade_person(&assignment->definition, assignment->user, own, request->arena);
    return true;
}

bool grades_of_all(Request *request, StoredAssignment *assignment, Graded **graded, size_t *count) {
    Participant *people;
    AssignedSubmissions all;
    if (!participants_read(request_database(request), assignment, request->arena, &people, count, request->error) ||
        !assigned_submission_list(request_database(request), assignment->id, 0, request->arena, &all.items, &all.count,
                                  request->error))
        return false;
    *graded = ARENA_NEW(request->arena, Graded, *count);
    for (size_t i = 0; i < *count; i++)
        (*graded)[i] = grade_person(&assignment->definition, people[i], all, request->arena);
    return true;
}

cJSON *work_to_json(const AssignmentWork *work) {
    cJSON *json = cJSON_CreateObject();
    json_add_integer(json, "attempts", (int64_t)work->count);
    cJSON_AddNumberToObject(json, "points", work->grade.points);
    if (work->count)
        json_add_integer(json, "last_attempt_at", work->submissions[work->count - 1].submitted_at);
    if (work->waiting)
        json_add_integer(json, "waiting", (int64_t)work->waiting);
    if (work->grade.is_overridden)
        cJSON_AddTrueToObject(json, "overridden");
    if (!work->counted)
        return json;
    json_add_text(json, "verdict", work->counted->verdict);
    json_add_integer(json, "score", work->counted->score);
    json_add_integer(json, "submission", work->counted->id);
    if (work->grade.lateness.is_late)
        cJSON_AddTrueToObject(json, "late");
    return json;
}
