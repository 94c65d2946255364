#include "programs/grader/handlers.h"

int main(int argc, char **argv) {
    static const CommandHandler HANDLERS[COMMAND_COUNT] = {
        [COMMAND_LIST] = command_list,
        [COMMAND_SHOW] = command_show,
        [COMMAND_NEW] = command_new,
        [COMMAND_JUDGE] = command_judge,
        [COMMAND_RUN] = command_run,
        [COMMAND_FIX] = command_fix,
        [COMMAND_DEBUG] = command_debug,
        [COMMAND_EXPLAIN] = command_explain,
        [COMMAND_TESTS] = command_tests,
        [COMMAND_GRADE] = command_grade,
        [COMMAND_MERGE] = command_merge,
        [COMMAND_ASSIGNMENT_NEW] = command_assignment_new,
        [COMMAND_PROBLEM_NEW] = command_problem_new,
        [COMMAND_PROBLEM_VERIFY] = command_problem_verify,
        [COMMAND_DOCTOR] = command_doctor,
        [COMMAND_WARM] = command_warm,
        [COMMAND_COMPLETIONS] = command_completions,
    };
    return cli_main(argc, argv, HANDLERS);
}
