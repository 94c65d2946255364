#include "programs/options/parse.h"

#include "base/spelling.h"
#include "base/text.h"
#include "programs/options/commands.h"

#include <string.h>

static bool is_help(const char *word) { return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0; }

/* How to call the commands whose first word is `group`, or NULL if there are none. */
static const char *group_usage(const char *group, Arena *arena) {
    const char *usage = NULL;
    for (CommandId id = 0; id < COMMAND_COUNT; id++)
        if (command_is_in_group(id, group))
            usage = arena_printf(arena, "%s%s`grader %s %s`", usage ?: "", usage ? " or " : "", command_spec(id)->name,
                                 command_spec(id)->operands);
    return usage;
}

/* Moves `words` past the command's name. */
static bool parse_command(char *const **words, Invocation *invocation, Error *error) {
    const char *first = (*words)[0], *second = (*words)[1];
    const char *both = second ? arena_printf(invocation->arena, "%s %s", first, second) : first;
    const char *names[COMMAND_COUNT];
    for (CommandId id = 0; id < COMMAND_COUNT; id++) {
        names[id] = command_spec(id)->name;
        if (strcmp(names[id], first) == 0 || strcmp(names[id], both) == 0) {
            *words += strcmp(names[id], first) == 0 ? 1 : 2;
            invocation->command = id;
            return true;
        }
    }
    const char *usage = group_usage(first, invocation->arena);
    if (usage)
        return fail_input(error, "use %s", usage);
    return fail_unknown(error, "no command", first, names, COMMAND_COUNT, "`grader --help` lists them");
}

static bool find_option(const CommandSpec *command, const char *name, OptionId *option, Error *error) {
    const char *names[OPTION_COUNT];
    size_t count = 0;
    for (*option = 0; *option < OPTION_COUNT; ++*option) {
        if (!(command->options >> *option & 1))
            continue;
        names[count++] = option_spec(*option)->name;
        if (text_starts_with(name, "--") && strcmp(name + 2, option_spec(*option)->name) == 0)
            return true;
    }
    const char *nearest = spelling_nearest(name + strspn(name, "-"), names, count);
    if (nearest)
        return fail_input(error, "`grader %s` has no option %s; did you mean --%s?", command->name, name, nearest);
    return fail_input(error, "`grader %s` has no option %s; `grader %s --help` lists them", command->name, name,
                      command->name);
}

/* Moves `words` on if the value is the next word. */
static bool parse_option(char *const **words, Invocation *invocation, Error *error) {
    const char *word = **words;
    const char *equals = strchr(word, '=');
    OptionId option;
    if (!find_option(command_spec(invocation->command), arena_copy(invocation->arena, word, strcspn(word, "=")),
                     &option, error))
        return false;
    const OptionSpec *spec = option_spec(option);
    if (equals && !spec->value)
        return fail_input(error, "--%s takes no value", spec->name);
    const char *value = equals ? equals + 1 : spec->value ? *++*words : "";
    if (!value)
        return fail_input(error, "--%s needs a value: %s", spec->name, spec->help);
    OptionValues *given = &invocation->options[option];
    *ARENA_PUSH(invocation->arena, given->values, given->count) = value;
    return true;
}

/* A file whose name starts with a dash goes after "--", but no option looks like "-mine.c". */
static bool is_option(const char *word) {
    bool has_value = text_starts_with(word, "--") && strchr(word, '=');
    bool looks_like_file = text_ends_with(word, ".c") || (word[0] == '-' && word[1] != '-' && strpbrk(word, "./"));
    return word[0] == '-' && word[1] && (has_value || !looks_like_file);
}

static bool check_operands(const Invocation *invocation, Error *error) {
    const CommandSpec *command = command_spec(invocation->command);
    if (invocation->operand_count < command->min_operands)
        return fail_input(error, "an argument is missing; use `grader %s %s`", command->name, command->operands);
    if (invocation->operand_count > command->max_operands)
        return fail_input(error,
                          "\"%s\" is one argument too many; use `grader %s%s%s`, with quotes round what has spaces",
                          invocation->operands[command->max_operands], command->name, *command->operands ? " " : "",
                          command->operands);
    return true;
}

bool parse_arguments(char *const *words, Invocation *invocation, CliAction *action, Error *error) {
    if (!*words)
        return fail_input(error, "name a command, such as `grader list`; `grader --help` lists them");
    bool wants_help = is_help(*words) || strcmp(*words, "help") == 0;
    *action = !wants_help ? ACTION_COMMAND : words[1] ? ACTION_COMMAND_HELP : ACTION_OVERVIEW;
    if (strcmp(*words, "--version") == 0)
        *action = ACTION_VERSION;
    if (*action == ACTION_OVERVIEW || *action == ACTION_VERSION)
        return true;
    words += wants_help;
    if ((words[1] ? is_help(words[1]) : wants_help) && group_usage(*words, invocation->arena)) {
        *action = ACTION_GROUP_HELP;
        *ARENA_PUSH(invocation->arena, invocation->operands, invocation->operand_count) = *words;
        return true;
    }
    if (!parse_command(&words, invocation, error))
        return false;
    for (bool options_ended = false; *words && *action == ACTION_COMMAND; words++) {
        if (options_ended || !is_option(*words))
            *ARENA_PUSH(invocation->arena, invocation->operands, invocation->operand_count) = *words;
        else if (strcmp(*words, "--") == 0)
            options_ended = true;
        else if (is_help(*words))
            *action = ACTION_COMMAND_HELP;
        else if (!parse_option(&words, invocation, error))
            return false;
    }
    return *action != ACTION_COMMAND || check_operands(invocation, error);
}
