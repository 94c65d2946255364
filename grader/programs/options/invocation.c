#include "programs/options/invocation.h"

#include "base/file.h"
#include "base/places.h"
#include "base/text.h"
#include "programs/options/commands.h"
#include "programs/options/help.h"
#include "programs/options/parse.h"

#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool start_companion(const Invocation *invocation, char **argv, Error *error) {
    const CommandSpec *command = command_spec(invocation->command);
    const char *path;
    if (!command->companion || !place_shipped(command->companion, invocation->arena, &path, error))
        return fail_internal(error, "this grader was built without `grader %s`; run `make extras` in its source folder",
                             command->name);
    execv(path, argv);
    return fail_errno(error, "cannot start \"%s\"", path);
}

static bool dispatch(char **argv, const CommandHandler handlers[COMMAND_COUNT], Invocation *invocation,
                     ExitStatus *status, Error *error) {
    SCOPED_BUFFER text = {0};
    CliAction action;
    if (!parse_arguments(argv + 1, invocation, &action, error))
        return false;
    switch (action) {
    case ACTION_COMMAND:
        return handlers[invocation->command] ? handlers[invocation->command](invocation, status, error)
                                             : start_companion(invocation, argv, error);
    case ACTION_COMMAND_HELP: help_command(invocation->command, &text); break;
    case ACTION_GROUP_HELP: help_group(invocation->operands[0], &text); break;
    case ACTION_OVERVIEW: help_overview(&text); break;
    case ACTION_VERSION: buffer_puts(&text, "grader " GRADER_VERSION "\n"); break;
    }
    return fd_write_all(STDOUT_FILENO, text.data, text.size) || fail_errno(error, "cannot write to standard output");
}

/* What the caller left closed or ignored must not change what a descriptor or a signal means. */
static void settle_process(void) {
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            open("/dev/null", O_RDWR);
    signal(SIGCHLD, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);
}

int cli_main(int argc, char **argv, const CommandHandler handlers[COMMAND_COUNT]) {
    SCOPED_ARENA arena = {0};
    Invocation invocation = {.arena = &arena};
    ExitStatus status = STATUS_ACCEPTED;
    Error error = {ERROR_INPUT, "started with no arguments at all"};
    settle_process();
    if (argc > 0 && dispatch(argv, handlers, &invocation, &status, &error))
        return (int)status;
    SCOPED_BUFFER line = {0};
    buffer_printf(&line, "grader: %s\n", text_printable(bytes_of(error.message), SIZE_MAX, &arena));
    text_defuse_commands(&line, 0);
    fputs(line.data, stderr);
    return error.kind == ERROR_INPUT ? STATUS_BAD_INPUT : STATUS_FAILED;
}

bool option_given(const Invocation *invocation, OptionId option) { return invocation->options[option].count > 0; }

const char *option_text(const Invocation *invocation, OptionId option, const char *fallback) {
    const OptionValues *given = &invocation->options[option];
    return given->count ? given->values[given->count - 1] : fallback;
}

bool option_integer(const Invocation *invocation, OptionId option, int64_t min, int64_t max, int64_t *number,
                    Error *error) {
    const char *text = option_text(invocation, option, NULL);
    if (text && (!text_to_integer(text, number) || *number < min || *number > max))
        return fail_input(error, "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
                          option_spec(option)->name, min, max, text);
    return true;
}

bool option_real(const Invocation *invocation, OptionId option, double min, double max, double *number, Error *error) {
    const char *text = option_text(invocation, option, NULL);
    if (!text)
        return true;
    char *end;
    *number = strtod(text, &end);
    if (end != text && !*end && *number >= min && *number <= max)
        return true;
    return fail_input(error, "--%s takes a number from %g to %g, not \"%s\"", option_spec(option)->name, min, max,
                      text);
}

bool option_choice(const Invocation *invocation, OptionId option, const char *const *choices, size_t *chosen,
                   Error *error) {
    const char *text = option_text(invocation, option, choices[0]);
    SCOPED_BUFFER list = {0};
    for (*chosen = 0; choices[*chosen]; ++*chosen) {
        if (strcmp(text, choices[*chosen]) == 0)
            return true;
        buffer_printf(&list, "%s%s", *chosen == 0 ? "" : choices[*chosen + 1] ? ", " : " or ", choices[*chosen]);
    }
    return fail_input(error, "--%s takes %s here, not \"%s\"", option_spec(option)->name, list.data, text);
}
