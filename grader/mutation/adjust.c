#include "mutation/adjust.h"

#include "mutation/resize.h"

/* An operand this near a length may be that length, or the last index. */
enum { LENGTH_SLACK = 2 };
enum { PLACE_TRIES = 3 };

typedef enum {
    PART_MATCH,
    PART_MATCHES,
    PART_REST,
    PART_SCALAR,
    PART_BITS,
    PART_SUM,
    PART_ALL,
    PART_COUNT,
    PART_LENGTH,
    PART_LENGTH_TWICE
} Part;

static size_t count_matches(LeafList leaves, int64_t operand) {
    size_t count = 0;
    for (size_t i = 0; i < leaves.count; i++)
        count += leaf_number(leaves.items[i]) == operand;
    return count;
}

/* The place of a scalar that equals the operand, of which there are `matches`. */
static size_t pick_match(Mutator *mutator, LeafList leaves, int64_t operand, size_t matches) {
    size_t focus = mutator->focus - 1, skipped = matches ? mutator_place(mutator, matches) : 0, place = 0;
    if (mutator_chance(mutator, 60) && focus < leaves.count && leaf_number(leaves.items[focus]) == operand)
        return focus;
    while (matches && (leaf_number(leaves.items[place]) != operand || skipped-- > 0))
        place++;
    return place;
}

static void add_to_matches(LeafList leaves, int64_t operand, WideInteger amount) {
    for (size_t i = 0; i < leaves.count; i++)
        if (leaf_number(leaves.items[i]) == operand)
            leaf_add(leaves.items[i], amount);
}

static void add_to_all(LeafList leaves, WideInteger amount) {
    for (size_t i = 0; i < leaves.count; i++)
        leaf_add(leaves.items[i], amount);
}

/* What one scalar cannot take goes to the next, or to every second one. */
static WideInteger spread(LeafList leaves, size_t start, size_t stride, WideInteger amount) {
    for (size_t i = 0; i < leaves.count && amount != 0; i += stride)
        amount = leaf_add(leaves.items[(start + i) % leaves.count], amount);
    return amount;
}

/* To one that has room for it, if a few draws find one. */
static void add_to_one(Mutator *mutator, LeafList leaves, WideInteger amount) {
    for (int tries = 1;; tries++) {
        Leaf leaf = leaves.items[mutator_place(mutator, leaves.count)];
        Value former = *leaf.value;
        if (leaf_add(leaf, amount) == 0 || tries == PLACE_TRIES)
            return;
        *leaf.value = former;
    }
}

static void flip_bits(Leaf leaf, int64_t bits) {
    leaf_add(leaf, (WideInteger)(leaf_number(leaf) ^ bits) - leaf_number(leaf));
}

static WideInteger sum_of(LeafList leaves) {
    WideInteger sum = 0;
    for (size_t i = 0; i < leaves.count; i++)
        sum += leaf_number(leaves.items[i]);
    return sum;
}

/* The list grows if it cannot hold the sum. */
static void add_to_sum(Mutator *mutator, size_t parameter, LeafList leaves, WideInteger amount) {
    size_t start = mutator_place(mutator, leaves.count), stride = mutator_chance(mutator, 70) ? 1 : 2;
    Range codes = leaf_codes(leaves.items->bounds);
    WideInteger left = spread(leaves, start, stride, amount), room = left > 0 ? codes.max : codes.min;
    Axis axis;
    if (left == 0 || room == 0 || left / room < 0 || !axis_pick(mutator, parameter, &axis))
        return;
    WideInteger wanted = sum_of(leaves) + left;
    WideInteger length = (WideInteger)axis.length + (left / room + 1) * (WideInteger)stride;
    if (length > axis.lengths.max)
        return;
    axis_resize(mutator, &axis, length);
    leaves = mutator_leaves(mutator, parameter, &mutator->arguments[parameter]);
    spread(leaves, 0, 1, wanted - sum_of(leaves));
}

void adjust_sum(Mutator *mutator, size_t parameter, LeafList leaves, WideInteger sum) {
    add_to_sum(mutator, parameter, leaves, sum - sum_of(leaves));
}

