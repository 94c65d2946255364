/* What the owner takes away from an assignment: the gradebook, and the sources that count. */
#include "archive/pack.h"
#include "batch/names.h"
#include "report/formats.h"
#include "report/grades.h"
#include "server/api/access.h"
#include "server/api/api.h"
#include "server/api/grades.h"

#include <string.h>

typedef struct {
    StoredAssignment assignment;
    Graded *people;
    size_t count;
} Results;

static bool read_results(Request *request, Results *results) {
    const StoredAssignment *found;
    if (!access_find_assignment(request, request->parameter, &found))
        return false;
    results->assignment = *found;
    return grades_of_all(request, &results->assignment, &results->people, &results->count);
}

static CohortEntry entry_of(const char *student, const AssignedSubmission *submission) {
    CohortEntry entry = {
        .report = {.student = student,
                   .problem = submission->problem,
                   .score = submission->score,
                   .partial = submission->is_partial ? "A check could not run." : NULL},
        .timing = {TIMING_SUBMITTED, submission->submitted_at},
        .sequence = submission->id,
    };
    entry.is_waiting = submission->is_queued || !submission->verdict ||
                       !verdict_from_code(submission->verdict, &entry.report.verdict) || submission->score < 0;
    return entry;
}

bool api_assignment_gradebook(Request *request) {
    Results results;
    if (!read_results(request, &results))
        return false;
    request_release_database(request);
    Arena *arena = request->arena;
    const Assignment *definition = &results.assignment.definition;
    Cohort cohort = {.assignment = definition};
    for (const Graded *person = results.people; person < results.people + results.count; person++) {
        const char *name = person->participant.name;
        *ARENA_PUSH(arena, cohort.students, cohort.student_count) = (Student){.name = name};
        for (const AssignmentWork *work = person->work; work < person->work + definition->problem_count; work++)
            for (size_t i = 0; i < work->count; i++)
                *ARENA_PUSH(arena, cohort.entries, cohort.entry_count) = entry_of(name, &work->submissions[i]);
    }
    cohort_apply_assignment(&cohort, arena);
    cohort_to_gradebook(&cohort, &request->exchange->reply);
    return reply_file(request, "text/csv; charset=utf-8", "gradebook.csv");
}

/* The attempt that counts; or the last, while none has a score. */
static bool read_source(Request *request, const AssignmentWork *work, PackedFile *file) {
    SCOPED_ARENA scratch = {0};
    Submission submission;
    int64_t id = work->counted ? work->counted->id : work->submissions[work->count - 1].id;
    if (!submission_find(request_database(request), id, &scratch, &submission, request->error))
        return false;
    const char *name = strrchr(submission.name, '/') ? strrchr(submission.name, '/') + 1 : submission.name;
    file->name =
        arena_printf(request->arena, "%s/%s/%s", name_for_file(submission.problem, &scratch),
                     name_for_file(submission.user, &scratch), name_for_file(*name ? name : "solution.c", &scratch));
    file->contents = bytes_copy(request->arena, bytes_of(submission.source));
    return true;
}

bool api_assignment_sources(Request *request) {
    Results results;
    PackedFile *files = NULL;
    size_t count = 0;
    Bytes zip;
    if (!read_results(request, &results))
        return false;
    for (size_t problem = 0; problem < results.assignment.definition.problem_count; problem++)
        for (const Graded *person = results.people; person < results.people + results.count; person++)
            if (person->work[problem].count &&
                !read_source(request, &person->work[problem], ARENA_PUSH(request->arena, files, count)))
                return false;
    request_release_database(request);
    if (!pack_zip(files, count, request->arena, &zip, request->error))
        return false;
    buffer_append(&request->exchange->reply, zip.data, zip.size);
    return reply_file(request, "application/zip", "sources.zip");
}
