/* The half of mutate.h that restores constraints. */
#include "value/calls.h"
#include "value/kind.h"
#include "value/mutate.h"
#include "value/tree.h"

#include <stdlib.h>

Range argument_bounds(const Signature *signature, const Value *arguments, size_t index) {
    const Parameter *parameter = &signature->parameters[index];
    Range bounds = parameter->values;
    if (!parameter->index_of)
        return bounds;
    int64_t last = (int64_t)arguments[signature_find(signature, parameter->index_of)].count - 1;
    return (Range){bounds.min, last < bounds.max ? last : bounds.max};
}

static bool is_constrained(const Parameter *parameter) {
    TypeKind base = type_base(parameter->type).kind;
    return parameter->order != ORDER_ANY || parameter->distinct || parameter->has_first || parameter->index_of ||
           base == TYPE_TREE || base == TYPE_CALLS;
}

bool signature_has_constraints(const Signature *signature) {
    for (size_t i = 0; i < signature->parameter_count; i++)
        if (is_constrained(&signature->parameters[i]))
            return true;
    return false;
}

typedef struct {
    int64_t integer;
    size_t place;
} Ranked;

static int compare_ranked(const void *left, const void *right) {
    const Ranked *a = left, *b = right;
    return a->integer != b->integer ? (a->integer > b->integer) - (a->integer < b->integer)
                                    : (a->place > b->place) - (a->place < b->place);
}

/* Pushes equal neighbours apart, as far as the bounds allow. */
static void separate(Ranked *sorted, size_t count, Range bounds) {
    for (size_t i = 1; i < count; i++)
        if (sorted[i].integer <= sorted[i - 1].integer)
            sorted[i].integer = sorted[i - 1].integer + (sorted[i - 1].integer < bounds.max);
    for (size_t i = count - 1; i > 0; i--)
        if (sorted[i - 1].integer >= sorted[i].integer)
            sorted[i - 1].integer = sorted[i].integer - (sorted[i].integer > bounds.min);
}

static void repair_row(const Parameter *parameter, Range bounds, Value row) {
    Error ignored;
    if (row_check_constraints(parameter, row, &ignored))
        return;
    SCOPED_ARENA scratch = {0};
    Ranked *sorted = ARENA_NEW(&scratch, Ranked, row.count);
    if (parameter->has_first)
        row.items[0].integer = parameter->first;
    for (size_t i = 0; i < row.count; i++)
        sorted[i] = (Ranked){row.items[i].integer, i};
    qsort(sorted, row.count, sizeof *sorted, compare_ranked);
    if (parameter->distinct)
        separate(sorted, row.count, bounds);
    /* A rotation leaves the least item where it was. */
    size_t start = parameter->order == ORDER_ROTATED ? sorted[0].place : 0;
    for (size_t i = 0; i < row.count; i++)
        row.items[parameter->order == ORDER_ANY ? sorted[i].place : (start + i) % row.count].integer =
            sorted[i].integer;
}

static void repair_rows(const Parameter *parameter, Range bounds, Type type, Value value) {
    Type item = type_item(type);
    for (size_t i = 0; type_is_sequence(item) && i < value.count; i++)
        repair_rows(parameter, bounds, item, value.items[i]);
    if (!type_is_sequence(item))
        repair_row(parameter, bounds, value);
    if (type.kind == TYPE_TREE)
        tree_settle(value);
}

static void wrap_index(void *context, Leaf leaf) {
    Range bounds = *(const Range *)context;
    if (leaf.value->integer > bounds.max && bounds.max >= bounds.min) {
        uint64_t past = (uint64_t)leaf.value->integer - (uint64_t)bounds.max - 1;
        uint64_t span = (uint64_t)bounds.max - (uint64_t)bounds.min + 1;
        leaf.value->integer = (int64_t)((uint64_t)bounds.max - past % span);
    }
}

static void drop_early_calls(const Design *design, Value *calls) {
    size_t kept = 0;
    int64_t held = 0;
    for (size_t i = 0; i < calls->count; i++) {
        const Method *method = call_method(design, calls->items[i]);
        if (held < method->needs)
            continue;
        held += method->adds;
        calls->items[kept++] = calls->items[i];
    }
    calls->count = kept;
}

void arguments_repair(const Signature *signature, Value *arguments) {
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        if (!is_constrained(parameter))
            continue;
        Range bounds = argument_bounds(signature, arguments, i);
        if (parameter->index_of)
            value_visit(parameter, &arguments[i], wrap_index, &bounds);
        if (parameter->type.kind == TYPE_CALLS)
            drop_early_calls(parameter->type.design, &arguments[i]);
        else if (type_is_sequence(parameter->type))
            repair_rows(parameter, bounds, parameter->type, arguments[i]);
    }
}
