#include "suite/draw.h"

#include "problem/load/schema.h"
#include "value/wire.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SMALL_SCALAR = 20, SEEN_SLOTS = 2 * DRAFTER_CAPACITY, MOST_NESTED_SCALARS = 2000000 };

static const char *const SHAPE_NAMES[SHAPE_COUNT] = {
    "random",
    "all equal",
    "sorted",
    "sorted downwards",
    "increasing",
    "shuffled",
    "alternating",
    "few-valued",
    "mirrored",
    "rising, then falling",
    "in long runs",
    "repeating",
    "all equal but one",
    "each row increasing",
};

static const char *const SPREAD_NAMES[SPREAD_COUNT] = {
    "tiny values",
    "small values",
    "values up to the length",
    "any values",
    "values near powers of two",
    "values at both bounds",
    "values near the upper bound",
    "values near the lower bound",
};

int64_t range_clamp(Range range, int64_t number) {
    return number < range.min ? range.min : number > range.max ? range.max : number;
}

static bool range_holds(Range range, int64_t number) { return number >= range.min && number <= range.max; }

static int64_t add_within(Range range, int64_t number, int64_t step) {
    int64_t sum;
    if (__builtin_add_overflow(number, step, &sum))
        return step < 0 ? range.min : range.max;
    return range_clamp(range, sum);
}

Range range_near_zero(Range codes, int64_t count) {
    int64_t low = range_clamp(codes, -((count - 1) / 2));
    int64_t high = add_within(codes, low, count - 1);
    return (Range){add_within(codes, high, 1 - count), high};
}

int signature_depth(const Signature *signature) {
    int depth = 0;
    for (size_t i = 0; i < signature->parameter_count; i++)
        if (type_depth(signature->parameters[i].type) > depth)
            depth = type_depth(signature->parameters[i].type);
    return depth;
}

/* The step of a double's grid: a half, or the power of two that gives enough codes and not too many. */
static double grid_step(const Parameter *parameter) {
    double step = 0.5, width = parameter->real_max - parameter->real_min;
    while (width > 0 && width / step < 16 && step > 0x1p-1000)
        step /= 2;
    while (fmax(-parameter->real_min, parameter->real_max) / step > 0x1p60)
        step *= 2;
    return step;
}

Range parameter_codes(const Parameter *parameter) {
    if (parameter->type.scalar == SCALAR_CHAR)
        return (Range){0, (int64_t)strlen(parameter->alphabet) - 1};
    if (parameter->type.scalar != SCALAR_DOUBLE)
        return parameter->values;
    double step = grid_step(parameter);
    return (Range){(int64_t)floor(parameter->real_min / step), (int64_t)ceil(parameter->real_max / step)};
}

static Value real_value(const Parameter *parameter, double code) {
    return (Value){.real = fmin(parameter->real_max, fmax(parameter->real_min, code * grid_step(parameter)))};
}

Value parameter_value(const Parameter *parameter, int64_t code) {
    if (parameter->type.scalar == SCALAR_DOUBLE)
        return real_value(parameter, (double)code);
    return (Value){.integer = parameter->type.scalar == SCALAR_CHAR ? parameter->alphabet[code] : code};
}

Drafter drafter_start(const Problem *problem, uint64_t seed, DraftSink sink, void *context, Arena *arena,
                      Error *error) {
    return (Drafter){.signature = &problem->signature,
                     .random = {seed},
                     .sink = sink,
                     .context = context,
                     .error = error,
                     .seen = ARENA_NEW(arena, uint64_t, SEEN_SLOTS)};
}

int64_t drafter_pick(Drafter *drafter, int64_t low, int64_t high) { return random_range(&drafter->random, low, high); }

void drafter_forget(Drafter *drafter) { memset(drafter->seen, 0, SEEN_SLOTS * sizeof *drafter->seen); }

