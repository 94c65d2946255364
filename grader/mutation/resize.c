#include "mutation/resize.h"

#include "value/wire.h"

#include <string.h>

/* `added` items go in after the `width` items from `start`, and repeat those. */
typedef struct {
    size_t start;
    size_t width;
    size_t added;
} Repeat;

typedef enum { FILL_COPIES, FILL_RAMP, FILL_RAMP_AND_REST, FILL_NEAR, FILL_ANY, FILL_ONE_VALUE } Refill;

static void add_list(Mutator *mutator, Axis *axis, Value *value, size_t parameter) {
    *ARENA_PUSH(mutator->arena, axis->lists, axis->list_count) = (struct AxisList){value, parameter};
}

static void pick_rows(Mutator *mutator, size_t parameter, Axis *axis) {
    const Parameter *bounds = &mutator->signature->parameters[parameter];
    Value *rows = &mutator->arguments[parameter], *chosen = &rows->items[mutator_place(mutator, rows->count)];
    bool takes_all = (type_rank(bounds->type) == 2 && !bounds->ragged) || mutator_chance(mutator, 40);
    axis->depth = 1;
    for (size_t i = 0; i < rows->count; i++)
        if (&rows->items[i] == chosen || (takes_all && rows->items[i].count == chosen->count))
            add_list(mutator, axis, &rows->items[i], parameter);
}

bool axis_pick(Mutator *mutator, size_t parameter, Axis *axis) {
    const Signature *signature = mutator->signature;
    const Parameter *bounds = &signature->parameters[parameter];
    Value *argument = &mutator->arguments[parameter];
    *axis = (Axis){0};
    if (type_depth(bounds->type) == 0)
        return false;
    bool has_rows = type_depth(bounds->type) > 1 && bounds->type.kind != TYPE_CALLS && argument->count > 0;
    if (has_rows && bounds->lengths[1].min < bounds->lengths[1].max && mutator_chance(mutator, 50)) {
        pick_rows(mutator, parameter, axis);
    } else {
        bool takes_equals = mutator_chance(mutator, 70);
        add_list(mutator, axis, argument, parameter);
        for (size_t i = 0; takes_equals && i < signature->parameter_count; i++)
            if (i != parameter && type_depth(signature->parameters[i].type) > 0 &&
                mutator->arguments[i].count == argument->count &&
                signature->parameters[i].lengths[0].max == bounds->lengths[0].max)
                add_list(mutator, axis, &mutator->arguments[i], i);
    }
    axis->length = axis->lists->value->count;
    axis->lengths = bounds->lengths[axis->depth];
    size_t scalars_each = axis->depth > 0 ? axis->list_count
                          : axis->length  ? value_size(bounds->type, *argument) / axis->length
                                          : 1;
    size_t affordable = mutator->most_scalars / (scalars_each + (scalars_each == 0));
    if (affordable < (size_t)axis->lengths.max)
        axis->lengths.max = (int64_t)(affordable > axis->length ? affordable : axis->length);
    return true;
}

void argument_separate(Mutator *mutator, size_t parameter) {
    Signature alone = {.parameters = &mutator->signature->parameters[parameter], .parameter_count = 1};
    Value *argument = &mutator->arguments[parameter], *copy;
    Error ignored;
    if ((type_depth(alone.parameters->type) > 1 || alone.parameters->type.kind == TYPE_CALLS) &&
        wire_to_arguments(&alone, wire_from_arguments(&alone, argument, mutator->arena), mutator->arena, &copy,
                          &ignored))
        *argument = *copy;
}

/* Leaves `added` zeroed items in place of the `removed` ones. */
static Value *make_gap(Mutator *mutator, Value *list, size_t at, size_t removed, size_t added) {
    size_t rest = list->count - at - removed;
    Value *items = ARENA_NEW(mutator->arena, Value, at + added + rest);
    memcpy(items, list->items, at * sizeof *items);
    memcpy(items + at + added, list->items + at + removed, rest * sizeof *items);
    list->items = items;
    list->count = at + added + rest;
    return items + at;
}

void argument_splice(Mutator *mutator, size_t parameter, size_t at, size_t removed, Value inserted) {
    Value *gap = make_gap(mutator, &mutator->arguments[parameter], at, removed, inserted.count);
    memcpy(gap, inserted.items, inserted.count * sizeof *gap);
    argument_separate(mutator, parameter);
}

static LeafList leaves_between(Mutator *mutator, const Axis *axis, struct AxisList list, size_t start, size_t end) {
    const Parameter *bounds = &mutator->signature->parameters[list.parameter];
    Value *stretch = ARENA_NEW(mutator->arena, Value, 1);
    *stretch = (Value){.items = list.value->items + start, .count = end - start};
    if (axis->depth == 0)
        return mutator_leaves(mutator, list.parameter, stretch);
    Value rows = {.items = stretch, .count = 1};
    return type_depth(bounds->type) == 2 ? mutator_leaves(mutator, list.parameter, &rows) : (LeafList){0};
}

/* Each repeat lies `step` beyond the one before it, and what follows may move along. */
static void continue_ramp(LeafList repeats, LeafList rest, size_t period, int64_t step) {
    WideInteger rise = 0;
    for (size_t i = 0; i < repeats.count; i++) {
        rise += i % period == 0 ? step : 0;
        leaf_set_code(repeats.items[i], leaf_code(repeats.items[i]) + rise);
    }
    for (size_t i = 0; i < rest.count; i++)
        leaf_set_code(rest.items[i], leaf_code(rest.items[i]) + rise);
}

