#include "mutation/pattern.h"

#include "value/calls.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_SEGMENTS = 3, STEEPEST_CLAMPED = 3, WORD_LENGTH = 3, LONGEST_PERIOD = 16, MOST_NOISE = 7 };
enum { GENE_LAYOUT, GENE_LENGTH, GENE_STRUCTURE, GENE_FIRST_SEGMENT };
enum { SEGMENT_BASE, SEGMENT_SLOPE, SEGMENT_TEXTURE, SEGMENT_GENES };
_Static_assert(GENE_FIRST_SEGMENT + MOST_SEGMENTS * SEGMENT_GENES == PATTERN_GENES, "every trait has a gene");

typedef enum {
    TEXTURE_PLAIN,
    TEXTURE_RANDOM,     /* any value */
    TEXTURE_SHUFFLED,   /* the ramp's values, drawn in any order */
    TEXTURE_TEETH,      /* the ramp starts again every `period` */
    TEXTURE_STAIRS,     /* it moves on only that often */
    TEXTURE_CONVERGING, /* it is taken from either end in turn */
    TEXTURE_CYCLE,      /* a few places on it repeat, in no order */
    TEXTURE_RULER,      /* 0 1 0 2 0 1 0 3 and so on, which nests */
    TEXTURE_CURVE,      /* each step is longer than the last */
    TEXTURE_GAPS,       /* every `period`th value is `other` */
    TEXTURE_SPIKES,     /* all but the first of each `period` are */
} Texture;

/* A stretch whose values lie on a ramp. They rise from `base`, or fall to it; from the upper bound, the other way. */
typedef struct {
    WideInteger base;
    WideInteger slope; /* never negative */
    bool spans_bounds; /* the slope is what the bounds allow */
    bool must_fit;     /* and so it is if `slope` would pass them */
    bool is_reversed;
    bool is_from_top;
    Texture texture;
    size_t period;
    uint64_t cycle;
    int64_t noise; /* up to this much is added at random */
    WideInteger other;
} Segment;

#define PICK(mutator, choices) (choices)[mutator_index(mutator, COUNT_OF(choices))]

static const uint64_t *genes_of(const Pattern *pattern, size_t parameter) {
    return pattern->genes[parameter % PATTERN_PARAMETERS];
}

Pattern pattern_draw(Random *random) {
    Pattern pattern = {0};
    for (size_t row = 0; row < PATTERN_PARAMETERS; row++)
        for (size_t gene = 0; gene < PATTERN_GENES; gene++)
            pattern.genes[row][gene] = random_next(random);
    return pattern;
}

/* Where each segment ends, in 24ths; gives their number. An end of 0 or 24 before the last sets one item apart. */
enum { PARTS = 24 };
static size_t read_layout(uint64_t gene, const int **ends) {
    static const int LAYOUTS[][MOST_SEGMENTS] = {{24},         {24},         {24},        {12, 24},   {12, 24},
                                                 {12, 24},     {12, 24},     {8, 24},     {16, 24},   {8, 16, 24},
                                                 {12, 24, 24}, {0, 24},      {24, 24},    {24, 24},   {0, 12, 24},
                                                 {12, 12, 24}, {22, 23, 24}, {6, 18, 24}, {0, 24, 24}};
    *ends = LAYOUTS[gene % COUNT_OF(LAYOUTS)];
    return (*ends)[2] ? 3 : (*ends)[1] ? 2 : 1;
}

static size_t segment_end(const int *ends, size_t segments, size_t segment, size_t count) {
    size_t end = count * (size_t)ends[segment] / PARTS;
    if (segment + 1 < segments && ends[segment] == PARTS)
        return end - (end > 0);
    return end + (end < count && ends[segment] == (segment ? ends[segment - 1] : 0));
}

