#include "mutation/havoc.h"

#include "mutation/adjust.h"
#include "mutation/resize.h"

#include <string.h>

enum { SHORT_STRETCH = 4, LONGEST_CYCLE = 128, MOST_RUNS = 6 };

/* Each change is given one argument, and its scalars. */
typedef void (*Change)(Mutator *mutator, size_t parameter, LeafList leaves);

static Leaf pick_leaf(Mutator *mutator, LeafList leaves) { return leaves.items[mutator_place(mutator, leaves.count)]; }

/* A scalar of any argument. */
static WideInteger other_code(Mutator *mutator, size_t parameter, LeafList leaves) {
    size_t other = leaves.count > 1 && mutator_chance(mutator, 70)
                       ? parameter
                       : mutator_index(mutator, mutator->signature->parameter_count);
    LeafList others = other == parameter ? leaves : mutator_leaves(mutator, other, &mutator->arguments[other]);
    return others.count ? leaf_code(pick_leaf(mutator, others)) : 0;
}

static size_t longest_argument(const Mutator *mutator) {
    size_t longest = 0;
    for (size_t i = 0; i < mutator->signature->parameter_count; i++)
        if (type_depth(mutator->signature->parameters[i].type) > 0 && mutator->arguments[i].count > longest)
            longest = mutator->arguments[i].count;
    return longest;
}

static void change_one(Mutator *mutator, size_t parameter, LeafList leaves) {
    size_t at = mutator_place(mutator, leaves.count), length = longest_argument(mutator);
    Leaf leaf = leaves.items[at];
    WideInteger code = leaf_code(leaf), other = other_code(mutator, parameter, leaves);
    int sign = mutator_chance(mutator, 50) ? 1 : -1;
    switch (mutator_index(mutator, 12)) {
    case 0:
    case 1: code += sign; break;
    case 2: code = 0; break;
    case 3: code = other + mutator_pick(mutator, -1, 1); break;
    /* Equal to another in its low bits, or modulo a table's size. */
    case 4: code = other + (WideInteger)sign * mutator_constant(mutator); break;
    case 5: code = other_code(mutator, parameter, leaves) + sign * other; break;
    /* As an index or a distance, it about reaches the end. */
    case 6: code = (WideInteger)length - (WideInteger)at - mutator_pick(mutator, 0, 2); break;
    default: code = mutator_telling_code(mutator, leaf.bounds, length);
    }
    leaf_set_code(leaf, code);
}

static void swap_two(Mutator *mutator, size_t parameter, LeafList leaves) {
    (void)parameter;
    Leaf one = pick_leaf(mutator, leaves), other = pick_leaf(mutator, leaves);
    int64_t code = leaf_code(one);
    leaf_set_code(one, leaf_code(other));
    leaf_set_code(other, code);
}

/* Keeps the sum of two near scalars, or makes it a number of the source. */
static void change_two(Mutator *mutator, size_t parameter, LeafList leaves) {
    (void)parameter;
    size_t at = mutator_index(mutator, leaves.count);
    Leaf one = leaves.items[at], other = leaves.items[(at + 1 + mutator_index(mutator, 2)) % leaves.count];
    bool keeps_sum = mutator_chance(mutator, 60);
    WideInteger sum = keeps_sum ? (WideInteger)leaf_code(one) + leaf_code(other) : mutator_constant(mutator);
    leaf_set_code(one, keeps_sum ? leaf_code(one) + (WideInteger)mutator_pick(mutator, -3, 3) : sum - sum / 3);
    leaf_set_code(other, sum - leaf_code(one));
}

/* A total may wrap, or meet a marker, where no comparison shows it. */
static void change_sum(Mutator *mutator, size_t parameter, LeafList leaves) {
    WideInteger sum = mutator_constant(mutator);
    adjust_sum(mutator, parameter, leaves, sum + (mutator_chance(mutator, 60) ? 0 : mutator_pick(mutator, -1, 3)));
}

static int64_t cycle_code(Mutator *mutator, const Parameter *bounds, size_t period) {
    Range codes = leaf_codes(bounds);
    if (mutator->dictionary.number_count > 0 && mutator_chance(mutator, 25))
        return mutator_constant(mutator) - mutator_pick(mutator, 0, 1);
    int64_t choices[] = {codes.max,
                         codes.min,
                         1,
                         codes.min < 0 ? -1 : 1,
                         2,
                         (int64_t)period,
                         mutator_constant(mutator) - 1,
                         mutator_telling_code(mutator, bounds, period)};
    return choices[mutator_index(mutator, COUNT_OF(choices))];
}

