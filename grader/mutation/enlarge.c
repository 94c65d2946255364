#include "mutation/enlarge.h"

#include "mutation/resize.h"

enum { WIDEST_STRETCH = 4 };

static void raise_values(Mutator *mutator, size_t parameter, int64_t from, int64_t growth) {
    LeafList leaves = mutator_leaves(mutator, parameter, &mutator->arguments[parameter]);
    int64_t least = from + mutator_pick(mutator, -1, 1), times = mutator_chance(mutator, 75) ? 1 : 2;
    size_t how = mutator_index(mutator, 4), one = leaves.count ? mutator_place(mutator, leaves.count) : 0;
    for (size_t i = 0; i < leaves.count; i++) {
        int64_t number = leaf_number(leaves.items[i]);
        if (how == 0 ? number >= least : how == 1 ? number == least : i == one)
            leaf_add(leaves.items[i], (WideInteger)growth * times * (number < 0 ? -1 : 1));
    }
}

/* From right to left, so that one repeat does not move the place of the next. */
static void repeat_stretches(Mutator *mutator, Axis axis, size_t growth) {
    size_t end = axis.length;
    do {
        size_t width = 1;
        while (width < end && width < WIDEST_STRETCH && mutator_chance(mutator, 40))
            width++;
        size_t start = mutator_place(mutator, end - width + 1), times = growth * (mutator_chance(mutator, 85) ? 1 : 2);
        if (axis.lists->value->count + width * times > (size_t)axis.lengths.max)
            return;
        axis_repeat(mutator, &axis, start, width, times);
        end = start;
    } while (end > 0 && mutator_chance(mutator, 35));
}

void enlarge_input(Mutator *mutator, int64_t from, int64_t to) {
    size_t count = mutator->signature->parameter_count, chosen = mutator_index(mutator, count);
    int64_t growth = (to - from) * (mutator_chance(mutator, 88) ? 1 : mutator_pick(mutator, 2, 4));
    for (size_t i = 0; i < count; i++) {
        Axis axis;
        if (i != chosen && mutator_chance(mutator, 40))
            continue;
        bool is_sequence = axis_pick(mutator, i, &axis) && axis.length > 0;
        bool raises = !is_sequence || mutator_chance(mutator, 35);
        if (raises)
            raise_values(mutator, i, from, growth);
        if (is_sequence && (!raises || mutator_chance(mutator, 85)))
            repeat_stretches(mutator, axis, (size_t)growth);
    }
}
