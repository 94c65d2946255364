/* Pointers: the size of what they point to, and tests for NULL. */
#include "analysis/edits/repair_finder.h"

enum { MOST_NULL_TESTS = 4 };

static void find_sizeof_repairs(RepairFinder *finder, size_t at) {
    const TokenList *list = finder->list;
    bool is_enclosed = is_at(list, at + 1, "(");
    TokenRange operand = {at + 1 + is_enclosed, is_enclosed ? list->partners[at + 1] : at + 2};
    if (operand.end <= operand.first || operand.end > finder->site->end)
        return;
    if (is_at(list, operand.end - 1, "*") && operand.end - 1 > operand.first) {
        add_repair(finder, "type", COST_SMALL, operand, "%s", tokens_text(finder, operand.first, operand.end - 1));
        return;
    }
    if (outline_starts_type(finder->outline, operand.first)) {
        add_repair(finder, "type", COST_MEDIUM, operand, "%s *", range_text(finder, operand));
        return;
    }
    DeclaredType type = range_type(finder->outline, operand);
    if (type.depth > 0)
        add_repair(finder, "type", COST_SMALL, operand, "*%s", range_text(finder, operand));
    if (type.depth == 1 && type.base == BASE_CHAR)
        add_repair(finder, "call", COST_SMALL, (TokenRange){at, operand.end + is_enclosed}, "strlen(%s)",
                   range_text(finder, operand));
}

/* Each pointer that the condition or its body follows with `->`, as far as the condition can name it. */
static void find_null_tests(RepairFinder *finder) {
    const SourceOutline *outline = finder->outline;
    const TokenList *list = finder->list;
    TokenRange whole = {finder->site->first, finder->site->end};
    size_t end = whole.end, known = finder->repairs.count;
    for (size_t i = 0; i < outline->control_count; i++)
        end = outline->controls[i].condition == finder->site_index ? outline->controls[i].body_end : end;
    const char *condition = range_text(finder, whole);
    if (range_binding(outline, whole) < BINDS_AND)
        condition = arena_printf(finder->arena, "(%s)", condition);
    for (size_t first = whole.first; first < end && finder->repairs.count < known + MOST_NULL_TESTS; first++) {
        if (!is_name(list, first) || is_at(list, first - 1, ". ->") ||
            !range_is_visible(outline, (TokenRange){first, first + 1}, whole.first))
            continue;
        for (size_t arrow = first + 1; is_at(list, arrow, "->"); arrow += 2) {
            const char *pointer = tokens_text(finder, first, arrow);
            bool is_in_body = first >= whole.end;
            add_repair(finder, "bound", COST_MEDIUM, whole, "%s && %s", is_in_body ? condition : pointer,
                       is_in_body ? pointer : condition);
        }
    }
}

void find_pointer_repairs(RepairFinder *finder) {
    const EditSite *site = finder->site;
    if (site->kind == SITE_CONDITION && site->end > site->first)
        find_null_tests(finder);
    for (size_t at = site->first; at < site->end; at++)
        if (is_at(finder->list, at, "sizeof"))
            find_sizeof_repairs(finder, at);
}