void pattern_mutate(Pattern *pattern, const Signature *signature, Random *random) {
    size_t parameter = random_next(random) % signature->parameter_count;
    /* A sequence has many traits, and a scalar one. */
    if (type_depth(signature->parameters[parameter].type) == 0)
        parameter = random_next(random) % signature->parameter_count;
    uint64_t *genes = pattern->genes[parameter % PATTERN_PARAMETERS];
    Type type = signature->parameters[parameter].type;
    const int *ends;
    size_t used = GENE_FIRST_SEGMENT + read_layout(genes[GENE_LAYOUT], &ends) * SEGMENT_GENES;
    size_t gene = type_depth(type) == 0 ? GENE_LAYOUT : random_next(random) % used;
    bool is_flat = type_depth(type) == 1 && type.kind != TYPE_TREE && type.kind != TYPE_CALLS;
    if (is_flat && (gene == GENE_STRUCTURE || (gene == GENE_LENGTH && signature->parameter_count == 1)))
        gene = GENE_FIRST_SEGMENT + random_next(random) % (used - GENE_FIRST_SEGMENT);
    genes[gene] = random_next(random);
}

/* Lengths. */

static size_t length_within(Range bounds, double length) {
    return (size_t)fmax((double)bounds.min, fmin((double)bounds.max, fmax(1, length)));
}

static size_t sequence_count(const Signature *signature) {
    size_t count = 0;
    for (size_t i = 0; i < signature->parameter_count; i++)
        count += type_depth(signature->parameters[i].type) > 0;
    return count;
}

/* Gives the product of the lengths. */
static size_t read_lengths(const Pattern *pattern, const Signature *signature, size_t parameter, size_t size,
                           size_t lengths[TYPE_MAX_DEPTH]) {
    const Parameter *bounds = &signature->parameters[parameter];
    const uint64_t *genes = genes_of(pattern, parameter);
    double whole = (double)size, root = round(sqrt(whole));
    double shares[] = {whole, whole, whole, whole, whole, whole / 2, whole / 2, root, 1};
    double wanted = sequence_count(signature) > 1 ? shares[genes[GENE_LENGTH] % COUNT_OF(shares)] : whole;
    int depth = type_depth(bounds->type);
    lengths[1] = lengths[2] = 1;
    if (depth > 2)
        lengths[2] = length_within(bounds->lengths[2], WORD_LENGTH);
    if (depth > 1) {
        double widths[] = {sqrt(wanted), sqrt(wanted), sqrt(wanted), 1, WORD_LENGTH, wanted, wanted / 2};
        lengths[1] = length_within(bounds->lengths[1], round(widths[genes[GENE_STRUCTURE] % COUNT_OF(widths)]));
    }
    lengths[0] = length_within(bounds->lengths[0], round(wanted / (double)(lengths[1] * lengths[2] + !lengths[1])));
    return lengths[0] * lengths[1] * lengths[2];
}

size_t pattern_largest(const Pattern *pattern, const Signature *signature) {
    size_t largest = 1, lengths[TYPE_MAX_DEPTH];
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const Parameter *bounds = &signature->parameters[i];
        int64_t highest = leaf_codes(bounds).max;
        size_t size = type_depth(bounds->type) > 0 ? read_lengths(pattern, signature, i, MOST_FUZZED_SCALARS, lengths)
                      : sequence_count(signature) == 0 && highest > 0 ? (size_t)highest
                                                                      : 0;
        largest = size > largest ? size : largest;
    }
    return largest;
}

/* Structure. */

static void shape_tree(Value tree, uint64_t gene) {
    Random random = {gene};
    size_t count = tree.count, middle = count / 2;
    for (size_t i = 0; i < count; i++) {
        size_t from_ends = i < count - 1 - i ? 2 * i : 2 * (count - 1 - i) + 1;
        size_t levels[] = {i,
                           count - i,
                           from_ends,                            /* a zigzag */
                           i < middle ? middle - i : i - middle, /* two chains */
                           i % 2 ? i : count,                    /* a comb */
                           i % 2 ? count - i : count,
                           (size_t)__builtin_clzll((i + 1) & ~i), /* balanced */
                           random_next(&random) % count};
        tree.items[i].level = levels[gene % COUNT_OF(levels)];
    }
}