static void repeat_cycle(Mutator *mutator, size_t parameter, LeafList leaves) {
    (void)parameter;
    const Parameter *bounds = leaves.items->bounds;
    size_t period =
        mutator_chance(mutator, 75) ? 1 + mutator_index(mutator, 2) : mutator_magnitude(mutator, LONGEST_CYCLE);
    int64_t first = cycle_code(mutator, bounds, period);
    int64_t rest = mutator_chance(mutator, 70) ? 0 : cycle_code(mutator, bounds, period);
    for (size_t i = 0; i < leaves.count; i++)
        leaf_set_code(leaves.items[i], i % period == 0 ? first : rest);
}

void havoc_repeat_cycles(Mutator *mutator) {
    for (size_t i = 0; i < mutator->signature->parameter_count; i++) {
        LeafList leaves = mutator_leaves(mutator, i, &mutator->arguments[i]);
        if (leaves.count > 1)
            repeat_cycle(mutator, i, leaves);
    }
}

void havoc_fill_extremes(Mutator *mutator) {
    for (size_t i = 0; i < mutator->signature->parameter_count; i++) {
        LeafList leaves = mutator_leaves(mutator, i, &mutator->arguments[i]);
        size_t periods[] = {1, 1, 2, 2, leaves.count}, period = periods[mutator_index(mutator, COUNT_OF(periods))];
        size_t offset = mutator_chance(mutator, 75) ? 0 : 1;
        bool is_from_source = mutator->dictionary.number_count > 0 && mutator_chance(mutator, 50);
        WideInteger high = is_from_source ? mutator_constant(mutator) - 1 : INT64_MAX;
        WideInteger low = mutator_chance(mutator, 50) ? 0 : -high;
        int sign = leaves.count > 0 && leaf_codes(leaves.items->bounds).min < 0 && mutator_chance(mutator, 30) ? -1 : 1;
        for (size_t at = 0; at < leaves.count; at++)
            leaf_set_code(leaves.items[at], sign * ((at + offset) % period == 0 ? high : low));
    }
}

/* The run before it, taken as a distance, may about cover it. */
static size_t run_length(Mutator *mutator, int64_t code_before, size_t room) {
    WideInteger lengths[] = {mutator_constant(mutator),
                             mutator_constant(mutator),
                             code_before,
                             code_before,
                             (WideInteger)mutator_magnitude(mutator, room),
                             (WideInteger)mutator_index(mutator, room + 1)};
    WideInteger length = lengths[mutator_index(mutator, COUNT_OF(lengths))] - mutator_pick(mutator, -1, 2);
    return length < 1 || length > (WideInteger)room ? mutator_magnitude(mutator, room) : (size_t)length;
}

static void lay_runs(Mutator *mutator, size_t parameter, const Axis *axis) {
    const Parameter *bounds = &mutator->signature->parameters[parameter];
    size_t ends[MOST_RUNS], count = (size_t)mutator_pick(mutator, 2, MOST_RUNS), length = 0;
    int64_t codes[MOST_RUNS];
    bool is_single = mutator_chance(mutator, 50);
    for (size_t run = 0; run < count; run++, is_single ^= mutator_chance(mutator, 80)) {
        size_t room = (size_t)axis->lengths.max - length;
        codes[run] = !is_single && mutator_chance(mutator, 60)
                         ? mutator_pick(mutator, 0, 1)
                         : cycle_code(mutator, bounds, mutator_magnitude(mutator, room));
        ends[run] = length += room == 0 ? 0 : is_single ? 1 : run_length(mutator, run > 0 ? codes[run - 1] : 0, room);
    }
    axis_resize_end(mutator, axis, (WideInteger)length);
    LeafList leaves = mutator_leaves(mutator, parameter, &mutator->arguments[parameter]);
    for (size_t i = 0, run = 0; i < leaves.count; i++) {
        run += i == ends[run] && run + 1 < count;
        leaf_set_code(leaves.items[i], codes[run]);
    }
}

void havoc_lay_runs(Mutator *mutator) {
    for (size_t i = 0; i < mutator->signature->parameter_count; i++) {
        Axis axis;
        if (axis_pick(mutator, i, &axis) && axis.length > 0 &&
            mutator->signature->parameters[i].type.kind != TYPE_CALLS)
            lay_runs(mutator, i, &axis);
    }
}

