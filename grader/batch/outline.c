#include "batch/outline.h"

#include "base/file.h"
#include "base/spelling.h"
#include "toolchain/source/tokenize.h"

/* Of each list. It keeps the work on a generated file linear. */
enum { MOST_LISTED = 200 };

Outline outline_read(const char *file, Arena *arena) {
    Outline outline = {0};
    Error ignored;
    if (!source_load(file, arena, &outline.source, &ignored))
        outline.source.text = bytes_of("");
    Texts *functions = &outline.functions;
    for (Scanner scanner = scan_start(outline.source.text);
         functions->count < MOST_LISTED && scan_next_definition(&scanner);)
        *ARENA_PUSH(arena, functions->items, functions->count) = bytes_copy(arena, scanner.token.text).data;
    Texts *includes = &outline.includes;
    for (Scanner scanner = scan_start(outline.source.text); includes->count < MOST_LISTED && scan_next(&scanner);) {
        Bytes quoted = scanner.token.text;
        if (scanner.token.kind == TOKEN_QUOTED && quoted.size > 2 && token_is(scanner.previous, "include"))
            *ARENA_PUSH(arena, includes->items, includes->count) =
                path_name(arena_copy(arena, quoted.data + 1, quoted.size - 2));
    }
    return outline;
}

bool outline_defines(const Outline *outline, const char *function) {
    return function &&
           choice_index(function, outline->functions.items, outline->functions.count) < outline->functions.count;
}

bool outline_solves(const Outline *outline, const Problem *problem) {
    if (problem->kind != PROBLEM_TYPED)
        return false;
    for (size_t i = 0; i < problem->signature.alias_count; i++)
        if (outline_defines(outline, problem->signature.aliases[i]))
            return true;
    return outline_defines(outline, problem->signature.function);
}

bool outline_uses(const Outline *user, const Outline *helper) {
    for (Scanner scanner = scan_start(user->source.text); scan_next(&scanner);)
        for (size_t i = 0; scanner.token.kind == TOKEN_WORD && i < helper->functions.count; i++)
            if (token_is(scanner.token, helper->functions.items[i]) &&
                !outline_defines(user, helper->functions.items[i]))
                return true;
    return false;
}
