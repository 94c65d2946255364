#include "problem/load/schema.h"
#include "suite/draw.h"
#include "value/calls.h"

#include <math.h>

enum {
    SWEEP_INPUTS = 5000,
    EXHAUSTIVE_INPUTS = 3600,
    RANDOM_TRIES = 8000,
    SWEEP_BYTES = 1024 * 1024, /* reached only where the smallest input is large */
    MOST_VALUES = 21,
    MOST_GROWTH = 9, /* the exhaustive part goes this many scalars beyond the smallest input */
    MOST_LAYOUTS = 256,
    CALL_VARIANTS = 3,
    MOST_RANDOM_CALLS = 24,
};

/* The lengths of a parameter's lists, and how many scalars that makes. */
typedef struct {
    int64_t lengths[TYPE_MAX_DEPTH];
    int64_t scalars;
} SweepLayout;

typedef struct {
    const Parameter *parameter;
    int64_t codes[MOST_VALUES]; /* the most telling first */
    int64_t code_count;
    SweepLayout layouts[MOST_LAYOUTS]; /* the smallest first */
    size_t layout_count;
    const SweepLayout *chosen;
} SweepAxis;

typedef struct {
    Drafter *drafter;
    SweepAxis *axes;
    size_t axis_count;
    int64_t most_codes; /* for the items of lists */
    bool counting;
    double count;
} SweepDraft;

static void add_code(SweepAxis *axis, int64_t code, int64_t limit) {
    bool fits = range_clamp(parameter_codes(axis->parameter), code) == code;
    for (int64_t i = 0; i < axis->code_count; i++)
        fits &= axis->codes[i] != code;
    if (fits && axis->code_count < limit)
        axis->codes[axis->code_count++] = code;
}

static void add_step(SweepAxis *axis, int64_t step, int64_t limit) {
    int64_t code;
    if (!__builtin_add_overflow(range_clamp(parameter_codes(axis->parameter), 0), step, &code))
        add_code(axis, code, limit);
}

static void choose_item_codes(const Problem *problem, SweepAxis *axis) {
    static const int64_t STEPS[] = {0, 1, -1, 2, 5, -2, -5, 3, -3};
    Scalar scalar = axis->parameter->type.scalar;
    for (size_t i = 0; scalar_is_integer(scalar) && i < problem->sweep_value_count; i++)
        add_code(axis, problem->sweep_values[i], MOST_VALUES);
    if (axis->code_count >= 2)
        return;
    for (size_t i = 0; i < COUNT_OF(STEPS); i++)
        add_step(axis, scalar == SCALAR_CHAR ? (int64_t)i : STEPS[i], 4);
}

/* A call's code is its method, plus the number of methods times the variant of its first argument. */
static void choose_call_codes(SweepAxis *axis) {
    const Design *design = axis->parameter->type.design;
    for (size_t code = 0; code < CALL_VARIANTS * design->method_count && axis->code_count < MOST_VALUES; code++)
        if (code < design->method_count || design->methods[code % design->method_count].parameter_count > 0)
            axis->codes[axis->code_count++] = (int64_t)code;
}

/* The parameters that are not lists share a number of combinations: a few beside a list, many alone. */
static void choose_scalar_codes(const Signature *signature, SweepAxis *axis) {
    double scalars = 0, combinations = signature_design(signature) ? 2 : signature_depth(signature) > 0 ? 4 : 1000;
    for (size_t i = 0; i < signature->parameter_count; i++)
        scalars += type_depth(signature->parameters[i].type) == 0;
    int64_t limit = 2;
    while (limit < MOST_VALUES && pow((double)limit + 1, scalars) < combinations + 0.5)
        limit++;
    for (int64_t step = 0; step < MOST_VALUES; step++) {
        add_step(axis, step, limit);
        add_step(axis, -step, limit);
    }
}

static void add_layouts(SweepAxis *axis, int depth, SweepLayout layout) {
    const Parameter *parameter = axis->parameter;
    if (depth == type_depth(parameter->type)) {
        bool is_near = layout.scalars > 0 && layout.scalars <= axis->layouts[0].scalars + MOST_GROWTH;
        if (axis->layout_count == 0 || (is_near && axis->layout_count < MOST_LAYOUTS))
            axis->layouts[axis->layout_count++] = layout;
        return;
    }
    Range bounds = parameter->lengths[depth];
    for (int64_t length = bounds.min; length <= bounds.max && length <= bounds.min + MOST_GROWTH; length++) {
        SweepLayout longer = layout;
        longer.lengths[depth] = length;
        longer.scalars *= length;
        add_layouts(axis, depth + 1, longer);
    }
}

static int64_t codes_in_use(const SweepDraft *sweep, const SweepAxis *axis) {
    return type_depth(axis->parameter->type) > 0 && axis->code_count > sweep->most_codes ? sweep->most_codes
                                                                                         : axis->code_count;
}