static void change_stretch(Mutator *mutator, size_t parameter, LeafList leaves) {
    (void)parameter;
    size_t count = mutator_chance(mutator, 40) ? leaves.count : mutator_magnitude(mutator, leaves.count);
    Leaf *stretch = leaves.items + mutator_place(mutator, leaves.count - count + 1);
    WideInteger base = mutator_telling_code(mutator, stretch->bounds, leaves.count);
    WideInteger step = mutator_chance(mutator, 70) ? mutator_pick(mutator, 1, 2) : mutator_constant(mutator);
    size_t how = mutator_index(mutator, 8);
    for (size_t i = 0; i < count; i++) {
        Leaf leaf = stretch[i];
        Range codes = leaf_codes(leaf.bounds);
        switch (how) {
        case 0: leaf_set_code(leaf, base); break;
        case 1: leaf_set_code(leaf, base + step * (WideInteger)i); break;
        case 2: leaf_set_code(leaf, base + step * (WideInteger)(count - 1 - i)); break;
        case 3: leaf_set_code(leaf, leaf_code(leaf) + base); break;
        case 4: leaf_set_code(leaf, leaf_code(leaf) * base); break;
        case 5: leaf_set_code(leaf, base + mutator_pick(mutator, -2, 2)); break;
        case 6: leaf_set_code(leaf, mutator_pick(mutator, codes.min, codes.max)); break;
        default: leaf_set_code(leaf, leaf_code(stretch[count - 1 - i]));
        }
    }
}

/* From any argument, and mostly to another place, which makes shared and shifted parts. */
static void copy_stretch(Mutator *mutator, size_t parameter, LeafList leaves) {
    size_t other = mutator_index(mutator, mutator->signature->parameter_count);
    LeafList from = other == parameter ? leaves : mutator_leaves(mutator, other, &mutator->arguments[other]);
    size_t common = from.count < leaves.count ? from.count : leaves.count;
    if (common == 0)
        return;
    size_t count =
        mutator_chance(mutator, 50) ? 1 + mutator_index(mutator, common) : mutator_magnitude(mutator, common);
    Leaf *source = from.items + mutator_place(mutator, from.count - count + 1);
    Leaf *target = leaves.items + mutator_place(mutator, leaves.count - count + 1);
    for (size_t i = 0; i < count; i++)
        leaf_set_code(target[i], leaf_code(source[i]));
}

static void change_length(Mutator *mutator, size_t parameter, LeafList leaves) {
    (void)leaves;
    Axis axis;
    if (!axis_pick(mutator, parameter, &axis))
        return;
    WideInteger length = (WideInteger)axis.length, constant = mutator_constant(mutator);
    switch (mutator_index(mutator, 8)) {
    case 0: length = constant * mutator_pick(mutator, 1, 2) + mutator_pick(mutator, -1, 1); break;
    case 1: length += constant - mutator_pick(mutator, 0, 2); break;
    case 2: length = -1; break;
    default: length += mutator_pick(mutator, -2, 3);
    }
    if (length < axis.lengths.min || length > axis.lengths.max)
        length = (WideInteger)mutator_magnitude(mutator, (size_t)axis.lengths.max);
    axis_resize(mutator, &axis, length);
}

/* Leaves a few scalars alone among plain ones, so that the answer hangs on them. The last of them, taken as a distance,
 * may then about reach the end. */
static void isolate(Mutator *mutator, size_t parameter, LeafList leaves) {
    size_t last = mutator_place(mutator, leaves.count), kept = mutator_magnitude(mutator, SHORT_STRETCH);
    Axis axis;
    if (mutator_chance(mutator, 50) && axis_pick(mutator, parameter, &axis) && axis.depth == 0 &&
        axis.length == leaves.count) {
        WideInteger length = (WideInteger)last + leaf_code(leaves.items[last]) + mutator_pick(mutator, 1, 2);
        if (length > (WideInteger)last)
            axis_resize_end(mutator, &axis, length);
        leaves = mutator_leaves(mutator, parameter, &mutator->arguments[parameter]);
    }
    bool keeps_before = mutator_chance(mutator, 40);
    int64_t before = mutator_chance(mutator, 75), after = mutator_chance(mutator, 30);
    for (size_t i = 0; i < leaves.count; i++)
        if (i > last || (i + kept <= last && !keeps_before))
            leaf_set_code(leaves.items[i], i > last ? after : before);
    /* What those few did may show only through one that comes later. */
    if (last + 1 < leaves.count && mutator_chance(mutator, 40)) {
        Leaf later = leaves.items[last + 1 + mutator_index(mutator, leaves.count - last - 1)];
        leaf_set_code(later, mutator_chance(mutator, 60) ? INT64_MAX
                                                         : mutator_telling_code(mutator, later.bounds, leaves.count));
    }
}

static Value *decode_donor(Mutator *mutator) {
    Bytes donor = mutator->donors[mutator_index(mutator, mutator->donor_count)];
    for (int tries = 0; tries < 3 && donor.size > sizeof(int64_t) * mutator->most_scalars; tries++)
        donor = mutator->donors[mutator_index(mutator, mutator->donor_count)];
    return mutator_decode(mutator, donor);
}

