#include "mutation/mutator.h"

#include "value/wire.h"

#include <math.h>
#include <string.h>

enum { LEAST_REAL_CODES = 64 };

Value *mutator_decode(const Mutator *mutator, Bytes input) {
    Value *arguments;
    Error ignored;
    wire_to_arguments(mutator->signature, input, mutator->arena, &arguments, &ignored);
    return arguments;
}

bool mutator_finish(Mutator *mutator, Arena *arena, Bytes *input) {
    Error ignored;
    arguments_repair(mutator->signature, mutator->arguments);
    if (!arguments_check(mutator->signature, mutator->arguments, &ignored))
        return false;
    *input = wire_from_arguments(mutator->signature, mutator->arguments, arena);
    return true;
}

size_t mutator_place(Mutator *mutator, size_t count) {
    size_t choice = mutator_index(mutator, 4), anywhere = mutator_index(mutator, count);
    if (mutator->focus > 0 && mutator_chance(mutator, 40)) {
        size_t near = mutator->focus - 1 + (choice < 2 ? 0 : (size_t)mutator_pick(mutator, -2, 2));
        return near < count ? near : anywhere;
    }
    return choice == 0 ? 0 : choice == 1 ? count - 1 : anywhere;
}

size_t mutator_magnitude(Mutator *mutator, size_t most) {
    size_t low = (size_t)1 << mutator_pick(mutator, 0, 63 - __builtin_clzll(most | 1));
    size_t drawn = low + mutator_index(mutator, low);
    return drawn <= most ? drawn : most + (most == 0);
}

int64_t mutator_constant(Mutator *mutator) {
    static const int WIDTHS[] = {5, 6, 7, 8, 8, 10, 12, 15, 16, 16, 20, 24, 31, 32};
    const Dictionary *dictionary = &mutator->dictionary;
    if (dictionary->number_count > 0 && mutator_chance(mutator, 60))
        return dictionary->numbers[mutator_index(mutator, dictionary->number_count)];
    return INT64_C(1) << WIDTHS[mutator_index(mutator, COUNT_OF(WIDTHS))];
}

LeafList mutator_leaves(const Mutator *mutator, size_t parameter, Value *value) {
    Signature alone = {.parameters = &mutator->signature->parameters[parameter], .parameter_count = 1};
    LeafList leaves;
    leaves.items = arguments_leaves(&alone, value, mutator->arena, &leaves.count);
    return leaves;
}

size_t mutator_scalar_count(const Mutator *mutator) {
    size_t count = 0;
    for (size_t i = 0; i < mutator->signature->parameter_count; i++)
        count += value_size(mutator->signature->parameters[i].type, mutator->arguments[i]);
    return count;
}

static double real_step(const Parameter *bounds) {
    double width = bounds->real_max - bounds->real_min, reach = fmax(-bounds->real_min, bounds->real_max);
    return fmax(width > 0 ? fmin(1, width / LEAST_REAL_CODES) : 1, reach / 0x1p60);
}

Range leaf_codes(const Parameter *bounds) {
    if (bounds->type.scalar == SCALAR_CHAR)
        return (Range){0, (int64_t)strlen(bounds->alphabet) - 1};
    if (bounds->type.scalar != SCALAR_DOUBLE)
        return bounds->values;
    double step = real_step(bounds);
    return (Range){(int64_t)floor(bounds->real_min / step), (int64_t)ceil(bounds->real_max / step)};
}

int64_t leaf_code(Leaf leaf) {
    if (leaf.bounds->type.scalar == SCALAR_CHAR)
        return strchrnul(leaf.bounds->alphabet, (char)leaf.value->integer) - leaf.bounds->alphabet;
    if (leaf.bounds->type.scalar == SCALAR_DOUBLE)
        return (int64_t)(leaf.value->real / real_step(leaf.bounds));
    return leaf.value->integer;
}

static int64_t nearest_within(Range range, WideInteger number) {
    return number < range.min ? range.min : number > range.max ? range.max : (int64_t)number;
}

static void set_real(Leaf leaf, double real) {
    leaf.value->real = fmin(leaf.bounds->real_max, fmax(leaf.bounds->real_min, real));
}

void leaf_set_code(Leaf leaf, WideInteger code) {
    int64_t within = nearest_within(leaf_codes(leaf.bounds), code);
    if (leaf.bounds->type.scalar == SCALAR_DOUBLE)
        set_real(leaf, (double)within * real_step(leaf.bounds));
    else
        leaf.value->integer = leaf.bounds->type.scalar == SCALAR_CHAR ? leaf.bounds->alphabet[within] : within;
}

int64_t leaf_number(Leaf leaf) {
    bool is_real = leaf.bounds->type.scalar == SCALAR_DOUBLE;
    return is_real ? (int64_t)fmin(0x1p62, fmax(-0x1p62, leaf.value->real)) : leaf.value->integer;
}

WideInteger leaf_add(Leaf leaf, WideInteger amount) {
    WideInteger wanted = leaf_number(leaf) + amount;
    if (leaf.bounds->type.scalar == SCALAR_DOUBLE)
        set_real(leaf, (double)wanted);
    else if (leaf.bounds->type.scalar != SCALAR_CHAR)
        leaf.value->integer = nearest_within(leaf.bounds->values, wanted);
    else if (wanted > 0 && wanted <= INT8_MAX && strchr(leaf.bounds->alphabet, (int)wanted))
        leaf.value->integer = (int64_t)wanted;
    return wanted - leaf_number(leaf);
}

int64_t mutator_telling_code(Mutator *mutator, const Parameter *bounds, size_t length) {
    Range codes = leaf_codes(bounds);
    WideInteger code;
    switch (mutator_index(mutator, 8)) {
    case 0:
    case 1: code = nearest_within(codes, 0) + (WideInteger)mutator_pick(mutator, 0, 3); break;
    case 2: code = mutator_chance(mutator, 50) ? codes.min : codes.max; break;
    case 3: code = mutator_pick(mutator, 0, (int64_t)length + 1); break;
    case 4: code = (WideInteger)mutator_magnitude(mutator, codes.max > 0 ? (size_t)codes.max : 1); break;
    case 5: return mutator_pick(mutator, codes.min, codes.max);
    default: code = mutator_constant(mutator); code += mutator_chance(mutator, 60) ? 0 : mutator_pick(mutator, -1, 1);
    }
    if (codes.min < 0 && mutator_chance(mutator, 35))
        code = -code;
    return code >= codes.min && code <= codes.max ? (int64_t)code : mutator_pick(mutator, codes.min, codes.max);
}
