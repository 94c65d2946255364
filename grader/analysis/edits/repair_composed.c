/* Whole statements, put together from the operands at a site. There are very many, so they are made cheapest first,
 * and it counts most for one that it sets what nothing sets, or reads what nothing reads. */
#include "analysis/edits/site_operands.h"

#include <ctype.h>
#include <string.h>

enum { EVIDENCE = 2, LEAST_COST = -2 * EVIDENCE, MOST_COST = 5, MOST_AT_EMPTY = 5000, MOST_AT_GAP = 120 };
enum { MOST_CONSTANTS = 12, MOST_PARAMETERS = 6, MOST_CALLS = 60, NEAR_SITES = 8, LONGEST_COPY = 32 };

typedef struct {
    RepairFinder *finder;
    const NameUse *uses;
    SiteOperands operands;
    SiteOperands values; /* the operands, and what is made of them */
    Arena *arena;
    int cost;   /* only the statements that cost this are added */
    size_t end; /* the number of repairs at which this site has had its share */
} Composer;

#define COMPOSE(composer, its_cost, ...)                                                                               \
    do {                                                                                                               \
        if ((its_cost) == (composer)->cost && (composer)->finder->repairs.count < (composer)->end)                     \
            add_statement((composer)->finder, COST_UNLIKELY + (its_cost)-LEAST_COST,                                   \
                          arena_printf((composer)->finder->arena, __VA_ARGS__));                                       \
    } while (0)

static int cost_to_read(const SiteOperand *value) {
    return value->cost - (value->is_unread ? EVIDENCE : 0) + (value->has_step ? 2 : 0);
}

static int cost_to_set(const SiteOperand *target) { return target->cost - (target->is_unset ? EVIDENCE : 0); }

static void add_value(Composer *composer, DeclaredType type, int cost, const char *text) {
    if (cost <= MOST_COST)
        *ARENA_PUSH(composer->arena, composer->values.items, composer->values.count) =
            (SiteOperand){.text = text, .type = type, .cost = cost};
}

/* A choice between two, or their sum. */
static void add_values_of_pair(Composer *composer, const SiteOperand *a, const SiteOperand *b) {
    Arena *arena = composer->arena;
    int cost = cost_to_read(a) + cost_to_read(b) + 2;
    if (!is_same_type(a->type, b->type) || a->has_step || b->has_step || cost > 2)
        return;
    if (type_is_number(a->type) && cost < 2) {
        add_value(composer, a->type, cost + 1, arena_printf(arena, "%s + %s", a->text, b->text));
        add_value(composer, a->type, cost + 2, arena_printf(arena, "%s - %s", a->text, b->text));
        add_value(composer, a->type, cost + 2, arena_printf(arena, "%s - %s", b->text, a->text));
    }
    for (const char *sign = "><"; *sign && a->is_name && b->is_name && type_is_number(a->type) && cost < 2; sign++)
        add_value(composer, a->type, cost + (a->is_unread == b->is_unread ? 0 : 2),
                  arena_printf(arena, "%1$s %3$c %2$s ? %1$s : %2$s", a->text, b->text, *sign));
    if (a->type.depth == 1 && a->type.base == BASE_OTHER && a->is_name && b->is_name)
        add_value(composer, a->type, cost, arena_printf(arena, "%1$s ? %1$s : %2$s", a->text, b->text));
}

/* The usual ones, and the file's own characters and constants in capitals. */
static void find_constants(Composer *composer) {
    static const char *const USUAL[] = {"0", "1", "-1", "INT_MIN", "INT_MAX"};
    const TokenList *list = composer->finder->list;
    DeclaredType type = {.base = BASE_INTEGER};
    for (size_t i = 0; i < COUNT_OF(USUAL); i++)
        add_value(composer, type, i >= 2, USUAL[i]);
    for (size_t at = 0; at < list->count && composer->values.count < MOST_CONSTANTS; at++) {
        Bytes text = list->tokens[at].text;
        bool is_constant =
            *text.data == '\'' || (is_at(list, at - 1, "== !=") && isupper((unsigned char)*text.data) &&
                                   !is_at(list, at, "NULL") && !outline_lookup(composer->finder->outline, text, at));
        for (size_t i = 0; i < composer->values.count && is_constant; i++)
            is_constant = !bytes_equal(text, bytes_of(composer->values.items[i].text));
        if (is_constant)
            add_value(composer, type, 1, bytes_copy(composer->arena, text).data);
    }
}