static Value build_sequence(Mutator *mutator, Type type, const size_t *lengths, uint64_t gene) {
    Value sequence = {.items = ARENA_NEW(mutator->arena, Value, *lengths), .count = *lengths};
    for (size_t i = 0; type_depth(type) > 1 && i < sequence.count; i++)
        sequence.items[i] = build_sequence(mutator, type_item(type), lengths + 1, gene);
    if (type.kind == TYPE_TREE)
        shape_tree(sequence, gene);
    return sequence;
}

static Value build_call(Mutator *mutator, const Design *design, size_t number) {
    const Method *method = &design->methods[number];
    Value call = call_new(design, number, mutator->arena);
    for (size_t i = 0; i < method->parameter_count; i++) {
        const Parameter *bounds = &method->parameters[i];
        size_t length = length_within(bounds->lengths[0], WORD_LENGTH);
        if (type_depth(bounds->type) > 0)
            call.items[i + 1] = build_sequence(mutator, bounds->type, &length, 0);
    }
    return call;
}

/* Each segment calls two methods in turn, which may be the same. */
static Value build_calls(Mutator *mutator, const Design *design, size_t count, const uint64_t *genes) {
    Value calls = {.items = ARENA_NEW(mutator->arena, Value, count), .count = count};
    const int *ends;
    size_t segments = read_layout(genes[GENE_LAYOUT], &ends);
    mutator->random = (Random){genes[GENE_STRUCTURE]};
    for (size_t segment = 0, i = 0; segment < segments; segment++) {
        size_t methods[2] = {mutator_index(mutator, design->method_count)};
        methods[1] = mutator_chance(mutator, 60) ? methods[0] : mutator_index(mutator, design->method_count);
        for (; i < segment_end(ends, segments, segment, count); i++)
            calls.items[i] = build_call(mutator, design, methods[i % 2]);
    }
    return calls;
}

/* Values. */

/* A value that means the same at every size. */
static WideInteger read_level(Mutator *mutator, Range codes, size_t size, bool *is_from_top) {
    WideInteger zero = codes.min > 0 ? codes.min : codes.max < 0 ? codes.max : 0, length = (WideInteger)size;
    WideInteger any = mutator_pick(mutator, codes.min, codes.max), constant = mutator_constant(mutator);
    WideInteger levels[] = {codes.max, codes.max, zero,      zero,           zero,           zero,        zero + 1,
                            zero + 1,  zero + 2,  codes.min, codes.min,      length / 2,     length,      constant,
                            any,       any,       zero - 1,  length / 2 - 1, length / 4 - 1, constant + 1};
    size_t chosen = mutator_index(mutator, COUNT_OF(levels));
    *is_from_top = chosen < 2;
    return levels[chosen];
}

