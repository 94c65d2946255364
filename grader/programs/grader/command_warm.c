#include "base/text.h"
#include "programs/grader/handlers.h"
#include "programs/options/setup.h"

#include <stdio.h>

/* Judging a reference also builds what a submission's builds would otherwise wait for. */
static bool warm(Setup *setup, const Problem *problem, bool judge_too, Error *error) {
    SCOPED_ARENA scratch = {0};
    InputSet sweep;
    Report report;
    if (!setup_open_suite(setup, problem, error) || !suite_read_sweep(setup->suite, &sweep, error))
        return false;
    if (judge_too && problem->reference_count > 0 &&
        !judge(setup->suite, &problem->references[0].source, &setup->judge, &scratch, &report, error))
        return false;
    printf("%s is ready\n", text_printable_name(problem->id, &scratch));
    return true;
}

bool command_warm(const Invocation *invocation, ExitStatus *status, Error *error) {
    SCOPED_SETUP setup = {0};
    size_t count = invocation->operand_count;
    const Problem **problems = ARENA_NEW(invocation->arena, const Problem *, count);
    (void)status;
    if (!setup_read(invocation, &setup, error) ||
        (count == 0 && !catalog_list(&setup.catalog, invocation->arena, &problems, &count, error)))
        return false;
    for (size_t i = 0; i < invocation->operand_count; i++)
        if (!catalog_find(&setup.catalog, invocation->operands[i], invocation->arena, &problems[i], error))
            return false;
    for (size_t i = 0; i < count; i++)
        if (!warm(&setup, problems[i], i == 0, error))
            return false;
    return true;
}