/* Puts a donor, or a piece of it, before, after or inside the argument. */
static void splice_donor(Mutator *mutator, size_t parameter, LeafList leaves) {
    const Parameter *bounds = &mutator->signature->parameters[parameter];
    Value piece = decode_donor(mutator)[parameter], *argument = &mutator->arguments[parameter];
    if (type_depth(bounds->type) == 0 || argument->count == 0 || piece.count == 0) {
        *argument = piece;
        return;
    }
    size_t count = mutator_chance(mutator, 60) ? piece.count : mutator_magnitude(mutator, piece.count);
    piece = (Value){.items = piece.items + mutator_place(mutator, piece.count - count + 1), .count = count};
    size_t removed = mutator_chance(mutator, 40) && count < argument->count ? count : 0;
    if (leaves.count + value_size(bounds->type, piece) <= mutator->most_scalars || removed > 0)
        argument_splice(mutator, parameter, mutator_place(mutator, argument->count - removed + 1), removed, piece);
}

static void write_word(Mutator *mutator, size_t parameter, LeafList leaves) {
    const Dictionary *dictionary = &mutator->dictionary;
    if (dictionary->word_count == 0 || leaves.items->bounds->type.scalar != SCALAR_CHAR) {
        change_one(mutator, parameter, leaves);
        return;
    }
    Bytes word = dictionary->words[mutator_index(mutator, dictionary->word_count)];
    Axis axis;
    if ((leaves.count < word.size || mutator_chance(mutator, 30)) && axis_pick(mutator, parameter, &axis)) {
        axis_resize(mutator, &axis, (WideInteger)word.size);
        leaves = mutator_leaves(mutator, parameter, &mutator->arguments[parameter]);
    }
    if (leaves.count < word.size)
        return;
    Leaf *start = leaves.items + mutator_place(mutator, leaves.count - word.size + 1);
    for (size_t i = 0; i < word.size; i++)
        leaf_add(start[i], (WideInteger)word.data[i] - leaf_number(start[i]));
}

static void change_structure(Mutator *mutator, size_t parameter, LeafList leaves) {
    if (!value_mutate(&mutator->signature->parameters[parameter], &mutator->arguments[parameter], &mutator->random,
                      mutator->arena))
        change_length(mutator, parameter, leaves);
}

static void apply(Mutator *mutator, Change change) {
    size_t parameter = mutator_index(mutator, mutator->signature->parameter_count);
    LeafList leaves = mutator_leaves(mutator, parameter, &mutator->arguments[parameter]);
    if (type_depth(mutator->signature->parameters[parameter].type) == 0)
        change = change_one;
    (leaves.count > 0 ? change : splice_donor)(mutator, parameter, leaves);
}

void havoc_change(Mutator *mutator) {
    static const Change CHANGES[] = {change_one,       change_one,       change_one,     change_one,    write_word,
                                     swap_two,         change_stretch,   change_stretch, change_length, change_length,
                                     change_structure, change_structure, splice_donor,   change_two,    change_two,
                                     change_sum,       copy_stretch,     isolate,        isolate,       repeat_cycle};
    apply(mutator, CHANGES[mutator_index(mutator, COUNT_OF(CHANGES))]);
}

void havoc_change_scalar(Mutator *mutator) { apply(mutator, change_one); }

/* Copies a short stretch to the same distance from the start, or from the end. */
static void keep_stretch(Mutator *mutator, LeafList from, LeafList to) {
    size_t common = from.count < to.count ? from.count : to.count;
    if (common == 0)
        return;
    size_t count = mutator_magnitude(mutator, common < SHORT_STRETCH ? common : SHORT_STRETCH);
    size_t start = mutator_place(mutator, common - count + 1);
    bool counts_from_end = mutator_chance(mutator, 50);
    for (size_t i = start; i < start + count; i++)
        leaf_set_code(to.items[counts_from_end ? to.count - 1 - i : i],
                      leaf_code(from.items[counts_from_end ? from.count - 1 - i : i]));
}

void havoc_move_into_donor(Mutator *mutator) {
    Value *former = mutator->arguments;
    mutator->arguments = decode_donor(mutator);
    bool keeps_lengths = mutator_chance(mutator, 65);
    for (size_t i = 0; i < mutator->signature->parameter_count; i++) {
        Axis axis;
        if (!axis_pick(mutator, i, &axis)) {
            mutator->arguments[i] = mutator_chance(mutator, 50) ? former[i] : mutator->arguments[i];
            continue;
        }
        if (keeps_lengths && axis.depth == 0)
            axis_resize(mutator, &axis, (WideInteger)former[i].count);
        else if (keeps_lengths && former[i].count > 0)
            axis_resize(mutator, &axis, (WideInteger)former[i].items->count);
        if (mutator_chance(mutator, 50))
            keep_stretch(mutator, mutator_leaves(mutator, i, &former[i]),
                         mutator_leaves(mutator, i, &mutator->arguments[i]));
    }
}