/* The Catalan numbers. */
static double count_tree_forms(int64_t nodes) {
    double count = 1;
    for (int64_t i = 0; i < nodes; i++)
        count = count * (double)(4 * i + 2) / (double)(i + 2);
    return round(count);
}

static void spell_tree_form(Value *nodes, int64_t count, size_t level, int64_t form) {
    for (int64_t root = 0; root < count; root++) {
        int64_t left = (int64_t)count_tree_forms(root), both = left * (int64_t)count_tree_forms(count - 1 - root);
        if (form < both) {
            nodes[root].level = level;
            spell_tree_form(nodes, root, level + 1, form % left);
            spell_tree_form(nodes + root + 1, count - 1 - root, level + 1, form / left);
            return;
        }
        form -= both;
    }
}

/* Arguments after the first differ from call to call, so that a stale one shows. */
static Value spell_call(const Design *design, int64_t code, size_t place, Arena *arena) {
    Value call = call_new(design, (size_t)code % design->method_count, arena);
    for (size_t i = 1; i < call.count; i++) {
        const Parameter *parameter = &call_method(design, call)->parameters[i - 1];
        int64_t variant = i == 1 ? code / (int64_t)design->method_count : (int64_t)place + 1;
        Range codes = range_near_zero(parameter_codes(parameter), i == 1 ? CALL_VARIANTS : 2 * MOST_GROWTH + 1);
        Value *argument = &call.items[i];
        if (!type_is_text(parameter->type)) {
            *argument = parameter_value(parameter, codes.max - variant % (codes.max - codes.min + 1));
            continue;
        }
        /* "a", "ab", "b": one is the start of another. */
        argument->count = (size_t)range_clamp(parameter->lengths[0], 1 + variant % 2);
        argument->items = ARENA_NEW(arena, Value, argument->count);
        for (size_t letter = 0; letter < argument->count; letter++)
            argument->items[letter] = parameter_value(parameter, range_clamp(codes, variant / 2 + (int64_t)letter));
    }
    return call;
}

/* Takes each scalar's code from a digit of `number`. */
static Value spell(const SweepDraft *sweep, const SweepAxis *axis, int depth, int64_t *number, Arena *arena) {
    if (depth == type_depth(axis->parameter->type)) {
        int64_t base = codes_in_use(sweep, axis), digit = *number % base;
        *number /= base;
        return axis->parameter->type.kind == TYPE_CALLS ? (Value){.integer = axis->codes[digit]}
                                                        : parameter_value(axis->parameter, axis->codes[digit]);
    }
    size_t count = (size_t)axis->chosen->lengths[depth];
    Value list = {.items = ARENA_NEW(arena, Value, count), .count = count};
    for (size_t i = count; i-- > 0;)
        list.items[i] = spell(sweep, axis, depth + 1, number, arena);
    return list;
}

static Value spell_argument(const SweepDraft *sweep, const SweepAxis *axis, int64_t *number, Arena *arena) {
    Type type = axis->parameter->type;
    Value value = spell(sweep, axis, 0, number, arena);
    for (size_t i = 0; type.kind == TYPE_CALLS && i < value.count; i++)
        value.items[i] = spell_call(type.design, value.items[i].integer, i, arena);
    if (type.kind == TYPE_TREE) {
        int64_t forms = (int64_t)count_tree_forms((int64_t)value.count);
        spell_tree_form(value.items, (int64_t)value.count, 0, *number % forms);
        *number /= forms;
    }
    return value;
}

/* Every input with the chosen layouts. */
static bool visit_values(SweepDraft *sweep) {
    double count = 1;
    for (const SweepAxis *axis = sweep->axes; axis < sweep->axes + sweep->axis_count; axis++) {
        count *= round(pow((double)codes_in_use(sweep, axis), (double)axis->chosen->scalars));
        count *= axis->parameter->type.kind == TYPE_TREE ? count_tree_forms(axis->chosen->scalars) : 1;
    }
    sweep->count += count;
    SCOPED_ARENA arena = {0};
    for (int64_t index = 0; !sweep->counting && (double)index < count; index++) {
        if (sweep->drafter->sent_bytes > SWEEP_BYTES)
            return true;
        Value arguments[MAX_PARAMETERS];
        int64_t number = index;
        for (size_t i = sweep->axis_count; i-- > 0;)
            arguments[i] = spell_argument(sweep, &sweep->axes[i], &number, &arena);
        if (!drafter_send(sweep->drafter, "sweep", "every small input", arguments))
            return false;
    }
    return true;
}

