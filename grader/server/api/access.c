#include "server/api/access.h"

#include "base/timestamp.h"
#include "server/definition.h"

#include <string.h>

/* For an invitation its own comes first. The others are those in which the same person can take part, since a second
 * link must be no way around their exam. */
static bool read_assignments(Request *request) {
    StoredAssignment *all;
    size_t count, kept = 0;
    const User *user = &request->user;
    if (request->has_assignments)
        return true;
    if (!assignments_read(request_database(request), (AssignmentFilter){0}, user->id, request->arena, &all, &count,
                          request->error))
        return false;
    for (size_t i = 0; i < count; i++) {
        StoredAssignment assignment = all[i];
        if (user->assignment_id && !user->password_hash && !assignment.user.has_joined)
            continue;
        size_t place = assignment.id == user->assignment_id ? 0 : kept;
        all[kept++] = all[place];
        all[place] = assignment;
    }
    request->has_assignments = true;
    request->assignments = all;
    request->assignment_count = kept;
    return true;
}

bool access_assignments(Request *request, const StoredAssignment **assignments, size_t *count) {
    if (!read_assignments(request))
        return false;
    *assignments = request->assignments;
    *count = request->assignment_count;
    if (request->user.assignment_id)
        *count = *count > 0 && request->assignments[0].id == request->user.assignment_id;
    return true;
}

static AssignmentPhase own_phase(const StoredAssignment *assignment) {
    return assignment_phase(assignment, &assignment->user);
}

static bool has_limits(const Assignment *definition) {
    return definition->minutes || definition->attempts || definition->seconds_between_attempts;
}

/* One without a clock shows its problems with no Start, and a bystander who has seen them could practise them. */
static bool join_if_opened(Request *request, StoredAssignment *assignment) {
    if (request_is_owners(request) || !assignment->has_invitations || assignment->user.has_joined ||
        own_phase(assignment) != PHASE_RUNNING ||
        !(access_is_exam(request, assignment) || has_limits(&assignment->definition)))
        return true;
    assignment->user.has_joined = true;
    assignment->user.started_ms = assignment->now_ms;
    return participant_start(request_database(request), assignment->id, request->user.id, assignment->now_ms,
                             request->error);
}

bool access_find_assignment(Request *request, const char *name, const StoredAssignment **assignment) {
    size_t count;
    if (!access_assignments(request, assignment, &count))
        return false;
    for (size_t i = 0; i < count; i++, ++*assignment)
        if (strcmp((*assignment)->definition.id, name) == 0)
            return join_if_opened(request, &request->assignments[i]);
    return request->user.assignment_id ? refuse(request, MHD_HTTP_FORBIDDEN, "your invitation is to another assignment")
                                       : refuse(request, MHD_HTTP_NOT_FOUND, "no assignment \"%.100s\"", name);
}

bool access_is_exam(const Request *request, const StoredAssignment *assignment) {
    return !assignment->is_released && (assignment->definition.feedback == FEEDBACK_VERDICT ||
                                        request->service->config.options.feedback == FEEDBACK_VERDICT);
}

bool access_shows_problems(const Request *request, const StoredAssignment *assignment) {
    bool has_sat = assignment->user.started_ms != NO_TIME || assignment->definition.minutes == 0;
    return request_is_owners(request) || own_phase(assignment) == PHASE_RUNNING ||
           (own_phase(assignment) == PHASE_OVER && (has_sat || assignment->is_released));
}

bool access_refuse(Request *request, const StoredAssignment *assignment, Admission admission) {
    const Assignment *definition = &assignment->definition;
    const char *name = definition->title ?: definition->id;
    int64_t ends_ms = assignment_ends_ms(definition, assignment->user.terms, assignment->user.started_ms);
    switch (admission) {
    case REFUSED_NOT_OPEN:
        return refuse(request, MHD_HTTP_FORBIDDEN, "\"%s\" opens at %s", name,
                      timestamp_utc(definition->opens_ms / 1000, request->arena));
    case REFUSED_NOT_STARTED: return refuse(request, MHD_HTTP_FORBIDDEN, "you have not started \"%s\" yet", name);
    case REFUSED_NO_ATTEMPTS_LEFT:
        return refuse(request, MHD_HTTP_FORBIDDEN, "you have no attempts left on this problem; your best one counts");
    default:
        return refuse(request, MHD_HTTP_FORBIDDEN,
                      "your time for \"%s\" ended at %s; what you submitted by then counts", name,
                      timestamp_utc(ends_ms / 1000, request->arena));
    }
}

