#include "base/file.h"
#include "base/text.h"
#include "programs/grader/handlers.h"
#include "programs/options/setup.h"
#include "value/stream.h"
#include "value/wire.h"

#include <stdio.h>
#include <string.h>

static bool write_test(const Suite *suite, size_t test, const char *stem, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER input = {0};
    SCOPED_BUFFER expected = {0};
    const Problem *problem = suite_problem(suite);
    TestData data;
    Value answer;
    if (!suite_read(suite, test, &scratch, &data, error))
        return false;
    if (problem->kind == PROBLEM_TYPED) {
        if (!wire_read(problem->signature.result.type, data.expected, &scratch, &answer, error))
            return false;
        stream_write_wire(&problem->signature, data.input, &input);
        stream_write_answer(&problem->signature.result, answer, &expected);
        buffer_putc(&expected, '\n');
        data = (TestData){buffer_view(&input), buffer_view(&expected)};
    }
    return folder_make(path_parent(&scratch, stem), 0777, error) &&
           file_replace(arena_printf(&scratch, "%s.in", stem), data.input, error) &&
           file_replace(arena_printf(&scratch, "%s.ans", stem), data.expected, error);
}

/* What a judge of the folder must know to give the problem's verdicts. */
static void explain_comparison(const Problem *problem) {
    const Result *result = &problem->signature.result;
    if (problem->kind != PROBLEM_TYPED)
        return;
    if (problem->checker || result->any_order || result->any_order_within_rows)
        puts("Other answers than those in the .ans files can be right too.");
    else if (result->type.scalar == SCALAR_DOUBLE)
        printf("Judge them with --validator-flags 'float_tolerance %g'.\n", result->tolerance);
    else if (result->type.scalar == SCALAR_CHAR)
        puts("Judge them with --validator-flags case_sensitive.");
}

/* Nothing is removed, but tests left from another problem or seed would be judged along with these. */
static void warn_of_other_tests(const char *folder, const TestCase *tests, size_t count, Arena *arena) {
    const char **names;
    size_t name_count, others = 0;
    Error ignored;
    if (!folder_list(folder, arena, &names, &name_count, &ignored))
        return;
    for (size_t i = 0; i < name_count; i++)
        others += text_ends_with(names[i], ".in");
    for (size_t i = 0; i < count; i++)
        others -= others > 0 && !strchr(tests[i].name, '/');
    if (others > 0)
        fprintf(stderr, "grader: %s holds tests from before too (%zu); remove them, or use an empty folder\n",
                text_printable_name(folder, arena), others);
}

bool command_tests(const Invocation *invocation, ExitStatus *status, Error *error) {
    SCOPED_SETUP setup = {0};
    const char *folder = option_text(invocation, OPTION_OUT, "");
    const Problem *problem;
    size_t count;
    (void)status;
    if (!*folder)
        return fail_input(error, "--out is missing; name the folder to write, as in --out ./tests");
    if (!setup_read_problem(invocation, &setup, &problem, error) || !setup_open_suite(&setup, problem, error))
        return false;
    const TestCase *tests = suite_tests(setup.suite, &count);
    for (size_t i = 0; i < count; i++)
        if (!write_test(setup.suite, i, path_join(invocation->arena, folder, tests[i].name), error))
            return false;
    printf("Wrote %zu tests to %s, with seed %llu.\n", count, text_printable_name(folder, invocation->arena),
           (unsigned long long)setup.seed);
    explain_comparison(problem);
    warn_of_other_tests(folder, tests, count, invocation->arena);
    return true;
}
