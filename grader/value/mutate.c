#include "value/mutate.h"

#include "value/calls.h"
#include "value/kind.h"
#include "value/tree.h"

#include <string.h>

typedef void (*Visit)(void *context, Leaf leaf);

static void visit_levels(const Parameter *parameter, int levels, Value *value, Visit visit, void *context) {
    if (levels == 0)
        visit(context, (Leaf){value, parameter});
    for (size_t i = 0; levels > 0 && i < value->count; i++)
        visit_levels(parameter, levels - 1, &value->items[i], visit, context);
}

void value_visit(const Parameter *parameter, Value *value, Visit visit, void *context) {
    if (parameter->type.kind != TYPE_CALLS) {
        visit_levels(parameter, type_depth(parameter->type), value, visit, context);
        return;
    }
    for (size_t i = 0; i < value->count; i++) {
        const Method *method = call_method(parameter->type.design, value->items[i]);
        for (size_t j = 0; j < method->parameter_count; j++)
            value_visit(&method->parameters[j], &value->items[i].items[j + 1], visit, context);
    }
}

typedef struct {
    Arena *arena;
    Leaf *items;
    size_t count;
} Leaves;

static void collect(void *context, Leaf leaf) {
    Leaves *leaves = context;
    *ARENA_PUSH(leaves->arena, leaves->items, leaves->count) = leaf;
}

Leaf *arguments_leaves(const Signature *signature, Value *arguments, Arena *arena, size_t *count) {
    Leaves leaves = {.arena = arena};
    for (size_t i = 0; i < signature->parameter_count; i++)
        value_visit(&signature->parameters[i], &arguments[i], collect, &leaves);
    *count = leaves.count;
    return leaves.items;
}

bool value_mutate(const Parameter *parameter, Value *value, Random *random, Arena *arena) {
    const Kind *kind = kind_of(parameter->type);
    if (kind->mutate)
        kind->mutate(parameter, value, random, arena);
    return kind->mutate != NULL;
}

static size_t pick_below(Random *random, size_t count) { return random_next(random) % count; }

/* Small ones and the bounds are the likeliest. */
static int64_t draw_integer(Range bounds, Random *random) {
    int64_t small = random_range(random, -3, 3);
    switch (pick_below(random, 6)) {
    case 0: return bounds.min;
    case 1: return bounds.max;
    case 2: return random_range(random, bounds.min, bounds.max);
    default: return small < bounds.min ? bounds.min : small > bounds.max ? bounds.max : small;
    }
}

/* A stretch of a sequence that is not empty, mostly a short one. */
static Value pick_stretch(Value sequence, Random *random, size_t *start) {
    *start = pick_below(random, sequence.count);
    size_t length = 1 + pick_below(random, 1 + pick_below(random, sequence.count - *start));
    return (Value){.items = sequence.items + *start, .count = length};
}

static void drop(Value *sequence, size_t start, size_t length) {
    sequence->count -= length;
    memmove(sequence->items + start, sequence->items + start + length, (sequence->count - start) * sizeof(Value));
}

static bool has_room(const Parameter *parameter, Value sequence, size_t more) {
    return (int64_t)(sequence.count + more) <= parameter->lengths[0].max;
}

/* Drops, reverses or repeats a stretch. Gives the repeated items, which share what they point to. */
static Value change_stretch(const Parameter *parameter, Value *sequence, Random *random, Arena *arena) {
    size_t start;
    Value stretch = pick_stretch(*sequence, random, &start);
    size_t choice = pick_below(random, 3);
    if (choice == 0 && has_room(parameter, *sequence, stretch.count)) {
        Value *added = sequence_insert(sequence, start, stretch.count, arena);
        return (Value){.items = memcpy(added, stretch.items, stretch.count * sizeof(Value)), .count = stretch.count};
    }
    if (choice == 1 && (int64_t)(sequence->count - stretch.count) >= parameter->lengths[0].min) {
        drop(sequence, start, stretch.count);
        return (Value){0};
    }
    for (Value *low = stretch.items, *high = low + stretch.count - 1; low < high; low++, high--) {
        Value kept = *low;
        *low = *high;
        *high = kept;
    }
    return (Value){0};
}

/* With the value of a neighbour, or next to it, it leaves any order nearly intact. */
static Value *insert_node(const Parameter *parameter, Value *nodes, Random *random, Arena *arena) {
    size_t place = pick_below(random, nodes->count + 1);
    int64_t integer = draw_integer(parameter->values, random);
    if (nodes->count > 0 && pick_below(random, 2) == 0) {
        integer = nodes->items[place - (place > 0)].integer;
        integer += integer < parameter->values.max && pick_below(random, 2) == 0;
    }
    Value *node = sequence_insert(nodes, place, 1, arena);
    node->integer = integer;
    return node;
}

