#include "programs/options/help.h"

#include "programs/options/commands.h"

#include <string.h>

enum { FIRST_COLUMN = 26 };

static void put_row(Buffer *out, const char *left, const char *right) {
    if (strlen(left) < FIRST_COLUMN)
        buffer_printf(out, "  %-*s%s\n", FIRST_COLUMN, left, right);
    else
        buffer_printf(out, "  %s\n  %*s%s\n", left, FIRST_COLUMN, "", right);
}

void help_overview(Buffer *out) {
    SCOPED_ARENA scratch = {0};
    buffer_puts(out, "grader judges C solutions to interview problems, and says why they are wrong.\n\n"
                     "Usage: grader COMMAND [OPTIONS]\n\nCommands:\n");
    for (CommandId id = 0; id < COMMAND_COUNT; id++) {
        const CommandSpec *command = command_spec(id);
        put_row(out, arena_printf(&scratch, "%s %s", command->name, command->operands), command->summary);
    }
    buffer_puts(out, "\nExamples:\n  grader list\n  grader new PROBLEM mine.c\n  grader judge PROBLEM mine.c\n\n"
                     "`grader COMMAND --help` gives a command's options, and `grader --version` the\nversion. "
                     "Exit status: 0 accepted, 1 not accepted, 2 a wrong call or unreadable\ninput, "
                     "3 the grader itself failed.\n");
}

void help_command(CommandId id, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    const CommandSpec *command = command_spec(id);
    buffer_printf(out, "grader %s: %s\n\nUsage: grader %s%s%s%s\n", command->name, command->summary, command->name,
                  *command->operands ? " " : "", command->operands, command->options ? " [OPTIONS]\n\nOptions:" : "");
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        const OptionSpec *spec = option_spec(option);
        if (command->options >> option & 1)
            put_row(out, arena_printf(&scratch, "--%s %s", spec->name, spec->value ? spec->value : ""), spec->help);
    }
    buffer_puts(out, "\nExamples:\n  ");
    for (const char *c = command->examples; *c; c++) {
        buffer_putc(out, *c);
        if (*c == '\n')
            buffer_puts(out, "  ");
    }
    buffer_putc(out, '\n');
}

void help_group(const char *group, Buffer *out) {
    const char *separator = "";
    for (CommandId id = 0; id < COMMAND_COUNT; id++) {
        if (!command_is_in_group(id, group))
            continue;
        buffer_puts(out, separator);
        help_command(id, out);
        separator = "\n";
    }
}
