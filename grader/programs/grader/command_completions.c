/* Completion scripts, written from the tables of commands and options so that they cannot fall behind. */
#include "base/text.h"
#include "programs/grader/handlers.h"
#include "programs/options/commands.h"
#include "programs/options/deliver.h"
#include "programs/options/setup.h"

#include <string.h>

/* What may be typed at a place: fixed words, or else a kind of thing that the script looks up. */
typedef struct {
    const char *kind; /* "words", "problem", "file", "folder" or "none" */
    const char *words;
} Choices;

static const char BASH_SCRIPT[] =
    "_grader() {\n"
    "    local current=${COMP_WORDS[COMP_CWORD]} command='' option='' position=0 index word choices\n"
    "    for ((index = 1; index < COMP_CWORD; index++)); do\n"
    "        word=${COMP_WORDS[index]}\n"
    "        if [[ $word == = ]]; then option=${option:---output}\n"
    "        elif [[ $option ]]; then option=''\n"
    "        elif [[ $word == -?* ]]; then _grader_value \"$word\" && option=$word\n"
    "        elif _grader_options \"${command:+$command }$word\"; then command=${command:+$command }$word\n"
    "        else position=$((position + 1))\n"
    "        fi\n"
    "    done\n"
    "    [[ $current == = ]] && current=''\n"
    "    if [[ $option ]]; then _grader_value \"$option\"\n"
    "    elif [[ $current == -* ]]; then _grader_options \"$command\"\n"
    "    else _grader_operand \"$command:$position\"\n"
    "    fi\n"
    "    case $choices in\n"
    "    words*) mapfile -t COMPREPLY < <(compgen -W \"${choices#words}\" -- \"$current\") ;;\n"
    "    problem) mapfile -t COMPREPLY < <(compgen -d -W \"$(_grader_problems \"$1\")\" -- \"$current\") ;;\n"
    "    file) mapfile -t COMPREPLY < <(compgen -f -- \"$current\") ;;\n"
    "    folder) mapfile -t COMPREPLY < <(compgen -d -- \"$current\") ;;\n"
    "    *) COMPREPLY=() ;;\n"
    "    esac\n"
    "}\n"
    "complete -o filenames -F _grader grader\n";

static const char ZSH_SCRIPT[] =
    "_grader() {\n"
    "    local command='' option='' position=0 word choices\n"
    "    for word in \"${(@)words[2,CURRENT-1]}\"; do\n"
    "        if [[ -n $option ]]; then option=''\n"
    "        elif [[ $word == -?* ]]; then _grader_value \"$word\" && option=$word\n"
    "        elif _grader_options \"${command:+$command }$word\"; then command=${command:+$command }$word\n"
    "        else position=$((position + 1))\n"
    "        fi\n"
    "    done\n"
    "    if [[ $PREFIX == --*=* ]]; then option=${PREFIX%%=*}; compset -P '*='; fi\n"
    "    if [[ -n $option ]]; then _grader_value \"$option\"\n"
    "    elif [[ $PREFIX == -* ]]; then _grader_options \"$command\"\n"
    "    else _grader_operand \"$command:$position\"\n"
    "    fi\n"
    "    case $choices in\n"
    "    words*) compadd -- ${=choices#words} ;;\n"
    "    problem) compadd -- $(_grader_problems \"${words[1]}\") || _files -/ ;;\n"
    "    file) _files ;;\n"
    "    folder) _files -/ ;;\n"
    "    *) return 1 ;;\n"
    "    esac\n"
    "}\n"
    "if [[ ${funcstack[1]} == _grader ]]; then _grader \"$@\"; else compdef _grader grader; fi\n";

static const char PROBLEMS_FUNCTION[] =
    "_grader_problems() {\n"
    "    \"$1\" list --format json 2>/dev/null | sed -n 's/^[[:space:]]*\"id\":[[:space:]]*\"\\([[:alnum:]_-]*\\)\".*/\\1/p'\n"
    "}\n";

