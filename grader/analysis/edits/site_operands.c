#include "analysis/edits/site_operands.h"

#include <string.h>

enum { MOST_OPERANDS = 600, MOST_NAMES = 20, MOST_INDICES = 52, NEAR_INDICES = 6, MOST_COST = 3, MOST_PARTS = 3 };

typedef struct {
    const RepairFinder *finder;
    const NameUse *uses;
    Arena *arena;
    SiteOperands all, indices;
} OperandFinder;

static bool is_untagged(DeclaredType type) { return bytes_equal(type.name, bytes_of("struct")); }

bool is_same_type(DeclaredType left, DeclaredType right) {
    return types_match(left, right) && (!is_untagged(left) || left.name.data == right.name.data);
}

static bool is_in_function(const RepairFinder *finder, const char *text) {
    for (size_t i = 0; i < finder->terms.count; i++)
        if (bytes_equal(token_span(finder->list, finder->terms.items[i].first, finder->terms.items[i].end),
                        bytes_of(text)))
            return true;
    return false;
}

static void add_operand(OperandFinder *state, SiteOperand operand) {
    operand.cost = is_in_function(state->finder, operand.text) ? 0 : operand.cost;
    if (operand.cost <= MOST_COST && state->all.count < MOST_OPERANDS)
        state->all.items[state->all.count++] = operand;
}

static int count_dimensions(const TokenList *list, const DeclaredName *declared) {
    int count = 0;
    for (size_t at = declared->at + 1 + is_at(list, declared->at + 1, ")"); is_at(list, at, "[");
         at = token_skip(list, at))
        count++;
    return count + (count > 0 && is_at(list, declared->at + 1, ")"));
}

static void add_names(OperandFinder *state) {
    const SourceOutline *outline = state->finder->outline;
    size_t here = state->finder->site->first;
    for (size_t i = outline->declared_count; i-- > 0 && state->all.count < MOST_NAMES;) {
        const DeclaredName *declared = &outline->declared[i];
        if (declared->kind != DECLARED_VARIABLE || declared->at >= here ||
            outline_lookup(outline, declared->name, here) != declared)
            continue;
        const Token *token = &outline->list.tokens[declared->at];
        const NameUse *use = &state->uses[i];
        bool is_parameter = token->parentheses > 0 && token->braces == 0;
        bool is_read_only = declared->is_constant && declared->type.depth == 0;
        bool has_value = is_at(&outline->list, declared->at + 1, "=") && !is_number(&outline->list, declared->at + 2) &&
                         !is_at(&outline->list, declared->at + 2, "malloc calloc true false NULL -");
        add_operand(state, (SiteOperand){.text = bytes_copy(state->arena, declared->name).data,
                                         .type = declared->type,
                                         .dimensions = count_dimensions(&outline->list, declared),
                                         .is_assignable = !declared->is_array && !is_read_only,
                                         .is_array = declared->is_array || use->is_indexed ||
                                                     declared->type.base != BASE_OTHER || declared->type.depth > 1,
                                         .is_constant = declared->is_constant,
                                         .is_unset = !use->is_written && !has_value &&
                                                     (!is_parameter || (!use->is_read && declared->type.depth > 0)),
                                         .is_unread = !use->is_read,
                                         .is_name = true});
    }
}

static void add_index(OperandFinder *state, const char *text, int cost, bool has_step) {
    if (state->indices.count < MOST_INDICES)
        state->indices.items[state->indices.count++] = (SiteOperand){.text = text, .cost = cost, .has_step = has_step};
}

static bool is_whole_number(DeclaredType type) { return type.depth == 0 && type.base == BASE_INTEGER; }

static void find_indices(OperandFinder *state) {
    const RepairFinder *finder = state->finder;
    add_index(state, "0", 1, false);
    add_index(state, "1", 1, false);
    add_index(state, "2", 2, false);
    int near = 0;
    for (const SiteOperand *name = state->all.items; name < state->all.items + state->all.count; name++) {
        if (!is_whole_number(name->type) || bytes_equal(name->type.name, bytes_of("bool")) || near == NEAR_INDICES)
            continue;
        int cost = 1 + (near++ >= NEAR_INDICES / 2 && !name->is_unread);
        add_index(state, name->text, cost, false);
        add_index(state, arena_printf(state->arena, "%s - 1", name->text), 2, false);
        add_index(state, arena_printf(state->arena, "%s + 1", name->text), cost + 1, false);
        if (!name->is_assignable)
            continue;
        add_index(state, arena_printf(state->arena, "%s++", name->text), name->is_unset ? 0 : cost, true);
        add_index(state, arena_printf(state->arena, "++%s", name->text), name->is_unset ? 1 : 2, true);
        add_index(state, arena_printf(state->arena, "--%s", name->text), 2, true);
    }
    for (size_t i = 0; i < finder->terms.count; i++) {
        TokenRange term = finder->terms.items[i];
        if (term.end - term.first == 1 || !is_whole_number(range_type(finder->outline, term)))
            continue;
        add_index(state, range_text(finder, term), 2, false);
    }
}

/* For a member that the file does not declare: it makes nodes, and never assigns to this. */
static bool is_left_unset(const TokenList *list, Bytes member) {
    bool allocates = false;
    for (size_t at = 0; at < list->count; at++) {
        if (bytes_equal(list->tokens[at].text, member) && is_at(list, at + 1, "="))
            return false;
        allocates |= is_at(list, at, "malloc calloc");
    }
    return allocates;
}