static bool is_new(Drafter *drafter, const Value *arguments) {
    SCOPED_BUFFER wire = {0};
    for (size_t i = 0; i < drafter->signature->parameter_count; i++)
        wire_write(drafter->signature->parameters[i].type, arguments[i], &wire);
    uint64_t key = strtoull(hash_of(buffer_view(&wire)).hex + 16, NULL, 16) | 1;
    size_t slot = (key >> 1) % SEEN_SLOTS;
    for (; drafter->seen[slot] != 0; slot = (slot + 1) % SEEN_SLOTS)
        if (drafter->seen[slot] == key)
            return false;
    drafter->seen[slot] = key;
    drafter->sent++;
    drafter->sent_bytes += wire.size;
    return true;
}

bool drafter_send(Drafter *drafter, const char *group, const char *shape, const Value *arguments) {
    if (strcmp(group, "growth") != 0 && (drafter->sent == DRAFTER_CAPACITY || !is_new(drafter, arguments)))
        return true;
    return drafter->sink(drafter->context, group, shape, arguments, drafter->error);
}

/* The codes of one parameter's scalars, in a flat row. */
typedef struct {
    Range bounds;
    Spread spread;
    int64_t *codes;
    int64_t count;
    int64_t width; /* of the innermost lists */
} DrawnRow;

static int64_t draw_edge(Drafter *drafter, Range bounds) {
    uint64_t reach = (uint64_t)(bounds.max > 0 ? bounds.max : 0) | (bounds.min < 0 ? 0 - (uint64_t)bounds.min : 0) | 1;
    int bits = 64 - __builtin_clzll(reach);
    int64_t power = INT64_C(1) << drafter_pick(drafter, 0, bits < 62 ? bits : 62);
    int64_t edge = power + drafter_pick(drafter, -1, 1);
    return range_clamp(bounds, bounds.min < 0 && drafter_pick(drafter, 0, 1) ? -edge : edge);
}

static Range spread_window(const DrawnRow *row) {
    Range bounds = row->bounds;
    switch (row->spread) {
    case SPREAD_TINY: return range_near_zero(bounds, 3);
    case SPREAD_DIGITS: return range_near_zero(bounds, bounds.min < 0 ? 19 : 10);
    case SPREAD_LENGTH: return range_near_zero(bounds, row->count + 1);
    case SPREAD_HIGHEST: return (Range){add_within(bounds, bounds.max, -2), bounds.max};
    case SPREAD_LOWEST: return (Range){bounds.min, add_within(bounds, bounds.min, 2)};
    default: return bounds;
    }
}

static int64_t draw_code(Drafter *drafter, const DrawnRow *row) {
    if (row->spread == SPREAD_EDGES)
        return draw_edge(drafter, row->bounds);
    if (row->spread == SPREAD_EXTREMES)
        return drafter_pick(drafter, 0, 1) ? row->bounds.max : row->bounds.min;
    Range window = spread_window(row);
    return drafter_pick(drafter, window.min, window.max);
}

/* Another code than `code`, if a few draws find one. */
static int64_t draw_other(Drafter *drafter, const DrawnRow *row, int64_t code) {
    int64_t other = code;
    for (int tries = 0; other == code && tries < 8; tries++)
        other = draw_code(drafter, row);
    return other;
}

