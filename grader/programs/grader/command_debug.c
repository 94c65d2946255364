#include "base/file.h"
#include "base/text.h"
#include "judge/debug_file.h"
#include "judge/run_test.h"
#include "programs/grader/handlers.h"
#include "programs/options/setup.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { SHOWN_INPUT_BYTES = 300, FOLDER_MODE = 0777 };

typedef struct {
    DebugRequest request;
    const char *folder;
    const char *origin;         /* of the input */
    const char *expected;       /* or NULL */
    const Diagnosis *diagnosis; /* or NULL */
} DebugPlan;

static bool take_given_input(const Invocation *invocation, Solution *solution, DebugPlan *plan, Error *error) {
    Bytes text, *answers;
    plan->origin = "your input";
    if (!setup_input_text(invocation, &text, error))
        return false;
    plan->request.input = text;
    if (solution->problem->kind != PROBLEM_TYPED)
        return true;
    if (!oracle_read_input(solution->oracle, text, invocation->arena, &plan->request.input, error) ||
        !oracle_solve(solution->oracle, 0, &plan->request.input, 1, invocation->arena, &answers, error))
        return false;
    plan->expected = show_answer(solution->problem, answers[0], invocation->arena);
    return true;
}

static bool take_failing_input(const Invocation *invocation, Setup *setup, DebugPlan *plan, Error *error) {
    Report report;
    TestData first;
    if (!setup_open_suite(setup, plan->request.problem, error) ||
        !judge(setup->suite, plan->request.source, &setup->judge, invocation->arena, &report, error))
        return false;
    if (report.whole_input.data) {
        plan->request.input = report.whole_input;
        plan->origin = arena_printf(invocation->arena, "an input on which it is %s", verdict_code(report.verdict));
        plan->expected = report.counterexample ? report.counterexample->expected : report.failure->expected;
        plan->diagnosis = report.diagnosis;
        return true;
    }
    if (!suite_read(setup->suite, 0, invocation->arena, &first, error))
        return false;
    plan->request.input = first.input;
    plan->origin = "the first test, since it fails on none";
    plan->expected = show_answer(plan->request.problem, first.expected, invocation->arena);
    return true;
}

/* The debugger lists lines from the solution's own file, or from a copy if that came through a pipe. */
static bool write_files(const Invocation *invocation, DebugPlan *plan, Error *error) {
    char folder[PATH_MAX], source[PATH_MAX];
    DebugRequest *request = &plan->request;
    if (!folder_make(plan->folder, FOLDER_MODE, error))
        return false;
    if (!realpath(plan->folder, folder))
        return fail_input_errno(error, "cannot use the folder %s", plan->folder);
    request->own_path = path_join(invocation->arena, folder, "debug.c");
    if (file_is_same(request->own_path, invocation->operands[1]))
        return fail_input(error, "the debug.c in %s is the solution itself; name another folder with --out",
                          plan->folder);
    bool is_file = strcmp(invocation->operands[1], "-") != 0 && realpath(invocation->operands[1], source);
    request->source_path =
        is_file ? arena_strdup(invocation->arena, source) : path_join(invocation->arena, folder, "debug-solution.c");
    SCOPED_BUFFER text = {0};
    return (is_file || file_replace(request->source_path, request->source->text, error)) &&
           debug_file_write(request, &text, error) && file_replace(request->own_path, buffer_view(&text), error);
}

static const char *quoted(const char *word, Arena *arena) {
    SCOPED_BUFFER text = {0};
    text_shell_quote(&text, word[0] == '-' ? arena_printf(arena, "./%s", word) : word);
    return text_printable_name(text.data, arena);
}

static bool print_commands(const Invocation *invocation, const DebugPlan *plan, Error *error) {
    Arena *arena = invocation->arena;
    const DebugRequest *request = &plan->request;
    const char *program = quoted(path_join(arena, plan->folder, "debug"), arena);
    const char *file = quoted(path_join(arena, plan->folder, "debug.c"), arena),
               *name = path_name(request->source_path);
    SCOPED_BUFFER input = {0};
    SCOPED_BUFFER text = {0};
    if (!input_write_whole(request->problem, request->build->program.style, request->input, &input, error))
        return false;
    buffer_printf(&text, "Wrote %s, which runs the solution on %s:\n\n%s\n\n", file, plan->origin,
                  text_printable(text_trim(buffer_view(&input)), SHOWN_INPUT_BYTES, arena));
    if (plan->expected)
        buffer_printf(&text, "The right answer is:\n\n%s\n\n", plan->expected);
    const char *place = debug_entry(request);
    if (plan->diagnosis && plan->diagnosis->line > 0) {
        buffer_printf(&text, "Line %d: %s\n\n", plan->diagnosis->line, plan->diagnosis->message);
        place = arena_printf(arena, strchr(name, ' ') ? "\"%s\":%d" : "%s:%d", name, plan->diagnosis->line);
    }
    buffer_printf(&text,
                  "These commands run it outside the sandbox, so use them only on code that you trust:\n\n"
                  "  cc -g %1$s -o %2$s\n  gdb -q -ex %3$s -ex run %2$s\n\n"
                  "In gdb: next, step, print NAME, info locals, backtrace, continue, quit.\n",
                  file, program, quoted(arena_printf(arena, "break %s", place), arena));
    if (plan->diagnosis)
        buffer_puts(&text,
                    "With -fsanitize=address,undefined added to cc, a memory error stops it where it happens.\n");
    return write_output(invocation, buffer_view(&text), error);
}

static bool write_debug(const Invocation *invocation, Setup *setup, Solution *solution, Error *error) {
    DebugPlan plan = {.request = {.problem = solution->problem, .source = solution->source},
                      .folder = option_text(invocation, OPTION_OUT, NULL)};
    if (!solution_build(solution, &plan.request.build, error))
        return false;
    if (!plan.request.build->compiled)
        return fail_input(error, "%s does not compile, so there is nothing to debug; `grader judge` shows why",
                          solution->source->name);
    return (option_given(invocation, OPTION_INPUT) ? take_given_input(invocation, solution, &plan, error)
                                                   : take_failing_input(invocation, setup, &plan, error)) &&
           write_files(invocation, &plan, error) && print_commands(invocation, &plan, error);
}

bool command_debug(const Invocation *invocation, ExitStatus *status, Error *error) {
    (void)status;
    SCOPED_SETUP setup = {0};
    const Problem *problem;
    Source source;
    Solution solution;
    if (!option_given(invocation, OPTION_OUT))
        return fail_input(error, "--out is missing; name the folder for debug.c, as in --out ./debug");
    if (!setup_read_problem(invocation, &setup, &problem, error) ||
        !source_load(invocation->operands[1], invocation->arena, &source, error) ||
        !setup_open_toolchain(&setup, error))
        return false;
    SCOPED_ORACLE oracle = problem->kind == PROBLEM_TYPED ? oracle_open(setup.toolchain, problem) : NULL;
    solution_open(&solution, setup.toolchain, problem, oracle, &source, &setup.judge,
                  judge_limits_for(problem, problem->time_limit_ms, &setup.judge));
    bool written = write_debug(invocation, &setup, &solution, error);
    solution_close(&solution, invocation->arena);
    return written;
}