static void add_member(OperandFinder *state, SiteOperand owner, Bytes name, DeclaredType type,
                       const DeclaredName *declared) {
    const NameUse *use = declared ? &state->uses[declared - state->finder->outline->declared] : NULL;
    bool is_array = declared && declared->is_array;
    bool is_constant = owner.is_constant || (declared && declared->is_constant);
    const char *text = arena_printf(state->arena, *owner.text == '*' ? "(%s)%s%.*s" : "%s%s%.*s", owner.text,
                                    owner.type.depth ? "->" : ".", (int)name.size, name.data);
    add_operand(state, (SiteOperand){.text = text,
                                     .type = type,
                                     .cost = owner.cost + 1,
                                     .dimensions = declared ? count_dimensions(state->finder->list, declared) : 0,
                                     .is_assignable = !is_constant && !is_array,
                                     .is_array = is_array || type.base != BASE_OTHER || (use && use->is_indexed),
                                     .is_constant = is_constant,
                                     .is_unset = use ? !use->is_written
                                                     : owner.is_name && is_left_unset(state->finder->list, name),
                                     .is_unread = use ? !use->is_read : owner.is_unread,
                                     .has_step = owner.has_step});
    if (is_whole_number(type) && owner.is_name && !is_constant) {
        add_index(state, text, 1, false);
        add_index(state, arena_printf(state->arena, "%s++", text), 1, true);
    }
}

/* The structs of lists and trees are declared for the file, not in it. */
static void add_members(OperandFinder *state, SiteOperand owner) {
    const SourceOutline *outline = state->finder->outline;
    size_t known = state->all.count;
    for (const DeclaredName *member = outline->declared; member < outline->declared + outline->declared_count;
         member++) {
        if (member->kind != DECLARED_MEMBER)
            continue;
        Bytes tag = outline->list.tokens[outline->list.partners[member->scope_end - 1] - 1].text;
        if (is_same_type((DeclaredType){.name = tag}, (DeclaredType){.name = owner.type.name}))
            add_member(state, owner, member->name, member->type, member);
    }
    const char *links = bytes_equal(owner.type.name, bytes_of("ListNode"))   ? "next"
                        : bytes_equal(owner.type.name, bytes_of("TreeNode")) ? "left right"
                                                                             : NULL;
    if (!links || state->all.count > known)
        return;
    add_member(state, owner, bytes_of("val"), (DeclaredType){.base = BASE_INTEGER}, NULL);
    for (Scanner link = scan_start(bytes_of(links)); scan_next(&link);)
        add_member(state, owner, link.token.text, (DeclaredType){BASE_OTHER, owner.type.name, 1}, NULL);
}

static void add_items(OperandFinder *state, SiteOperand array) {
    SiteOperand item = array;
    item.type.depth--;
    item.is_name = false;
    item.is_array = item.type.base != BASE_OTHER;
    item.dimensions -= item.dimensions > 0;
    item.is_assignable = !array.is_constant && item.dimensions == 0;
    if (array.is_name && array.is_assignable && !bytes_equal(array.type.name, bytes_of("void"))) {
        item.text = arena_printf(state->arena, "*%s", array.text);
        item.cost = array.is_unset || array.is_unread ? 0 : 2;
        add_operand(state, item);
    }
    for (size_t i = 0; i < state->indices.count && array.is_array && *array.text != '*'; i++) {
        const SiteOperand *index = &state->indices.items[i];
        item.text = arena_printf(state->arena, "%s[%s]", array.text, index->text);
        item.cost = array.cost + index->cost;
        item.has_step = array.has_step || index->has_step;
        if (!array.has_step)
            add_operand(state, item);
    }
}

/* What the function says that the parts above do not make, such as `sums[i + length]`. */
static void add_terms(OperandFinder *state) {
    const RepairFinder *finder = state->finder;
    for (const TokenRange *term = finder->terms.items; term < finder->terms.items + finder->terms.count; term++) {
        const char *text = range_text(finder, *term);
        size_t head = term->first + is_at(finder->list, term->first, "*"), known = 0;
        const DeclaredName *declared = outline_lookup(finder->outline, finder->list->tokens[head].text, head);
        DeclaredType type = range_type(finder->outline, *term);
        while (known < state->all.count && strcmp(state->all.items[known].text, text) != 0)
            known++;
        if (known == state->all.count && type_is_number(type) && declared)
            add_operand(state,
                        (SiteOperand){.text = text,
                                      .type = type,
                                      .is_assignable = !declared->is_constant,
                                      .is_unset = !state->uses[declared - finder->outline->declared].is_written &&
                                                  declared->type.depth > 0 &&
                                                  finder->list->tokens[declared->at].parentheses == 0});
    }
}

SiteOperands site_operands_find(const RepairFinder *finder, const NameUse *uses, Arena *arena) {
    OperandFinder state = {finder, uses, arena, .all.items = ARENA_NEW(arena, SiteOperand, MOST_OPERANDS),
                           .indices.items = ARENA_NEW(arena, SiteOperand, MOST_INDICES)};
    add_names(&state);
    find_indices(&state);
    for (size_t parts = 0, first = 0; parts < MOST_PARTS; parts++) {
        for (size_t end = state.all.count; first < end; first++) {
            SiteOperand operand = state.all.items[first];
            if (operand.type.base == BASE_OTHER && operand.type.depth <= 1 &&
                (operand.type.depth == 0 || !operand.is_array))
                add_members(&state, operand);
            if (operand.type.depth > 0)
                add_items(&state, operand);
        }
        if (parts == 1)
            add_terms(&state);
    }
    return state.all;
}