static Segment read_segment(Mutator *mutator, const uint64_t *genes, Range codes, size_t size) {
    static const Texture TEXTURES[] = {
        TEXTURE_PLAIN, TEXTURE_PLAIN,  TEXTURE_PLAIN, TEXTURE_PLAIN,      TEXTURE_PLAIN,    TEXTURE_PLAIN,
        TEXTURE_PLAIN, TEXTURE_PLAIN,  TEXTURE_PLAIN, TEXTURE_RANDOM,     TEXTURE_SHUFFLED, TEXTURE_TEETH,
        TEXTURE_TEETH, TEXTURE_STAIRS, TEXTURE_GAPS,  TEXTURE_CONVERGING, TEXTURE_SPIKES,   TEXTURE_CYCLE,
        TEXTURE_CYCLE, TEXTURE_RULER,  TEXTURE_CURVE, TEXTURE_CONVERGING, TEXTURE_SPIKES};
    Segment segment;
    bool unused;
    mutator->random = (Random){genes[SEGMENT_BASE]};
    segment.base = read_level(mutator, codes, size, &segment.is_from_top);
    segment.noise = mutator_chance(mutator, 25) ? (int64_t)mutator_magnitude(mutator, MOST_NOISE) : 0;
    mutator->random = (Random){genes[SEGMENT_SLOPE]};
    WideInteger constant = mutator_constant(mutator), length = (WideInteger)size;
    WideInteger table_size = length * mutator_pick(mutator, 1, 2) + (length > 0 && mutator_chance(mutator, 30));
    WideInteger slopes[] = {0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, -1, -1, constant, constant, constant, table_size};
    segment.slope = PICK(mutator, slopes);
    segment.spans_bounds = segment.slope < 0;
    segment.is_reversed = mutator_chance(mutator, 50);
    mutator->random = (Random){genes[SEGMENT_TEXTURE]};
    size_t any_period = (size_t)mutator_pick(mutator, 3, LONGEST_PERIOD);
    segment.cycle = random_next(&mutator->random);
    size_t periods[] = {2, 2, 2, 3, any_period, any_period, (size_t)round(sqrt((double)size)) + (size < 2)};
    segment.texture = PICK(mutator, TEXTURES);
    segment.period = PICK(mutator, periods);
    segment.other = read_level(mutator, codes, size, &unused);
    /* A window or a block of the source's own size then never holds a whole period. */
    if (mutator->dictionary.number_count > 0 && mutator_chance(mutator, 30))
        segment.period =
            (size_t)llabs(mutator_constant(mutator) % MOST_FUZZED_SCALARS / 4 * mutator_pick(mutator, 4, 8)) + 2;
    /* As a distance, a spike then ends on the next one, or just short of one. */
    if (segment.texture == TEXTURE_SPIKES && mutator_chance(mutator, 50)) {
        segment.base = (WideInteger)segment.period * mutator_pick(mutator, 1, 2) - mutator_pick(mutator, 0, 1);
        segment.slope = segment.other = 0;
        segment.is_from_top = segment.spans_bounds = false;
    }
    return segment;
}

/* How far along the ramp the item at `index` lies. */
static size_t ramp_place(Mutator *mutator, const Segment *segment, size_t index, size_t count) {
    size_t place = segment->is_reversed ? count - 1 - index : index;
    switch (segment->texture) {
    case TEXTURE_SHUFFLED: return mutator_index(mutator, count);
    case TEXTURE_TEETH: return place % segment->period;
    case TEXTURE_STAIRS: return place / segment->period;
    case TEXTURE_CONVERGING: return place % 2 ? count - 1 - place / 2 : place / 2;
    case TEXTURE_CYCLE: return random_next(&(Random){segment->cycle + place % segment->period}) % (segment->period + 1);
    case TEXTURE_RULER: return (size_t)__builtin_ctzll(place + 1);
    case TEXTURE_CURVE: return segment->spans_bounds ? place * place / count : place * (place + 1) / 2;
    default: return place;
    }
}

static WideInteger segment_code(Mutator *mutator, const Segment *segment, Range codes, size_t index, size_t count) {
    if (segment->texture == TEXTURE_RANDOM)
        return mutator_pick(mutator, codes.min, codes.max);
    if (segment->texture == TEXTURE_GAPS ? (index + 1) % segment->period == 0
                                         : segment->texture == TEXTURE_SPIKES && index % segment->period != 0)
        return segment->other;
    WideInteger room = segment->is_from_top ? segment->base - codes.min : codes.max - segment->base;
    WideInteger place = (WideInteger)ramp_place(mutator, segment, index, count), rise = place * segment->slope;
    WideInteger fitting = segment->slope; /* what matters in a power of two is that the low bits stay the same */
    while (segment->must_fit && fitting > 0 && fitting % 2 == 0 && fitting * (WideInteger)count > room)
        fitting /= 2;
    if (fitting > STEEPEST_CLAMPED && fitting * (WideInteger)count <= room)
        rise = place * fitting;
    else if (segment->spans_bounds || (segment->must_fit && segment->slope * (WideInteger)count > room))
        rise = (room + 1) * place / (WideInteger)count;
    else if (rise > room && room > 0 && segment->slope > STEEPEST_CLAMPED)
        rise = place % (room / segment->slope + 1) * segment->slope; /* still multiples, which is their point */
    if (segment->noise > 0)
        rise += mutator_pick(mutator, 0, segment->noise);
    return segment->is_from_top ? segment->base - rise : segment->base + rise;
}