static int compare_codes(const void *left, const void *right) {
    int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static void swap_codes(int64_t *codes, int64_t i, int64_t j) {
    int64_t kept = codes[i];
    codes[i] = codes[j];
    codes[j] = kept;
}

static void sort_codes(int64_t *codes, int64_t count, bool downwards) {
    qsort(codes, (size_t)count, sizeof *codes, compare_codes);
    for (int64_t i = 0; downwards && i < count / 2; i++)
        swap_codes(codes, i, count - 1 - i);
}

/* Sorts, then pushes equal neighbours apart as far as the bounds allow. */
static void make_increasing(const DrawnRow *row) {
    int64_t *codes = row->codes;
    sort_codes(codes, row->count, false);
    for (int64_t i = 1; i < row->count; i++)
        if (codes[i] <= codes[i - 1])
            codes[i] = add_within(row->bounds, codes[i - 1], 1);
    for (int64_t i = row->count - 1; i > 0; i--)
        if (codes[i - 1] >= codes[i])
            codes[i - 1] = add_within(row->bounds, codes[i], -1);
}

static void repeat_first(const DrawnRow *row, int64_t period) {
    for (int64_t i = period; i < row->count; i++)
        row->codes[i] = row->codes[i - period];
}

static void make_equal(const DrawnRow *row) {
    if (row->spread == SPREAD_HIGHEST || row->spread == SPREAD_LOWEST)
        row->codes[0] = row->spread == SPREAD_HIGHEST ? row->bounds.max : row->bounds.min;
    repeat_first(row, 1);
}

/* Rearranges a row of two or more random codes. */
static void give_shape(Drafter *drafter, const DrawnRow *row, Shape shape) {
    int64_t *codes = row->codes, count = row->count;
    int64_t inside = drafter_pick(drafter, 1, count - 1);
    switch (shape) {
    case SHAPE_EQUAL: make_equal(row); break;
    case SHAPE_ASCENDING:
    case SHAPE_DESCENDING: sort_codes(codes, count, shape == SHAPE_DESCENDING); break;
    case SHAPE_INCREASING:
        /* With too few codes, pushing them apart would pile nearly all up at one bound. */
        if ((uint64_t)row->bounds.max - (uint64_t)row->bounds.min < (uint64_t)count - 1)
            sort_codes(codes, count, false);
        else
            make_increasing(row);
        break;
    case SHAPE_DISTINCT:
        make_increasing(row);
        for (int64_t i = 1; i < count; i++)
            swap_codes(codes, i, drafter_pick(drafter, 0, i));
        break;
    case SHAPE_ALTERNATING:
        codes[1] = draw_other(drafter, row, codes[0]);
        repeat_first(row, 2);
        break;
    case SHAPE_FEW:
        for (int64_t i = 3; i < count; i++)
            codes[i] = codes[drafter_pick(drafter, 0, 2)];
        break;
    case SHAPE_MIRRORED:
        for (int64_t i = 0; i < count / 2; i++)
            codes[count - 1 - i] = codes[i];
        break;
    case SHAPE_PEAK:
        sort_codes(codes, inside, false);
        sort_codes(codes + inside, count - inside, true);
        break;
    case SHAPE_RUNS:
        for (int64_t i = 1; i < count; i++)
            if (drafter_pick(drafter, 0, 2 + count / 8) > 0)
                codes[i] = codes[i - 1];
        break;
    case SHAPE_REPEATING: repeat_first(row, 2 + inside % 6); break;
    case SHAPE_ONE_DIFFERS:
        make_equal(row);
        inside = (int64_t[]){0, inside, count - 1}[drafter_pick(drafter, 0, 2)];
        codes[inside] = draw_other(drafter, row, codes[0]);
        break;
    case SHAPE_ROWS_INCREASING:
        for (int64_t i = 0; i < count; i += row->width)
            make_increasing(&(DrawnRow){
                .bounds = row->bounds, .codes = codes + i, .count = count - i < row->width ? count - i : row->width});
        break;
    default: break;
    }
}

/* Makes a later list a piece of the first, perhaps with one change: searches and comparisons then find something. */
static void echo_row(Drafter *drafter, const DrawnRow *row, const DrawnRow *first) {
    int64_t start = first->count > row->count ? drafter_pick(drafter, 0, first->count - row->count) : 0;
    for (int64_t i = 0; i < row->count; i++)
        row->codes[i] = range_clamp(row->bounds, first->codes[(start + i) % first->count]);
    int64_t place = drafter_pick(drafter, 0, row->count - 1);
    switch (drafter_pick(drafter, 0, 2)) {
    case 0: row->codes[place] = draw_code(drafter, row); break;
    case 1: swap_codes(row->codes, place, drafter_pick(drafter, 0, row->count - 1)); break;
    default: break;
    }
}

/* One input in the making. */
typedef struct {
    Drafter *drafter;
    const Recipe *recipe;
    Arena *arena;
    DrawnRow first; /* of the first list */
    Scalar first_scalar;
} Draft;

static void choose_lengths(const Draft *draft, const Parameter *parameter, int64_t lengths[TYPE_MAX_DEPTH]) {
    int depth = type_depth(parameter->type);
    for (int i = 0; i < depth; i++) {
        lengths[i] = range_clamp(parameter->lengths[i], draft->recipe->lengths[i]);
        if (draft->recipe->uneven && draft->first.codes)
            lengths[i] = drafter_pick(draft->drafter, parameter->lengths[i].min, lengths[i]);
    }
    /* The bounds of nested lists may multiply to more than any memory holds. */
    while (depth > 1) {
        double scalars = 1;
        int longest = -1;
        for (int i = 0; i < depth; i++) {
            scalars *= fmax(1, (double)lengths[i]);
            if (lengths[i] > parameter->lengths[i].min && (longest < 0 || lengths[i] > lengths[longest]))
                longest = i;
        }
        if (scalars <= MOST_NESTED_SCALARS || longest < 0)
            return;
        lengths[longest] = range_clamp(parameter->lengths[longest], lengths[longest] * 7 / 8);
    }
}

/* The lists without their scalars, which `count` counts. */
static Value build_lists(const Draft *draft, const Parameter *parameter, const int64_t *lengths, int depth,
                         int64_t *count) {
    bool is_innermost = depth == type_depth(parameter->type) - 1;
    bool may_vary = depth > 0 && (parameter->ragged || (is_innermost && type_holds_text(parameter->type)));
    int64_t length = lengths[depth];
    if (may_vary && draft->recipe->uneven)
        length = drafter_pick(draft->drafter, parameter->lengths[depth].min, length);
    Value list = {.items = ARENA_NEW(draft->arena, Value, (size_t)length), .count = (size_t)length};
    *count += is_innermost ? length : 0;
    for (size_t i = 0; !is_innermost && i < list.count; i++)
        list.items[i] = build_lists(draft, parameter, lengths, depth + 1, count);
    return list;
}

/* Random doubles leave the grid, whose values a float would hold exactly. */
static Value finish_scalar(const Draft *draft, const Parameter *parameter, int64_t code) {
    if (parameter->type.scalar == SCALAR_DOUBLE && draft->recipe->shape == SHAPE_RANDOM &&
        draft->recipe->spread == SPREAD_ANY)
        return real_value(parameter, (double)code + (double)drafter_pick(draft->drafter, 0, 999) / 1000);
    return parameter_value(parameter, code);
}

static void fill_lists(const Draft *draft, const Parameter *parameter, int levels, Value list, const int64_t **codes) {
    for (size_t i = 0; i < list.count; i++) {
        if (levels > 1)
            fill_lists(draft, parameter, levels - 1, list.items[i], codes);
        else
            list.items[i] = finish_scalar(draft, parameter, *(*codes)++);
    }
}

static Value draw_list(Draft *draft, const Parameter *parameter) {
    Drafter *drafter = draft->drafter;
    int64_t lengths[TYPE_MAX_DEPTH] = {0};
    choose_lengths(draft, parameter, lengths);
    DrawnRow row = {.bounds = parameter_codes(parameter), .spread = draft->recipe->spread};
    Value list = build_lists(draft, parameter, lengths, 0, &row.count);
    row.width = lengths[type_depth(parameter->type) - 1];
    row.codes = ARENA_NEW(draft->arena, int64_t, (size_t)row.count + 1);
    for (int64_t i = 0; i < row.count; i++)
        row.codes[i] = draw_code(drafter, &row);
    if (row.count > 1)
        give_shape(drafter, &row, draft->recipe->shape);
    else if (draft->recipe->shape == SHAPE_EQUAL)
        make_equal(&row);
    if (!draft->first.codes) {
        draft->first = row;
        draft->first_scalar = parameter->type.scalar;
    } else if (draft->first_scalar == parameter->type.scalar && draft->first.count > 0 && row.count > 0 &&
               draft->recipe->scalars != SCALARS_GROWING && drafter_pick(drafter, 0, 2) == 0) {
        echo_row(drafter, &row, &draft->first);
    }
    const int64_t *codes = row.codes;
    fill_lists(draft, parameter, type_depth(parameter->type), list, &codes);
    return list;
}

static int64_t draw_related(Drafter *drafter, const DrawnRow *list) {
    static const Range ANY = {INT64_MIN, INT64_MAX};
    int64_t one = drafter_pick(drafter, 0, list->count - 1);
    int64_t other = drafter_pick(drafter, 0, list->count - 1);
    int64_t sum = 0;
    switch (drafter_pick(drafter, 0, 7)) {
    case 0: return list->codes[one];
    case 1: return list->codes[one % 2 ? 0 : list->count - 1];
    case 2: return add_within(ANY, list->codes[one], other % 2 ? 1 : -1);
    case 3: return add_within(ANY, list->codes[one], list->codes[other]);
    case 4:
        for (int64_t i = one < other ? one : other; i <= one || i <= other; i++)
            sum = add_within(ANY, sum, list->codes[i]);
        return sum;
    case 5: return list->count - one % 2;
    default: return one + 1;
    }
}

static int64_t draw_scalar(const Draft *draft, const Parameter *parameter) {
    const Recipe *recipe = draft->recipe;
    DrawnRow row = {.bounds = parameter_codes(parameter), .spread = recipe->spread, .count = recipe->lengths[0]};
    switch (recipe->scalars) {
    case SCALARS_HIGHEST: return row.bounds.max;
    case SCALARS_LOWEST: return row.bounds.min;
    case SCALARS_GROWING: return range_clamp(row.bounds, recipe->lengths[0] / (draft->first.codes ? 2 : 1));
    case SCALARS_SPREAD: return draw_code(draft->drafter, &row);
    default: break;
    }
    Range small = range_near_zero(row.bounds, SMALL_SCALAR + 1);
    Range allowed = recipe->scalars == SCALARS_SMALL ? small : row.bounds;
    for (int tries = 0; draft->first.count > 0 && tries < 2; tries++) {
        int64_t related = draw_related(draft->drafter, &draft->first);
        if (range_holds(allowed, related))
            return related;
    }
    return recipe->scalars == SCALARS_SMALL ? drafter_pick(draft->drafter, small.min, small.max)
                                            : draw_code(draft->drafter, &row);
}

static const char *describe(const Draft *draft) {
    const Recipe *recipe = draft->recipe;
    if (!draft->first.codes) {
        switch (recipe->scalars) {
        case SCALARS_HIGHEST: return "the upper bounds";
        case SCALARS_LOWEST: return "the lower bounds";
        case SCALARS_SPREAD: return SPREAD_NAMES[recipe->spread];
        default: return "small values";
        }
    }
    bool has_one_row = recipe->shape == SHAPE_ROWS_INCREASING && draft->first.width == draft->first.count;
    const char *shape = SHAPE_NAMES[has_one_row ? SHAPE_INCREASING : recipe->shape];
    if (draft->first_scalar == SCALAR_CHAR || draft->first_scalar == SCALAR_BOOL)
        return shape;
    return arena_printf(draft->arena, "%s, %s", shape, SPREAD_NAMES[recipe->spread]);
}

bool drafter_follow(Drafter *drafter, const char *group, Recipe recipe) {
    SCOPED_ARENA arena = {0};
    Draft draft = {.drafter = drafter, .recipe = &recipe, .arena = &arena};
    const Parameter *parameters = drafter->signature->parameters;
    size_t count = drafter->signature->parameter_count;
    Value arguments[MAX_PARAMETERS];
    for (size_t i = 0; i < count; i++)
        if (type_depth(parameters[i].type) > 0)
            arguments[i] = draw_list(&draft, &parameters[i]);
    for (size_t i = 0; i < count; i++)
        if (type_depth(parameters[i].type) == 0)
            arguments[i] = finish_scalar(&draft, &parameters[i], draw_scalar(&draft, &parameters[i]));
    return drafter_send(drafter, group, describe(&draft), arguments);
}