bool access_is_served(Request *request, ProblemEntry *entry, bool *is_served) {
    if (!request->has_served && !served_list(request_database(request), request->arena, &request->served,
                                             &request->served_count, request->error))
        return false;
    request->has_served = true;
    *is_served = entry->is_named;
    if (request->service->serves_named_only)
        return true;
    for (size_t i = 0; i < request->served_count; i++) {
        *is_served = request->served[i].is_served;
        if (strcmp(request->served[i].problem, entry->id) == 0 && !(entry->is_only_assigned && *is_served))
            return true;
    }
    if (!problem_set_load(&request->service->problems, entry, request->error))
        return false;
    *is_served = !entry->is_only_assigned && entry->problem->since == 0;
    return true;
}

/* How firmly an assignment takes one of its problems out of practice. The firmest decides. */
typedef enum {
    HOLD_NONE,
    HOLD_LOOSELY, /* the problem is reached through it, unless it is served for practice */
    HOLD_ENDED_EXAM,
    HOLD_HIDDEN,
    HOLD_RUNNING, /* with terms that practice would get around */
    HOLD_RUNNING_EXAM,
} Hold;

static Hold hold_on(const Request *request, const StoredAssignment *assignment, const char *problem) {
    const Assignment *terms = &assignment->definition;
    const ProblemEntry *entry = problem_set_entry(&request->service->problems, problem);
    /* A built-in problem is no secret, so others may go on practising it while invited people sit it. */
    bool is_bystander = assignment->has_invitations && !assignment->user.has_joined && entry && !entry->is_own;
    if (!assignment_problem(terms, problem))
        return HOLD_NONE;
    bool is_shown = access_shows_problems(request, assignment), is_exam = access_is_exam(request, assignment);
    if (request_is_owners(request) || is_bystander)
        return is_shown ? HOLD_LOOSELY : HOLD_NONE;
    if (own_phase(assignment) == PHASE_OVER)
        return is_exam ? (is_shown ? HOLD_ENDED_EXAM : HOLD_HIDDEN) : is_shown ? HOLD_LOOSELY : HOLD_NONE;
    if (!is_shown)
        return HOLD_HIDDEN;
    return is_exam ? HOLD_RUNNING_EXAM : has_limits(terms) ? HOLD_RUNNING : HOLD_LOOSELY;
}

/* Of equals, one that is still running comes first, and then the newest. `rival` is another such, or NULL. */
static bool firmest_hold(Request *request, const char *problem, Hold *firmest, const StoredAssignment **holder,
                         const StoredAssignment **rival) {
    const StoredAssignment *assignments;
    size_t count;
    *firmest = HOLD_NONE;
    *holder = *rival = NULL;
    if (!access_assignments(request, &assignments, &count))
        return false;
    for (const StoredAssignment *assignment = assignments; assignment < assignments + count; assignment++) {
        Hold hold = hold_on(request, assignment, problem);
        if (hold == HOLD_NONE)
            continue;
        bool is_running = own_phase(assignment) == PHASE_RUNNING && hold != HOLD_HIDDEN;
        bool holder_runs = *holder && own_phase(*holder) == PHASE_RUNNING;
        const StoredAssignment *loser = assignment;
        if (hold > *firmest || (hold == *firmest && is_running && !holder_runs)) {
            loser = *holder;
            *firmest = hold;
            *holder = assignment;
        }
        if (is_running && holder_runs)
            *rival = loser;
    }
    return true;
}