static void refill(Mutator *mutator, const Axis *axis, struct AxisList list, Repeat repeat, Refill how) {
    static const int64_t STEPS[] = {1, 1, 1, -1, -1, 2, -2};
    size_t start = repeat.start + repeat.width, end = start + repeat.added;
    LeafList leaves = leaves_between(mutator, axis, list, start, end);
    if (leaves.count == 0)
        return;
    if (how == FILL_RAMP || how == FILL_RAMP_AND_REST) {
        size_t period = leaves.count * repeat.width / repeat.added;
        int64_t step = STEPS[mutator_index(mutator, COUNT_OF(STEPS))];
        /* A fall needs room below it, so the start is raised instead. */
        if (step < 0) {
            WideInteger lift = (WideInteger)-step * (WideInteger)(repeat.added / repeat.width + 1);
            LeafList raised = leaves_between(mutator, axis, list, how == FILL_RAMP ? repeat.start : 0, end);
            for (size_t i = 0; i < raised.count; i++)
                leaf_set_code(raised.items[i], leaf_code(raised.items[i]) + lift);
        }
        size_t last = how == FILL_RAMP_AND_REST && step > 0 ? list.value->count : end;
        continue_ramp(leaves, leaves_between(mutator, axis, list, end, last), period + (period == 0), step);
        return;
    }
    int64_t one_value = mutator_telling_code(mutator, leaves.items->bounds, list.value->count);
    for (Leaf *leaf = leaves.items; leaf < leaves.items + leaves.count; leaf++) {
        Range codes = leaf_codes(leaf->bounds);
        leaf_set_code(*leaf, how == FILL_ONE_VALUE ? one_value
                             : how == FILL_ANY     ? mutator_pick(mutator, codes.min, codes.max)
                                                   : (WideInteger)leaf_code(*leaf) + mutator_pick(mutator, -2, 2));
    }
}

static void insert_repeat(Mutator *mutator, const Axis *axis, Repeat repeat, Refill how) {
    for (size_t i = 0; i < axis->list_count && repeat.added > 0; i++) {
        Value *gap = make_gap(mutator, axis->lists[i].value, repeat.start + repeat.width, 0, repeat.added);
        for (size_t k = 0; k < repeat.added; k++)
            gap[k] = (gap - repeat.width)[k];
        if (axis->depth == 0)
            argument_separate(mutator, axis->lists[i].parameter);
        if (how != FILL_COPIES)
            refill(mutator, axis, axis->lists[i], repeat, how);
    }
}

/* Some items between `start` and `end`, mostly one or two. */
static Repeat pick_repeat(Mutator *mutator, size_t start, size_t end, size_t added) {
    size_t choice = mutator_index(mutator, 10), room = end - start;
    size_t width = choice < 5 || room == 1 ? 1 : choice < 7 ? 2 : choice < 9 ? room : 1 + mutator_index(mutator, room);
    return (Repeat){start + mutator_place(mutator, room - width + 1), width, added};
}

static void lengthen(Mutator *mutator, const Axis *axis, size_t added) {
    static const Refill REFILLS[] = {FILL_COPIES, FILL_COPIES, FILL_COPIES,        FILL_COPIES, FILL_COPIES,
                                     FILL_COPIES, FILL_RAMP,   FILL_RAMP_AND_REST, FILL_NEAR,   FILL_ANY,
                                     FILL_ANY,    FILL_RAMP,   FILL_ONE_VALUE};
    Refill how = REFILLS[mutator_index(mutator, COUNT_OF(REFILLS))];
    if (axis->length < 2 || mutator_chance(mutator, 75)) {
        insert_repeat(mutator, axis, pick_repeat(mutator, 0, axis->length, added), how);
        return;
    }
    /* Two places grow alike, as the two sides of nested brackets must. */
    size_t middle = 1 + mutator_index(mutator, axis->length - 1);
    Repeat left = pick_repeat(mutator, 0, middle, added / 2);
    Repeat right = pick_repeat(mutator, middle, axis->length, added - added / 2);
    if (mutator_chance(mutator, 50)) {
        left = (Repeat){middle - 1, 1, left.added};
        right = (Repeat){middle, 1, right.added};
    }
    insert_repeat(mutator, axis, right, how);
    insert_repeat(mutator, axis, left, how);
}

void axis_repeat(Mutator *mutator, const Axis *axis, size_t start, size_t width, size_t times) {
    static const Refill REFILLS[] = {FILL_COPIES, FILL_COPIES, FILL_COPIES, FILL_RAMP, FILL_RAMP_AND_REST};
    insert_repeat(mutator, axis, (Repeat){start, width, width * times},
                  REFILLS[mutator_index(mutator, COUNT_OF(REFILLS))]);
}

static size_t length_within(const Axis *axis, WideInteger length) {
    return (size_t)(length < axis->lengths.min   ? axis->lengths.min
                    : length > axis->lengths.max ? axis->lengths.max
                                                 : length);
}

void axis_resize_end(Mutator *mutator, const Axis *axis, WideInteger length) {
    size_t wanted = length_within(axis, length);
    if (wanted > axis->length && axis->length > 0)
        insert_repeat(mutator, axis, (Repeat){axis->length - 1, 1, wanted - axis->length}, FILL_COPIES);
    for (size_t i = 0; i < axis->list_count && wanted < axis->length; i++)
        axis->lists[i].value->count = wanted;
}

void axis_resize(Mutator *mutator, const Axis *axis, WideInteger length) {
    size_t wanted = length_within(axis, length);
    if (wanted > axis->length && axis->length > 0) {
        lengthen(mutator, axis, wanted - axis->length);
    } else if (wanted < axis->length) {
        size_t at = mutator_place(mutator, wanted + 1);
        for (size_t i = 0; i < axis->list_count; i++)
            make_gap(mutator, axis->lists[i].value, at, axis->length - wanted, 0);
    }
}