static void find_values(Composer *composer) {
    const SiteOperand *operands = composer->operands.items;
    find_constants(composer);
    for (size_t i = 0; i < composer->operands.count; i++) {
        const SiteOperand *value = &operands[i];
        DeclaredType pointer = {value->type.base, value->type.name, value->type.depth + 1};
        add_value(composer, value->type, cost_to_read(value), value->text);
        for (const char *sign = "+-"; *sign && type_is_number(value->type) && value->cost <= 1; sign++)
            add_value(composer, value->type, cost_to_read(value) + 2,
                      arena_printf(composer->arena, "%s %c 1", value->text, *sign));
        if ((value->type.base == BASE_OTHER || value->is_name) && value->is_assignable && *value->text != '*')
            add_value(composer, pointer, cost_to_read(value), arena_printf(composer->arena, "&%s", value->text));
        for (size_t k = i + 1; k < composer->operands.count && value->cost <= 1; k++)
            if (operands[k].cost <= 1)
                add_values_of_pair(composer, &operands[k], value);
    }
}

/* The file's own functions of two numbers, such as `max`. */
static void compose_updates(Composer *composer, const SiteOperand *target, const SiteOperand *value, int cost) {
    const SourceOutline *outline = composer->finder->outline;
    for (size_t i = 0; i + 2 < outline->declared_count && i < composer->finder->site->function; i++) {
        const DeclaredName *function = &outline->declared[i];
        if (function->kind != DECLARED_FUNCTION || !type_is_number(function->type) ||
            !type_is_number(function[1].type) || !type_is_number(function[2].type) ||
            function[2].at + 1 != outline->list.partners[function->at + 1])
            continue;
        int own = cost + (composer->uses[i].is_read ? 2 : 0), size = (int)function->name.size;
        COMPOSE(composer, own, "%1$s = %3$.*2$s(%1$s, %4$s);", target->text, size, function->name.data, value->text);
        COMPOSE(composer, own + 1, "%s = %.*s(0, %s);", target->text, size, function->name.data, value->text);
    }
}

/* By the name that the file would use. */
static const char *spelt_for(const SiteOperand *target, const char *value) {
    bool is_bool = bytes_equal(target->type.name, bytes_of("bool"));
    return !is_bool ? value : strcmp(value, "1") == 0 ? "true" : strcmp(value, "0") == 0 ? "false" : value;
}

static void compose_assignments(Composer *composer, const SiteOperand *target) {
    bool is_number = type_is_number(target->type), is_bool = bytes_equal(target->type.name, bytes_of("bool"));
    for (const SiteOperand *value = composer->values.items; value < composer->values.items + composer->values.count;
         value++) {
        int cost = cost_to_set(target) + value->cost;
        if (cost > composer->cost || !is_same_type(target->type, value->type) || strcmp(target->text, value->text) == 0)
            continue;
        COMPOSE(composer, cost, "%s = %s;", target->text, spelt_for(target, value->text));
        if (!is_number || target->has_step)
            continue;
        COMPOSE(composer, cost + (target->is_name ? 0 : 2), "%s %s= %s;", target->text, is_bool ? "|" : "+",
                value->text);
        if (!is_bool)
            COMPOSE(composer, cost + 3, "%s -= %s;", target->text, value->text);
        if (!is_bool && cost + 3 >= composer->cost)
            compose_updates(composer, target, value, cost);
    }
    for (const SiteOperand *size = composer->operands.items;
         target->type.depth > 0 && !target->has_step && size < composer->operands.items + composer->operands.count;
         size++)
        if (size->type.depth == 0 && size->type.base == BASE_INTEGER && size->cost == 0)
            COMPOSE(composer, cost_to_set(target) + 2, "%1$s = calloc(%2$s, sizeof *%1$s);", target->text, size->text);
    for (int count = 1; count <= 2 && target->type.depth > 0 && !target->has_step; count++)
        COMPOSE(composer, cost_to_set(target) + 1, "%1$s = calloc(%2$d, sizeof *%1$s);", target->text, count);
    if (is_number && !is_bool && !target->has_step && *target->text != '*') {
        COMPOSE(composer, cost_to_set(target) + 1, "%s++;", target->text);
        COMPOSE(composer, cost_to_set(target) + 1, "%s--;", target->text);
    }
}