/* Every way to share `growth` more scalars among the parameters from `first` on. */
static bool visit_layouts(SweepDraft *sweep, size_t first, int64_t growth) {
    if (first == sweep->axis_count)
        return growth > 0 || visit_values(sweep);
    SweepAxis *axis = &sweep->axes[first];
    for (size_t i = 0; i < axis->layout_count; i++) {
        axis->chosen = &axis->layouts[i];
        int64_t left = growth - (axis->chosen->scalars - axis->layouts[0].scalars);
        if (left >= 0 && !visit_layouts(sweep, first + 1, left))
            return false;
    }
    return true;
}

static double count_inputs(SweepDraft sweep, int64_t growth) {
    sweep.counting = true;
    sweep.count = 0;
    visit_layouts(&sweep, 0, growth);
    return sweep.count;
}

/* Each size takes at most half of the room that is left, using fewer values where it must. */
static bool sweep_exhaustively(SweepDraft *sweep) {
    sweep->most_codes = MOST_VALUES;
    for (int64_t growth = 0; growth <= MOST_GROWTH; growth++) {
        while (count_inputs(*sweep, growth) > (EXHAUSTIVE_INPUTS - sweep->count) / 2)
            if (--sweep->most_codes < 2)
                return true;
        if (!visit_layouts(sweep, 0, growth))
            return false;
    }
    return true;
}

static Recipe random_recipe(Drafter *drafter) {
    static const Spread SPREADS[] = {SPREAD_TINY,   SPREAD_TINY,     SPREAD_TINY,    SPREAD_TINY,
                                     SPREAD_DIGITS, SPREAD_DIGITS,   SPREAD_DIGITS,  SPREAD_DIGITS,
                                     SPREAD_LENGTH, SPREAD_LENGTH,   SPREAD_ANY,     SPREAD_ANY,
                                     SPREAD_EDGES,  SPREAD_EXTREMES, SPREAD_HIGHEST, SPREAD_LOWEST};
    const Signature *signature = drafter->signature;
    int64_t longest = drafter_pick(drafter, 0, 11) == 0 ? 16 : 10;
    int lists = 0, depth = signature_depth(signature);
    for (size_t i = 0; i < signature->parameter_count; i++)
        lists += type_depth(signature->parameters[i].type) > 0;
    longest = depth > 1 ? 6 - depth : lists > 1 ? longest / 2 : longest;
    Recipe recipe = {0};
    for (int i = 0; i < TYPE_MAX_DEPTH; i++)
        recipe.lengths[i] = drafter_pick(drafter, depth > 1 ? 1 : 3, longest);
    recipe.uneven = drafter_pick(drafter, 0, 1);
    recipe.shape = drafter_pick(drafter, 0, 1) ? SHAPE_RANDOM : (Shape)drafter_pick(drafter, 0, SHAPE_COUNT - 1);
    recipe.spread = SPREADS[drafter_pick(drafter, 0, COUNT_OF(SPREADS) - 1)];
    /* A scalar may be an amount of work, so large ones are rare. */
    recipe.scalars = depth > 0 && drafter_pick(drafter, 0, 7) == 0 ? SCALARS_RELATED : SCALARS_SMALL;
    if (signature->parameters[0].type.kind == TYPE_TREE && drafter_pick(drafter, 0, 1))
        recipe.shape = (Shape[]){SHAPE_INCREASING, SHAPE_ONE_SWAP, SHAPE_ONE_REPEAT}[drafter_pick(drafter, 0, 2)];
    if (signature_design(signature))
        recipe.lengths[0] = drafter_pick(drafter, 5, drafter_pick(drafter, 5, MOST_RANDOM_CALLS));
    return recipe;
}

bool drafts_for_sweep(const Problem *problem, uint64_t seed, DraftSink sink, void *context, Error *error) {
    SCOPED_ARENA arena = {0};
    const Signature *signature = &problem->signature;
    Drafter drafter = drafter_start(problem, ~seed, sink, context, &arena, error);
    SweepDraft sweep = {.drafter = &drafter,
                        .axes = ARENA_NEW(&arena, SweepAxis, signature->parameter_count),
                        .axis_count = signature->parameter_count};
    for (size_t i = 0; i < sweep.axis_count; i++) {
        SweepAxis *axis = &sweep.axes[i];
        axis->parameter = &signature->parameters[i];
        if (axis->parameter->type.kind == TYPE_CALLS)
            choose_call_codes(axis);
        else if (type_is_sequence(axis->parameter->type))
            choose_item_codes(problem, axis);
        else
            choose_scalar_codes(signature, axis);
        add_layouts(axis, 0, (SweepLayout){.scalars = 1});
    }
    if (!sweep_exhaustively(&sweep))
        return false;
    for (int tries = 0; tries < RANDOM_TRIES && drafter.sent < SWEEP_INPUTS && drafter.sent_bytes < SWEEP_BYTES;
         tries++)
        if (!drafter_follow(&drafter, "sweep", random_recipe(&drafter)))
            return false;
    return true;
}