void list_mutate(const Parameter *parameter, Value *list, Random *random, Arena *arena) {
    if (list->count > 0 && (pick_below(random, 2) == 0 || !has_room(parameter, *list, 1)))
        change_stretch(parameter, list, random, arena);
    else if (has_room(parameter, *list, 1))
        insert_node(parameter, list, random, arena);
}

/* Changing levels alone keeps the order from left to right, and so keeps a search tree one. */
void tree_mutate(const Parameter *parameter, Value *tree, Random *random, Arena *arena) {
    size_t choice = tree->count == 0 ? 0 : pick_below(random, 5), start;
    if (choice == 0 && has_room(parameter, *tree, 1)) {
        insert_node(parameter, tree, random, arena)->level = UINT32_MAX; /* a leaf */
    } else if (choice == 1) {
        Value *node = &tree->items[pick_below(random, tree->count)];
        node->level = pick_below(random, node->level + 1); /* rotated upwards */
    } else if (choice == 2) {
        Value chain = pick_stretch(*tree, random, &start);
        size_t top = chain.items[0].level, leans_left = pick_below(random, 2);
        for (size_t i = 0; i < chain.count; i++)
            chain.items[i].level = top + (leans_left ? chain.count - 1 - i : i);
    } else if (choice > 2) {
        change_stretch(parameter, tree, random, arena);
    }
    tree_settle(*tree);
}

static Value copy_items(Value value, Arena *arena) {
    return (Value){.items = (Value *)arena_copy(arena, value.items, value.count * sizeof(Value)), .count = value.count};
}

static Value draw_argument(const Parameter *parameter, Random *random, Arena *arena) {
    if (parameter->type.scalar != SCALAR_CHAR)
        return (Value){.integer = draw_integer(parameter->values, random)};
    Range bounds = type_is_text(parameter->type) ? parameter->lengths[0] : (Range){1, 1};
    size_t length = (size_t)random_range(random, bounds.min, bounds.min + 2 < bounds.max ? bounds.min + 2 : bounds.max);
    Value text = {.items = ARENA_NEW(arena, Value, length), .count = length};
    Range letters = {0, (int64_t)strlen(parameter->alphabet) - 1};
    for (size_t i = 0; i < length; i++)
        text.items[i].integer = (unsigned char)parameter->alphabet[draw_integer(letters, random)];
    return type_is_text(parameter->type) ? text : text.items[0];
}

/* A call with its own items. Each argument is taken from `model`, if that has one of the same name. */
static Value draw_call(const Design *design, size_t number, const Value *model, Random *random, Arena *arena) {
    const Method *method = &design->methods[number];
    Signature other = model ? method_signature(call_method(design, *model)) : (Signature){0};
    Value call = call_new(design, number, arena);
    for (size_t i = 0; i < method->parameter_count; i++) {
        const Parameter *parameter = &method->parameters[i];
        size_t place = signature_find(&other, parameter->name);
        if (!model || place == other.parameter_count || other.parameters[place].type.kind != parameter->type.kind)
            call.items[i + 1] = draw_argument(parameter, random, arena);
        else
            call.items[i + 1] =
                type_is_text(parameter->type) ? copy_items(model->items[place + 1], arena) : model->items[place + 1];
    }
    return call;
}

void calls_mutate(const Parameter *parameter, Value *calls, Random *random, Arena *arena) {
    const Design *design = parameter->type.design;
    size_t choice = calls->count == 0 ? 0 : pick_below(random, 4);
    if (choice == 3) {
        Value repeated = change_stretch(parameter, calls, random, arena);
        for (Value *call = repeated.items; repeated.count-- > 0; call++)
            *call = draw_call(design, (size_t)call->items[0].integer, call, random, arena);
        return;
    }
    const Value *model =
        choice > 0 && pick_below(random, 3) > 0 ? &calls->items[pick_below(random, calls->count)] : NULL;
    Value call = draw_call(design, pick_below(random, design->method_count), model, random, arena);
    /* What a call did shows only in later ones. */
    size_t place = choice == 0 ? calls->count : pick_below(random, calls->count);
    if (choice < 2 && has_room(parameter, *calls, 1))
        *sequence_insert(calls, place, 1, arena) = call;
    else if (place < calls->count)
        calls->items[place] = call;
}
