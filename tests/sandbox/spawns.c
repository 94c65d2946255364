/* `spawns HOW COUNT PROGRAM` starts a static program COUNT times: "bare", "sandboxed", or not at all ("open", which
 * only opens and closes a sandbox). */
#include "base/file.h"
#include "sandbox/sandbox.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const char INPUT[] = "4\n5 3 7 10\n";

/* With its input given and its output read, as any judge must. */
static bool run_bare(const char *program, Error *error) {
    SCOPED_ARENA arena = {0};
    SCOPED_FD input = -1;
    int ends[2];
    if (!fd_sealed("input", bytes_of(INPUT), &input, error) || pipe2(ends, O_CLOEXEC) != 0)
        return false;
    SCOPED_FD reading = ends[0];
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    pid_t pid;
    int status = posix_spawn(&pid, program, &actions, NULL, (char *[]){"program", NULL}, (char *[]){NULL});
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    char output[64];
    return status == 0 && waitpid(pid, &status, 0) == pid && status == 0 && read(reading, output, sizeof output) > 0;
}

static bool run_sandboxed(Sandbox *sandbox, int program, Error *error) {
    SCOPED_ARENA arena = {0};
    atomic_bool cancel = false;
    RunSpec spec = {.program_fd = program,
                    .input = bytes_of(INPUT),
                    .limits = {.cpu_ms = 1000, .wall_ms = 3000, .memory_kib = 256 * 1024, .output_bytes = 8 << 20},
                    .cancel = &cancel};
    RunResult result;
    return sandbox_run(sandbox, &spec, &arena, &result, error) && result.end == END_EXITED && result.output.size > 0;
}

int main(int argc, char **argv) {
    if (argc != 4)
        return 2;
    SCOPED_FD program = open(argv[3], O_RDONLY | O_CLOEXEC);
    Sandbox *sandbox = NULL;
    Error error = {.message = "the program failed"};
    bool fine = true;
    for (long left = strtol(argv[2], NULL, 10); fine && left > 0; left--) {
        if (strcmp(argv[1], "bare") == 0) {
            fine = run_bare(argv[3], &error);
        } else if (strcmp(argv[1], "sandboxed") == 0) {
            fine = (sandbox || sandbox_open((SandboxOptions){0}, &sandbox, &error)) &&
                   run_sandboxed(sandbox, program, &error);
        } else {
            sandbox_close(sandbox);
            sandbox = NULL;
            fine = sandbox_open((SandboxOptions){0}, &sandbox, &error);
        }
    }
    sandbox_close(sandbox);
    if (!fine)
        fprintf(stderr, "%s\n", error.message);
    return !fine;
}
