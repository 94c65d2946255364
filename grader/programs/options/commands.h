/* The tables of commands and options, from which parsing, help and completions all come. */
#pragma once

#include "programs/options/invocation.h"

typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* such as "FILE"; NULL for a flag */
    const char *help;
} OptionSpec;

typedef struct {
    const char *name; /* may be two words, as in "problem new" */
    const char *operands;
    size_t min_operands;
    size_t max_operands;
    const char *summary;
    uint64_t options; /* bit 1 << OptionId for each one it takes */
    const char *examples;
    const char *companion; /* the shipped program that does the work, or NULL for the grader itself */
} CommandSpec;

const OptionSpec *option_spec(OptionId option);
const CommandSpec *command_spec(CommandId command);
/* Whether the name has two words, and `group` is the first. */
bool command_is_in_group(CommandId command, const char *group);
