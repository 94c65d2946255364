/* `confined PROFILE PROGRAM WORD...` runs a program once for each word, with the word as its argument, under the
 * profile "plain", "sanitized" or "tool". Each run gives a line: the forbidden call, or else what it printed. */
#include "base/file.h"
#include "sandbox/sandbox.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>

static const Limits ROOMY = {.cpu_ms = 5000, .wall_ms = 5000, .memory_kib = 256 * 1024, .output_bytes = 1 << 20};

static bool run_tool(Sandbox *sandbox, const char *program, const char *word, Arena *arena, RunResult *result,
                     Error *error) {
    ToolSpec spec = {.argv = (const char *[]){program, word, NULL}, .input = bytes_of(""), .limits = ROOMY};
    bool ran =
        sandbox_folder(sandbox, arena, &spec.folder, error) && sandbox_run_tool(sandbox, &spec, arena, result, error);
    if (ran)
        folder_remove(spec.folder);
    return ran;
}

int main(int argc, char **argv) {
    if (argc < 3)
        return 2;
    SCOPED_FD program = open(argv[2], O_RDONLY | O_CLOEXEC);
    Sandbox *sandbox = NULL;
    Error error;
    bool fine = sandbox_open((SandboxOptions){0}, &sandbox, &error);
    for (int index = 3; fine && index < argc; index++) {
        SCOPED_ARENA arena = {0};
        RunSpec spec = {.program_fd = program,
                        .profile = strcmp(argv[1], "sanitized") == 0 ? RUN_SANITIZED : RUN_PLAIN,
                        .input = bytes_of(""),
                        .arguments = (const char *[]){argv[index], NULL},
                        .limits = ROOMY};
        RunResult result;
        fine = strcmp(argv[1], "tool") == 0 ? run_tool(sandbox, argv[2], argv[index], &arena, &result, &error)
                                            : sandbox_run(sandbox, &spec, &arena, &result, &error);
        if (fine && result.end == END_FORBIDDEN_CALL)
            printf("stopped %s\n", result.call);
        else if (fine)
            printf("%s\n", result.output.data);
    }
    sandbox_close(sandbox);
    if (!fine)
        fprintf(stderr, "%s\n", error.message);
    return !fine;
}
