/* libFuzzer's entry points, for the target that $FUZZ_TARGET names. */
#include "targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const FuzzTarget *target;
static Arena command_line;

/* Adds the target's seeds to the command line. */
int LLVMFuzzerInitialize(int *argc, char ***argv) {
    const char *name = getenv("FUZZ_TARGET");
    glob_t files;
    target = name ? fuzz_target_named(name) : NULL;
    if (!target || !fuzz_find_seeds(target, &files)) {
        fputs("set FUZZ_TARGET to a name from tests/fuzz/targets.c, and start in the repository's root\n", stderr);
        exit(EXIT_FAILURE);
    }
    char *seeds = arena_printf(&command_line, "-seed_inputs=%s", files.gl_pathv[0]);
    for (size_t i = 1; i < files.gl_pathc; i++)
        seeds = arena_printf(&command_line, "%s,%s", seeds, files.gl_pathv[i]);
    globfree(&files);
    char **arguments = ARENA_NEW(&command_line, char *, (size_t)*argc + 2);
    memcpy(arguments, *argv, (size_t)*argc * sizeof *arguments);
    arguments[(*argc)++] = seeds;
    *argv = arguments;
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA arena = {0};
    const char *broken = target->run((Bytes){(const char *)data, size}, &arena);
    if (broken) {
        fprintf(stderr, "%s: %s\n", target->name, broken);
        abort();
    }
    return 0;
}
