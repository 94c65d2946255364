/* `judgings PROBLEM ROUNDS FILE...` judges every file in each round, all in one process, opening the toolchain and
 * the tests anew for each round. A round prints its verdicts, then the descriptors, heap bytes and children held. */
#include "base/file.h"
#include "judge/judge.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

static bool judge_and_print(const Suite *suite, const char *path, Error *error) {
    SCOPED_ARENA arena = {0};
    Source source;
    Report report;
    return source_load(path, &arena, &source, error) &&
           judge(suite, &source, &(JudgeOptions){0}, &arena, &report, error) &&
           printf("%s ", verdict_code(report.verdict)) > 0;
}

static bool run_round(const char *name, char **paths, Error *error) {
    SCOPED_ARENA arena = {0};
    const Problem *problem;
    Toolchain *toolchain = NULL;
    Suite *suite = NULL;
    bool fine = catalog_find(&(Catalog){0}, name, &arena, &problem, error) &&
                toolchain_open((SandboxOptions){0}, &toolchain, error) &&
                suite_open(toolchain, problem, DEFAULT_SEED, 0, &suite, error);
    for (; fine && *paths; paths++)
        fine = judge_and_print(suite, *paths, error);
    suite_close(suite);
    toolchain_close(toolchain);
    return fine;
}

static bool print_holdings(Error *error) {
    struct mallinfo2 heap = mallinfo2();
    SCOPED_ARENA arena = {0};
    const char **names;
    size_t descriptors;
    if (!folder_list("/proc/self/fd", &arena, &names, &descriptors, error))
        return false;
    printf("%zu %zu %d\n", descriptors, heap.uordblks + heap.hblkhd, waitpid(-1, NULL, WNOHANG) >= 0);
    return true;
}

int main(int argc, char **argv) {
    if (argc < 4)
        return 2;
    Error error;
    for (long left = strtol(argv[2], NULL, 10); left > 0; left--) {
        if (!run_round(argv[1], argv + 3, &error) || !print_holdings(&error)) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
    }
    return 0;
}
