#include "analysis/compiler_clues.h"

#include <string.h>

/* As gcc and clang put it. */
static const char *const UNSET[] = {"uninitialized", NULL};
static const char *const RETURNED_LOCAL[] = {"address of local variable", "address of stack memory", NULL};
static const char *const NO_RETURN[] = {"end of non-void function", "no return statement in function",
                                        "non-void function does not return", NULL};
static const char *const MISSING_ARGUMENT[] = {"expects a matching", "more '%' conversions than data arguments", NULL};
static const char *const UNDECLARED[] = {"implicit declaration of function '", "call to undeclared function '", NULL};
static const char *const POINTER_FROM_INT[] = {"pointer from integer", "integer to pointer",
                                               "from smaller integer type", NULL};

/* What follows the first of `phrases` in the message, or NULL. */
static const char *after_phrase(const CompilerMessage *message, const char *const *phrases) {
    for (; *phrases; phrases++)
        if (strstr(message->text, *phrases))
            return strstr(message->text, *phrases) + strlen(*phrases);
    return NULL;
}

/* On `line`, or on any if that is 0. */
static const CompilerMessage *find_message(const Build *build, const char *const *phrases, int line) {
    for (const CompilerMessage *message = build->messages; message < build->messages + build->message_count; message++)
        if (message->line > 0 && (line == 0 || message->line == line) && after_phrase(message, phrases))
            return message;
    return NULL;
}

static SourcePlace place_of(const CompilerMessage *message, const Source *source, Arena *arena) {
    size_t file = source_file_count(source) - 1;
    while (file > 0 && !(message->file && strcmp(message->file, source_file_name(source, file, arena)) == 0))
        file--;
    return (SourcePlace){file, message->line};
}

bool clues_mention_unset_memory(const Build *build) { return find_message(build, UNSET, 0) != NULL; }

bool clues_mention_missing_return(const Build *build) { return find_message(build, NO_RETURN, 0) != NULL; }

const Diagnosis *clues_explain_format(const Build *build, const Source *source, int line, Arena *arena) {
    const CompilerMessage *format = find_message(build, MISSING_ARGUMENT, line);
    return format
               ? diagnosis_new(
                     UNSET_MEMORY,
                     "This format has more conversions than the call has values. If this line runs, it takes whatever is left in memory: pass a value for each.",
                     source, place_of(format, source, arena), arena)
               : NULL;
}

const Diagnosis *clues_explain_returned_local(const Build *build, const Source *source, Arena *arena) {
    const CompilerMessage *local = find_message(build, RETURNED_LOCAL, 0);
    return local
               ? diagnosis_new(
                     "use-after-return",
                     "If this line runs, it returns the address of a local array or variable, which ends with its function. "
                     "What is to outlast the call must come from malloc.",
                     source, place_of(local, source, arena), arena)
               : NULL;
}

const Diagnosis *clues_explain_bad_pointer(const Build *build, const Source *source, Arena *arena) {
    const Diagnosis *local = clues_explain_returned_local(build, source, arena);
    if (local)
        return local;
    for (const CompilerMessage *message = build->messages; message < build->messages + build->message_count;
         message++) {
        const char *name = after_phrase(message, UNDECLARED);
        if (name && message->line > 0 && find_message(build, POINTER_FROM_INT, message->line))
            return diagnosis_new(
                "truncated-pointer",
                arena_printf(
                    arena,
                    "`%.*s` is not declared, so C takes its result for an int, and the pointer "
                    "that it returns is truncated to 32 bits. Include its header, or declare it before this line.",
                    (int)strcspn(name, "'"), name),
                source, place_of(message, source, arena), arena);
    }
    return NULL;
}