bool access_cuts_reports(Request *request, const char *problem, int64_t assignment_id, bool *is_cut) {
    if (!read_assignments(request))
        return false;
    /* Outside assignments, or in one that has been deleted. */
    bool is_exam = request->service->config.options.feedback == FEEDBACK_VERDICT;
    bool is_being_sat = false;
    for (size_t i = 0; i < request->assignment_count; i++) {
        if (request->assignments[i].id == assignment_id)
            is_exam = access_is_exam(request, &request->assignments[i]);
        is_being_sat |= hold_on(request, &request->assignments[i], problem) == HOLD_RUNNING_EXAM;
    }
    *is_cut = !request_is_owners(request) && (is_exam || is_being_sat);
    return true;
}

bool access_is_graded(Request *request, const char *problem, bool *is_graded) {
    if (!read_assignments(request))
        return false;
    const StoredAssignment *assignments = request->assignments;
    size_t count = request->assignment_count;
    *is_graded = false;
    for (const StoredAssignment *assignment = assignments; assignment < assignments + count; assignment++)
        *is_graded |= assignment_problem(&assignment->definition, problem) && own_phase(assignment) != PHASE_OVER &&
                      !request_is_owners(request) && (assignment->user.has_joined || !assignment->has_invitations);
    return true;
}

static bool grant(Request *request, ProblemEntry *entry, const StoredAssignment *within, ProblemAccess *access) {
    *access = (ProblemAccess){.entry = entry, .within = within};
    if (!problem_set_load(&request->service->problems, entry, request->error) ||
        !access_cuts_reports(request, entry->id, within ? within->id : 0, &access->is_exam))
        return false;
    if (request_is_owners(request))
        access->is_exam =
            within ? access_is_exam(request, within) : request->service->config.options.feedback == FEEDBACK_VERDICT;
    return true;
}

bool access_problem(Request *request, ProblemEntry *entry, ProblemAccess *access) {
    Hold hold;
    const StoredAssignment *holder, *rival;
    bool is_served = false;
    *access = (ProblemAccess){0};
    if (!firmest_hold(request, entry->id, &hold, &holder, &rival) ||
        (hold <= HOLD_LOOSELY && !request->user.assignment_id && !access_is_served(request, entry, &is_served)))
        return false;
    if (hold == HOLD_HIDDEN || (!holder && !is_served))
        return true;
    if (!grant(request, entry, is_served ? NULL : holder, access))
        return false;
    access->rival = is_served ? NULL : rival;
    return true;
}

static bool refuse_unknown(Request *request, const char *id, const StoredAssignment *within) {
    const ProblemSet *problems = &request->service->problems;
    const char **ids = NULL;
    size_t count = 0;
    for (ProblemEntry *entry = problems->entries; entry < problems->entries + problems->count; entry++) {
        ProblemAccess access = {0};
        if (!within && !access_problem(request, entry, &access))
            return false;
        if (within ? assignment_problem(&within->definition, entry->id) != NULL : access.entry != NULL)
            *ARENA_PUSH(request->arena, ids, count) = entry->id;
    }
    request->exchange->status = MHD_HTTP_NOT_FOUND;
    fail_unknown_problem(id, ids, count, request->error);
    return false;
}

bool access_find_problem(Request *request, const char *id, const char *assignment, ProblemAccess *access) {
    ProblemEntry *entry = problem_set_entry(&request->service->problems, id);
    const StoredAssignment *within = NULL;
    size_t count = 1;
    *access = (ProblemAccess){0};
    if (!assignment && !request->user.assignment_id)
        return (!entry || access_problem(request, entry, access)) &&
               (access->entry || refuse_unknown(request, id, NULL));
    if (!(assignment ? access_find_assignment(request, assignment, &within)
                     : access_assignments(request, &within, &count)))
        return false;
    if (count == 0)
        return refuse(request, MHD_HTTP_FORBIDDEN, "the assignment has been deleted");
    if (!access_shows_problems(request, within)) {
        Participation so_far = {.started_ms = within->user.started_ms};
        access_refuse(request, within,
                      assignment_admit(&within->definition, within->user.terms, so_far, within->now_ms));
        return false;
    }
    const AssignedProblem *assigned = assignment_problem(&within->definition, id);
    if (assigned && !definition_means(assigned, entry))
        return refuse(request, MHD_HTTP_NOT_FOUND, "the server was started without the problem \"%s\"; tell its owner",
                      id);
    return assigned ? grant(request, entry, within, access) : refuse_unknown(request, id, within);
}
