#include "authoring/scaffold.h"
#include "base/text.h"
#include "programs/grader/handlers.h"
#include "programs/options/setup.h"

#include <string.h>

bool command_problem_new(const Invocation *invocation, ExitStatus *status, Error *error) {
    (void)status;
    const char *folder = invocation->operands[0];
    if (!scaffold_problem(folder, error))
        return false;
    /* A bare name could be taken for a built-in problem's id, or for an option. */
    const char *path =
        strchr(folder, '/') && folder[0] != '-' ? folder : arena_printf(invocation->arena, "./%s", folder);
    SCOPED_BUFFER quoted = {0};
    text_shell_quote(&quoted, text_printable_name(path, invocation->arena));
    const char *advice = arena_printf(invocation->arena,
                                      "Made a working problem in %s. Edit it into yours:\n\n"
                                      "  problem.json   the signature, bounds, limits and examples\n"
                                      "  statement.md   the question, in prose\n"
                                      "  reference.c    the solver that gives the expected answers\n"
                                      "  search.c       a slow, plain solver that checks it\n"
                                      "  submissions/   samples, each in the folder of the verdict that it must get\n\n"
                                      "Then check it with: grader problem verify %s\n",
                                      quoted.data, quoted.data);
    return write_output(invocation, bytes_of(advice), error);
}