/* Makes that many more scalars, or fewer, equal to one of them. */
static void change_count(Mutator *mutator, LeafList leaves, WideInteger amount) {
    Leaf model = leaves.items[mutator_place(mutator, leaves.count)];
    int64_t code = leaf_code(model), other = code > leaf_codes(model.bounds).min ? code - 1 : code + 1;
    bool is_backwards = mutator_chance(mutator, 50), adds = amount > 0;
    for (size_t i = 0; i < leaves.count && amount != 0; i++) {
        Leaf leaf = leaves.items[is_backwards ? leaves.count - 1 - i : i];
        if ((leaf_code(leaf) != code) == adds) {
            leaf_set_code(leaf, adds ? code : other);
            amount += adds ? -1 : 1;
        }
    }
}

/* A number of the source, or the one after it, by which `length` leaves this remainder; or 0. */
static int64_t find_modulus(const Dictionary *dictionary, size_t length, int64_t remainder) {
    for (size_t i = 0; i < 2 * dictionary->number_count && remainder > 0; i++) {
        int64_t number = dictionary->numbers[i / 2];
        if (number > 0 && (size_t)number < length && (int64_t)length % (number + (int64_t)(i % 2)) == remainder)
            return number + (int64_t)(i % 2);
    }
    return 0;
}

static Part pick_part(Mutator *mutator, bool has_match, bool is_length) {
    static const Part GUESSES[] = {PART_SCALAR, PART_SCALAR, PART_SCALAR,      PART_SCALAR, PART_BITS,
                                   PART_SUM,    PART_SUM,    PART_ALL,         PART_COUNT,  PART_LENGTH,
                                   PART_LENGTH, PART_LENGTH, PART_LENGTH_TWICE};
    if (is_length && mutator_chance(mutator, has_match ? 45 : 75))
        return PART_LENGTH;
    if (has_match && mutator_chance(mutator, 70))
        return mutator_chance(mutator, 70) ? PART_MATCH : mutator_chance(mutator, 60) ? PART_MATCHES : PART_REST;
    return GUESSES[mutator_index(mutator, COUNT_OF(GUESSES))];
}

void adjust_operand(Mutator *mutator, int64_t operand, WideInteger amount) {
    size_t parameter = mutator_index(mutator, mutator->signature->parameter_count);
    LeafList leaves = mutator_leaves(mutator, parameter, &mutator->arguments[parameter]);
    Axis axis;
    if (leaves.count == 0)
        return;
    bool is_list = axis_pick(mutator, parameter, &axis);
    WideInteger from_length = (WideInteger)operand - (WideInteger)axis.length;
    size_t matches = count_matches(leaves, operand);
    int64_t modulus = find_modulus(&mutator->dictionary, axis.length, operand);
    Part part =
        pick_part(mutator, matches > 0, modulus || (from_length >= -LENGTH_SLACK && from_length <= LENGTH_SLACK));
    WideInteger length = (WideInteger)axis.length + amount * (part == PART_LENGTH_TWICE ? 2 : 1);
    /* It may have had to be this long to get here. */
    if (mutator_chance(mutator, 60) && amount < 0 && length + modulus <= axis.lengths.max)
        length += modulus;
    if (!is_list || (part >= PART_LENGTH && (length < axis.lengths.min || length > axis.lengths.max)))
        part = PART_SCALAR;
    size_t match = pick_match(mutator, leaves, operand, matches);
    switch (part) {
    case PART_MATCH: leaf_add(leaves.items[match], amount); break;
    case PART_MATCHES: add_to_matches(leaves, operand, amount); break;
    case PART_REST: add_to_all((LeafList){leaves.items + match, leaves.count - match}, amount); break;
    case PART_SCALAR: add_to_one(mutator, leaves, amount); break;
    case PART_BITS:
        flip_bits(leaves.items[mutator_place(mutator, leaves.count)], operand ^ (int64_t)(operand + amount));
        break;
    case PART_SUM: add_to_sum(mutator, parameter, leaves, amount); break;
    case PART_ALL: add_to_all(leaves, amount); break;
    case PART_COUNT: change_count(mutator, leaves, amount); break;
    default: axis_resize(mutator, &axis, length);
    }
}
