/* The settings of a Kattis package, with a | between each two files. */
#include "targets.h"

#include "problem/load/package.h"
#include "problem/load/plain.h"
#include "problem/starter.h"
#include "scratch.h"

const char *fuzz_package(Bytes data, Arena *arena) {
    static const char *const FILES[] = {"problem.yaml", "data/secret/testdata.yaml", "domjudge-problem.ini",
                                        ".timelimit", "problem_statement/problem.tex"};
    const char *folder = scratch_folder(arena);
    scratch_write(folder, "data/secret/1.in", bytes_of("1\n"));
    scratch_write(folder, "data/secret/1.ans", bytes_of("1\n"));
    for (size_t i = 0; i < COUNT_OF(FILES) && data.size > 0; i++)
        scratch_write(folder, FILES[i], fuzz_take(&data, '|', arena));
    Problem problem = {.id = "sample"};
    Error error = {0};
    if (!package_load(folder, NULL, arena, &problem, &error))
        return fuzz_is_refusal(&error) ? NULL : arena_printf(arena, "the grader was blamed: %s", error.message);
    if (!(problem.time_limit_ms >= 0 && problem.time_limit_ms <= LONGEST_TIME_LIMIT_S * 1000) ||
        problem.memory_limit_kib <= 0 || problem.output_limit_bytes < 0 || problem.test_file_count != 1)
        return "a limit is out of range, or the test was lost";
    return fuzz_is_utf8(problem_markdown(&problem, arena)) ? NULL : "the statement is not UTF-8";
}