/* Some patterns fill half of the scalars, and the other half mirrors or repeats those. */
typedef enum { ECHO_MIRROR, ECHO_REPEAT, ECHO_CHOICES = 12 } Echo;

static Echo read_echo(const uint64_t *genes) { return (Echo)((genes[GENE_LAYOUT] >> 32) % ECHO_CHOICES); }

static void fill_segments(Mutator *mutator, LeafList leaves, const uint64_t *genes, bool must_fit) {
    const int *ends;
    size_t segments = read_layout(genes[GENE_LAYOUT], &ends);
    for (size_t index = 0, start = 0, end; index < segments && start < leaves.count; index++, start = end) {
        end = segment_end(ends, segments, index, leaves.count);
        /* Just short of a power of two is where a table that doubles is fullest. */
        size_t cut = (genes[GENE_LAYOUT] >> 48) % 8;
        end -= index + 1 < segments && cut <= 3 && end > start + 2 * cut + 4 ? cut : 0;
        Range codes = leaf_codes(leaves.items[start].bounds);
        Segment segment =
            read_segment(mutator, genes + GENE_FIRST_SEGMENT + index * SEGMENT_GENES, codes, leaves.count);
        segment.must_fit = must_fit;
        for (size_t i = start; i < end; i++)
            leaf_set_code(leaves.items[i], segment_code(mutator, &segment, codes, i - start, end - start));
    }
}

static void fill(Mutator *mutator, LeafList leaves, const uint64_t *genes, bool must_fit) {
    Echo echo = read_echo(genes);
    size_t filled = echo <= ECHO_REPEAT ? (leaves.count + 1) / 2 : leaves.count;
    fill_segments(mutator, (LeafList){leaves.items, filled}, genes, must_fit);
    for (size_t i = filled; i < leaves.count; i++)
        leaf_set_code(leaves.items[i],
                      leaf_code(leaves.items[echo == ECHO_MIRROR ? leaves.count - 1 - i : i - filled]));
}

/* `list` has the scalars of the first sequence, if there is one. */
static WideInteger scalar_code(Mutator *mutator, Range codes, size_t size, LeafList list) {
    bool unused;
    WideInteger level = read_level(mutator, codes, size, &unused), length = (WideInteger)size;
    if (list.count == 0)
        return mutator_chance(mutator, 60) ? length - mutator_pick(mutator, 0, 1) : level;
    WideInteger first = leaf_code(list.items[0]), last = leaf_code(list.items[list.count - 1]);
    WideInteger before_last = leaf_code(list.items[list.count - 1 - (list.count > 1)]);
    WideInteger related[] = {first, last, last + 1, last + before_last, last + before_last, length - 1, length / 2};
    return mutator_chance(mutator, 50) ? PICK(mutator, related) : level;
}

