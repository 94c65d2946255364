#include "base/file.h"
#include "base/text.h"
#include "problem/starter.h"
#include "programs/grader/handlers.h"
#include "programs/options/setup.h"

#include <stdio.h>
#include <string.h>

bool command_new(const Invocation *invocation, ExitStatus *status, Error *error) {
    SCOPED_SETUP setup = {0};
    SCOPED_BUFFER next = {0};
    Arena *arena = invocation->arena;
    const Problem *problem;
    (void)status;
    if (!setup_read_problem(invocation, &setup, &problem, error))
        return false;
    Bytes starter = bytes_of(problem_starter(problem, setup.judge.style, arena));
    const char *path =
        invocation->operand_count > 1 ? invocation->operands[1] : arena_printf(arena, "%s.c", problem->id);
    if (strcmp(path, "-") == 0)
        return write_output(invocation, starter, error);
    if (!file_create(path, starter, error))
        return false;
    text_shell_quote(&next, invocation->operands[0]);
    buffer_putc(&next, ' ');
    text_shell_quote(&next, path);
    printf("Wrote %s. When it is ready: grader judge %s\n", text_printable_name(path, arena),
           text_printable_name(next.data, arena));
    return true;
}