static void compose_input_and_output(Composer *composer, const SiteOperand *operand) {
    bool is_long = bytes_equal(operand->type.name, bytes_of("long"));
    bool is_integer = operand->type.depth == 0 && (is_long || bytes_equal(operand->type.name, bytes_of("int")));
    if (is_integer && operand->is_assignable)
        COMPOSE(composer, cost_to_set(operand), "scanf(\"%%%s\", &%s);", is_long ? "lld" : "d", operand->text);
    if (is_integer && is_empty_statement(composer->finder))
        COMPOSE(composer, cost_to_read(operand), "printf(\"%%%s\\n\", %s);", is_long ? "lld" : "d", operand->text);
    if (operand->type.depth == 1 && operand->type.base == BASE_CHAR && operand->is_name && !operand->is_constant)
        COMPOSE(composer, cost_to_set(operand), "scanf(\"%%s\", %s);", operand->text);
}

/* Calls. */

static void compose_arguments(Composer *composer, const DeclaredName *parameter, const DeclaredName *end,
                              const char *start, int cost, int *calls_left) {
    if (parameter == end) {
        COMPOSE(composer, cost, "%s);", start);
        *calls_left -= cost == composer->cost;
        return;
    }
    bool is_first = start[strlen(start) - 1] == '(';
    for (size_t i = 0; i < composer->values.count; i++) {
        if (*calls_left <= 0)
            return;
        const SiteOperand *value = &composer->values.items[i];
        /* An argument that is named like its parameter is the likely one. */
        int own = bytes_equal(parameter->name, bytes_of(value->text)) ? 0 : value->cost < 0 ? 0 : value->cost + 1;
        if (cost + own > composer->cost || own > 3 || !is_same_type(parameter->type, value->type))
            continue;
        *calls_left -= parameter + 1 < end;
        compose_arguments(composer, parameter + 1, end,
                          arena_printf(composer->arena, "%s%s%s", start, is_first ? "" : ", ", value->text), cost + own,
                          calls_left);
    }
}

static void compose_sort(Composer *composer, const DeclaredName *comparison) {
    const SiteOperand *first = composer->operands.items, *end = first + composer->operands.count;
    for (const SiteOperand *array = first; array < end && array->is_name; array++)
        for (const SiteOperand *size = first; size < end && size->is_name; size++)
            if (array->type.depth > 0 && !array->is_constant && type_is_number(size->type))
                COMPOSE(composer, -EVIDENCE, "qsort(%1$s, %2$s, sizeof *%1$s, %4$.*3$s);", array->text, size->text,
                        (int)comparison->name.size, comparison->name.data);
}

static void compose_calls(Composer *composer) {
    const SourceOutline *outline = composer->finder->outline;
    for (size_t i = 0; i <= composer->finder->site->function; i++) {
        const DeclaredName *function = &outline->declared[i], *end = function + 1;
        size_t close = outline->list.partners[function->at + 1];
        if (function->kind != DECLARED_FUNCTION || !is_at(&outline->list, close + 1, "{"))
            continue;
        while (end < outline->declared + outline->declared_count && end->at < close)
            end++;
        bool is_unused = !composer->uses[i].is_read && i < composer->finder->site->function;
        int calls_left = MOST_CALLS * (int)(end - function);
        if (is_unused && end == function + 3 && bytes_equal(function[1].type.name, bytes_of("void")))
            compose_sort(composer, function);
        else if (function->type.depth == 0 && bytes_equal(function->type.name, bytes_of("void")) &&
                 end - function <= MOST_PARAMETERS + 1 && (is_unused || is_empty_statement(composer->finder)))
            compose_arguments(composer, function + 1, end,
                              arena_printf(composer->arena, "%.*s(", (int)function->name.size, function->name.data),
                              is_unused ? LEAST_COST : -EVIDENCE, &calls_left);
    }
}