/* From a placeholder of the tables, such as "[PROBLEM...]" or "bash|zsh". */
static Choices choices_for(const char *placeholder, Arena *arena) {
    static const struct {
        const char *part;
        Choices choices;
    } known[] = {
        {"PROBLEM", {"problem", ""}},
        {"FILE", {"file", ""}},
        {"REPORT", {"file", ""}},
        {"DIR", {"folder", ""}},
        {"LEVEL", {"words", " full verdict"}},
        {"STYLE", {"words", " function stdin"}},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (strstr(placeholder, known[i].part))
            return known[i].choices;
    if (!strchr(placeholder, '|'))
        return (Choices){"none", ""};
    char *words = arena_printf(arena, " %s", placeholder);
    for (char *bar = strchr(words, '|'); bar; bar = strchr(bar, '|'))
        *bar = ' ';
    return (Choices){"words", words};
}

static Choices option_choices(OptionId option, Arena *arena) {
    if (option != OPTION_FORMAT && option != OPTION_REPORT)
        return choices_for(option_spec(option)->value, arena);
    Buffer words = {0};
    for (size_t i = 0; deliver_format_name(i); i++)
        buffer_printf(&words, " %s", deliver_format_name(i));
    return (Choices){"words", buffer_finish(&words, arena).data};
}

static void write_case(Buffer *out, const char *pattern, Choices choices) {
    buffer_printf(out, "    %s) choices='%s%s' ;;\n", pattern, choices.kind, choices.words);
}

static void open_lookup(Buffer *out, const char *name) { buffer_printf(out, "_grader_%s() {\n    case $1 in\n", name); }

static void close_lookup(Buffer *out) { buffer_puts(out, "    *) return 1 ;;\n    esac\n}\n"); }

/* The first word of a two-word command, if this is the first command to have it; else NULL. */
static const char *new_group(CommandId command, Arena *arena) {
    const char *name = command_spec(command)->name;
    size_t length = strcspn(name, " ");
    if (!name[length] || (command > 0 && strncmp(command_spec(command - 1)->name, name, length + 1) == 0))
        return NULL;
    return arena_copy(arena, name, length);
}

/* The words that may follow `prefix`, which is empty or a group and a blank. */
static Choices next_words(const char *prefix, Arena *arena) {
    Buffer words = {0};
    for (CommandId command = 0; command < COMMAND_COUNT; command++) {
        const char *name = command_spec(command)->name;
        if (!text_starts_with(name, prefix))
            continue;
        name += strlen(prefix);
        if (!strchr(name, ' ') || new_group(command, arena))
            buffer_printf(&words, " %.*s", (int)strcspn(name, " "), name);
    }
    return (Choices){"words", buffer_finish(&words, arena).data};
}

static void write_values(Buffer *out, Arena *arena) {
    open_lookup(out, "value");
    for (OptionId option = 0; option < OPTION_COUNT; option++)
        if (option_spec(option)->value)
            write_case(out, arena_printf(arena, "--%s", option_spec(option)->name), option_choices(option, arena));
    close_lookup(out);
}

static void write_options(Buffer *out, Arena *arena) {
    open_lookup(out, "options");
    write_case(out, "''", (Choices){"words", " --help --version"});
    for (CommandId command = 0; command < COMMAND_COUNT; command++) {
        SCOPED_BUFFER words = {0};
        for (OptionId option = 0; option < OPTION_COUNT; option++)
            if (command_spec(command)->options & UINT64_C(1) << option)
                buffer_printf(&words, " --%s", option_spec(option)->name);
        buffer_puts(&words, " --help");
        if (new_group(command, arena))
            write_case(out, new_group(command, arena), (Choices){"words", " --help"});
        write_case(out, arena_printf(arena, "'%s'", command_spec(command)->name), (Choices){"words", words.data});
    }
    close_lookup(out);
}

static void write_operands(Buffer *out, Arena *arena) {
    open_lookup(out, "operand");
    write_case(out, ":0", next_words("", arena));
    for (CommandId command = 0; command < COMMAND_COUNT; command++) {
        const CommandSpec *spec = command_spec(command);
        const char *group = new_group(command, arena);
        if (group)
            write_case(out, arena_printf(arena, "%s:0", group), next_words(arena_printf(arena, "%s ", group), arena));
        char *rest = arena_strdup(arena, spec->operands);
        for (size_t position = 0; rest && *rest; position++) {
            const char *operand = strsep(&rest, " ");
            const char *pattern = strstr(operand, "...") ? arena_printf(arena, "'%s':*", spec->name)
                                                         : arena_printf(arena, "'%s':%zu", spec->name, position);
            /* A class may be a zip. */
            write_case(out, pattern, choices_for(command == COMMAND_GRADE ? "FILE" : operand, arena));
        }
    }
    buffer_puts(out, "    *) choices=none ;;\n    esac\n}\n");
}

bool command_completions(const Invocation *invocation, ExitStatus *status, Error *error) {
    (void)status;
    const char *shell = invocation->operands[0];
    bool is_zsh = strcmp(shell, "zsh") == 0;
    if (!is_zsh && strcmp(shell, "bash") != 0)
        return fail_input(error, "no completions for \"%s\"; there are some for bash and zsh", shell);
    SCOPED_BUFFER script = {0};
    buffer_puts(&script, is_zsh ? "#compdef grader\n" : "# shellcheck shell=bash\n");
    write_values(&script, invocation->arena);
    write_options(&script, invocation->arena);
    write_operands(&script, invocation->arena);
    buffer_puts(&script, PROBLEMS_FUNCTION);
    buffer_puts(&script, is_zsh ? ZSH_SCRIPT : BASH_SCRIPT);
    return write_output(invocation, buffer_view(&script), error);
}
