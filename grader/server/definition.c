#include "server/definition.h"

#include "base/buffer.h"

#include <ctype.h>
#include <string.h>

#define ID_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-"

enum { ID_LIMIT_BYTES = 64, MADE_ID_BYTES = 40 };

bool definition_means(const AssignedProblem *problem, const ProblemEntry *entry) {
    return entry && (entry->is_own || strcmp(problem->name, problem->id) == 0);
}

bool definition_check(const Assignment *definition, const ProblemSet *problems, const JudgeOptions *options,
                      Error *error) {
    const char *id = definition->id;
    if (id && (!*id || *id == '.' || id[strspn(id, ID_LETTERS)] || strlen(id) > ID_LIMIT_BYTES))
        return fail_input(error, "on a server, \"id\" must be up to %d letters, digits, dots, - and _, as in \"hw1\"",
                          ID_LIMIT_BYTES);
    if (options->quick && definition->rules.leaks_fail)
        return fail_input(error,
                          "\"leaks\" needs the sanitizers, which this server leaves out; start it without --quick");
    ProblemEntry *entry;
    for (const AssignedProblem *problem = definition->problems;
         problem < definition->problems + definition->problem_count; problem++) {
        if (!problem_set_find(problems, problem->id, &entry, error))
            return fail_within(error, "\"problems\"");
        if (!definition_means(problem, entry))
            return fail_input(error, "\"problems\": this server was not given the folder \"%s\"", problem->name);
    }
    return true;
}

const char *definition_make_id(const char *title, Arena *arena) {
    Buffer id = {0};
    for (const char *letter = title; *letter && id.size < MADE_ID_BYTES; letter++) {
        if (!isalnum((unsigned char)*letter))
            continue;
        if (id.size && !isalnum((unsigned char)letter[-1]))
            buffer_putc(&id, '-');
        buffer_putc(&id, (char)tolower((unsigned char)*letter));
    }
    if (id.size == 0)
        buffer_puts(&id, "assignment");
    return buffer_finish(&id, arena).data;
}