void pattern_expand(const Pattern *pattern, size_t size, Mutator *mutator) {
    const Signature *signature = mutator->signature;
    Random kept = mutator->random;
    LeafList first_list = {0};
    mutator->arguments = ARENA_NEW(mutator->arena, Value, signature->parameter_count);
    for (size_t i = 0; i < signature->parameter_count; i++) {
        Type type = signature->parameters[i].type;
        const uint64_t *genes = genes_of(pattern, i);
        size_t lengths[TYPE_MAX_DEPTH];
        if (type_depth(type) == 0)
            continue;
        read_lengths(pattern, signature, i, size, lengths);
        mutator->arguments[i] = type.kind == TYPE_CALLS ? build_calls(mutator, type.design, *lengths, genes)
                                                        : build_sequence(mutator, type, lengths, genes[GENE_STRUCTURE]);
        LeafList leaves = mutator_leaves(mutator, i, &mutator->arguments[i]);
        fill(mutator, leaves, genes, pattern->must_fit);
        first_list = first_list.count ? first_list : leaves;
    }
    for (size_t i = 0; i < signature->parameter_count; i++) {
        Leaf leaf = {&mutator->arguments[i], &signature->parameters[i]};
        mutator->random = (Random){genes_of(pattern, i)[GENE_LAYOUT]};
        if (type_depth(leaf.bounds->type) == 0)
            leaf_set_code(leaf, scalar_code(mutator, leaf_codes(leaf.bounds), size, first_list));
    }
    mutator->random = kept;
}

static void describe_segment(const Segment *segment, Buffer *out) {
    static const char *const TEXTURES[] = {[TEXTURE_PLAIN] = "",
                                           [TEXTURE_TEETH] = " again and again",
                                           [TEXTURE_STAIRS] = " in runs",
                                           [TEXTURE_CONVERGING] = " from both ends in turn",
                                           [TEXTURE_CYCLE] = "",
                                           [TEXTURE_RULER] = " in nested peaks",
                                           [TEXTURE_CURVE] = " along a curve",
                                           [TEXTURE_GAPS] = " with gaps",
                                           [TEXTURE_SPIKES] = " between gaps"};
    bool is_level = segment->slope == 0;
    if (segment->texture == TEXTURE_RANDOM || (segment->texture == TEXTURE_SHUFFLED && !is_level)) {
        buffer_puts(out, "random");
        return;
    }
    if (segment->texture == TEXTURE_CYCLE && !is_level) {
        buffer_puts(out, "repeating");
        return;
    }
    buffer_puts(out, is_level ? "equal" : segment->is_reversed == segment->is_from_top ? "rising" : "falling");
    if (segment->slope > 1)
        buffer_printf(out, " by %s", segment->slope > STEEPEST_CLAMPED ? "large steps" : "small steps");
    if (!is_level || segment->texture >= TEXTURE_GAPS)
        buffer_puts(out, TEXTURES[segment->texture]);
    if (segment->noise > 0)
        buffer_puts(out, " with noise");
}

const char *pattern_describe(const Pattern *pattern, const Mutator *mutator, Arena *arena) {
    const Signature *signature = mutator->signature;
    Mutator reader = *mutator;
    Buffer text = {0};
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const Parameter *bounds = &signature->parameters[i];
        const uint64_t *genes = genes_of(pattern, i);
        const int *ends;
        size_t segments = type_depth(bounds->type) > 0 ? read_layout(genes[GENE_LAYOUT], &ends) : 0;
        for (size_t index = 0; index < segments; index++) {
            Segment segment =
                read_segment(&reader, genes + GENE_FIRST_SEGMENT + index * SEGMENT_GENES, (Range){0, 1}, PARTS);
            if (index == 0)
                buffer_printf(&text, "%s%s: ", text.size ? "; " : "", bounds->name);
            else
                buffer_puts(&text, ", then ");
            describe_segment(&segment, &text);
        }
        if (segments > 0 && read_echo(genes) <= ECHO_REPEAT)
            buffer_puts(&text, read_echo(genes) == ECHO_MIRROR ? ", then the same backwards" : ", then the same again");
    }
    if (text.size == 0)
        buffer_puts(&text, "rising values");
    return buffer_finish(&text, arena).data;
}
