#include "programs/grader/assignment_options.h"

#include "base/spelling.h"

bool assignment_option(const Invocation *invocation, const Assignment **assignment, Error *error) {
    const char *path = option_text(invocation, OPTION_ASSIGNMENT, NULL);
    Assignment *loaded = path ? ARENA_NEW(invocation->arena, Assignment, 1) : NULL;
    *assignment = loaded;
    return !path || assignment_load(path, invocation->arena, loaded, error);
}

bool setup_read_assigned(const Invocation *invocation, const Assignment *assignment, Setup *setup, Error *error) {
    size_t credit = 0;
    if (!setup_read(invocation, setup, error) ||
        !option_choice(invocation, OPTION_CREDIT, CREDIT_NAMES, &credit, error))
        return false;
    Feedback feedback = setup->judge.feedback;
    if (assignment)
        setup->judge = assignment_judge_options(assignment, setup->judge);
    if (assignment && assignment->has_seed && !option_given(invocation, OPTION_SEED))
        setup->seed = assignment->seed;
    if (option_given(invocation, OPTION_FEEDBACK))
        setup->judge.feedback = feedback;
    if (option_given(invocation, OPTION_CREDIT))
        setup->judge.credit = (Credit)credit;
    return true;
}

bool find_assigned(const Assignment *assignment, const char *name, Arena *arena, const AssignedProblem **problem,
                   Error *error) {
    *problem = assignment_problem(assignment, assignment_problem_id(name, arena));
    if (*problem)
        return true;
    const char **ids = ARENA_NEW(arena, const char *, assignment->problem_count);
    for (size_t i = 0; i < assignment->problem_count; i++)
        ids[i] = assignment->problems[i].id;
    return fail_unknown(error, "the assignment has no problem", name, ids, assignment->problem_count, NULL);
}
