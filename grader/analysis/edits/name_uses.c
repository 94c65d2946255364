#include "analysis/edits/name_uses.h"

#include "analysis/edits/operands.h"

static void note_use(const SourceOutline *outline, size_t at, NameUse *use) {
    const TokenList *list = &outline->list;
    TokenRange term = {at, at + 1};
    while (is_at(list, term.first - 1, ". ->") && term.first > 1) {
        for (term.first -= 2; is_at(list, term.first, "]") && list->partners[term.first] < term.first;)
            term.first = list->partners[term.first] - 1;
    }
    while (is_at(list, term.first - 1, "*") && !operator_binding(outline, term.first - 1))
        term.first--;
    while (is_at(list, term.end, "[ . ->") && term.end + 1 < list->count)
        term.end = is_at(list, term.end, "[") ? token_skip(list, term.end) : term.end + 2;
    use->is_written |= term_is_target(outline, term);
    use->is_read |= !is_at(list, term.end, "=");
    use->is_indexed |= is_at(list, at + 1, "[");
}

NameUse *name_uses_find(const SourceOutline *outline, Arena *arena) {
    const TokenList *list = &outline->list;
    NameUse *uses = ARENA_NEW(arena, NameUse, outline->declared_count);
    for (size_t at = 0; at < list->count; at++) {
        if (!is_name(list, at) || is_at(list, at - 1, "sizeof") ||
            (is_at(list, at - 1, "*") && is_at(list, at - 2, "sizeof")) ||
            (is_at(list, at - 1, "(") && is_at(list, at - 2, "free")))
            continue;
        bool is_member = is_at(list, at - 1, ". ->");
        const DeclaredName *own = is_member ? NULL : outline_lookup(outline, list->tokens[at].text, at);
        if (own && own->at != at)
            note_use(outline, at, &uses[own - outline->declared]);
        for (size_t i = 0; is_member && i < outline->declared_count; i++)
            if (outline->declared[i].kind == DECLARED_MEMBER &&
                bytes_equal(outline->declared[i].name, list->tokens[at].text))
                note_use(outline, at, &uses[i]);
    }
    return uses;
}