/* Neighbours. */

static void compose_renamed(Composer *composer, const EditSite *other, size_t at, const char *name) {
    SCOPED_BUFFER text = {0};
    const TokenList *list = composer->finder->list;
    Edit edits[LONGEST_COPY];
    size_t count = 0;
    for (size_t i = other->first; i < other->end; i++)
        if (bytes_equal(list->tokens[i].text, list->tokens[at].text))
            edits[count++] = (Edit){.before = list->tokens[i].text, .after = name};
    edits_splice(token_span(list, other->first, other->end), edits, count, &text);
    COMPOSE(composer, 0, "%s", text.data);
}

/* A statement nearby with one name or digit changed throughout, as from `left` to `right`. */
static void compose_from_neighbour(Composer *composer, const EditSite *other) {
    const RepairFinder *finder = composer->finder;
    const TokenList *list = finder->list;
    for (size_t at = other->first; at < other->end; at++) {
        bool is_member = is_at(list, at - 1, ". ->");
        const DeclaredName *own = is_member ? NULL : outline_lookup(finder->outline, list->tokens[at].text, at);
        if (is_member && is_at(list, at, "left right"))
            compose_renamed(composer, other, at, is_at(list, at, "left") ? "right" : "left");
        for (const char *const *digit = (const char *const[]){"0", "1", "2", NULL}; *digit && is_at(list, at, "0 1 2");
             digit++)
            compose_renamed(composer, other, at, *digit);
        for (const SiteOperand *name = composer->operands.items;
             own && own->kind == DECLARED_VARIABLE && name < composer->operands.items + composer->operands.count &&
             name->is_name;
             name++)
            if (is_same_type(own->type, name->type) && name->is_assignable == !own->is_array && !name->is_constant)
                compose_renamed(composer, other, at, name->text);
    }
}

static void compose_from_neighbours(Composer *composer) {
    const RepairFinder *finder = composer->finder;
    const SourceOutline *outline = finder->outline;
    for (size_t i = finder->site_index > NEAR_SITES ? finder->site_index - NEAR_SITES : 0;
         i < outline->site_count && i <= finder->site_index + NEAR_SITES; i++) {
        const EditSite *other = &outline->sites[i];
        if (other->kind == SITE_STATEMENT && other->end - other->first <= LONGEST_COPY &&
            other->function == finder->site->function && !is_at(finder->list, other->first, "return") &&
            range_is_visible(outline, (TokenRange){other->first, other->end}, finder->site->first))
            compose_from_neighbour(composer, other);
    }
}

void find_composed_statements(RepairFinder *finder, const NameUse *uses) {
    SCOPED_ARENA scratch = {0};
    bool tries_all = is_empty_statement(finder) && finder->request->has_reference;
    Composer composer = {.finder = finder,
                         .uses = uses,
                         .operands = site_operands_find(finder, uses, &scratch),
                         .arena = &scratch,
                         .end = finder->repairs.count + (tries_all ? MOST_AT_EMPTY : MOST_AT_GAP)};
    find_values(&composer);
    for (composer.cost = LEAST_COST;
         composer.cost <= (tries_all ? MOST_COST : 0) && finder->repairs.count < composer.end; composer.cost++) {
        compose_calls(&composer);
        if (tries_all && composer.cost == 0)
            compose_from_neighbours(&composer);
        for (const SiteOperand *operand = composer.operands.items;
             operand < composer.operands.items + composer.operands.count; operand++) {
            if (!tries_all && !operand->is_unset)
                continue;
            if (finder->request->sample_count > 0)
                compose_input_and_output(&composer, operand);
            if (operand->is_assignable)
                compose_assignments(&composer, operand);
        }
    }
}
