#include "problem/load/schema.h"
#include "suite/draw_parts.h"
#include "value/mutate.h"
#include "value/wire.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SMALL_SCALAR = 20, SEEN_SLOTS = 2 * DRAFTER_CAPACITY, MOST_NESTED_SCALARS = 2000000 };

static const char *const SHAPE_NAMES[] = {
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
    [SHAPE_ONE_SWAP] = "increasing but for one swap",
    [SHAPE_ONE_REPEAT] = "increasing but for one repeat",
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

bool drafter_send(Drafter *drafter, const char *group, const char *shape, Value *arguments) {
    Error ignored;
    arguments_repair(drafter->signature, arguments);
    if (signature_has_constraints(drafter->signature) && !arguments_check(drafter->signature, arguments, &ignored))
        return true;
    if (strcmp(group, "growth") != 0 && (drafter->sent == DRAFTER_CAPACITY || !is_new(drafter, arguments)))
        return true;
    return drafter->sink(drafter->context, group, shape, arguments, drafter->error);
}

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
    bool may_vary = depth > 0 && (parameter->ragged || depth == type_rank(parameter->type));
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

static void fill_lists(Draft *draft, const Parameter *parameter, Type type, Value list, const int64_t **codes) {
    Type item = type_item(type);
    for (size_t i = 0; i < list.count; i++) {
        if (type_is_sequence(item))
            fill_lists(draft, parameter, item, list.items[i], codes);
        else
            list.items[i] = finish_scalar(draft, parameter, *(*codes)++);
    }
    if (type.kind == TYPE_TREE)
        draw_tree_form(draft, list);
}

/* `earlier` is the parameter before it, if that has the same kind. */
static Value draw_list(Draft *draft, const Parameter *parameter, const Value *earlier) {
    Drafter *drafter = draft->drafter;
    int64_t lengths[TYPE_MAX_DEPTH] = {0};
    choose_lengths(draft, parameter, lengths);
    DrawnRow row = {.bounds = parameter_codes(parameter), .spread = draft->recipe->spread};
    Value list = build_lists(draft, parameter, lengths, 0, &row.count);
    row.width = lengths[type_depth(parameter->type) - 1];
    if (parameter->index_of && strcmp(parameter->index_of, parameter->name) == 0)
        row.bounds.max = range_clamp(row.bounds, (int64_t)list.count - 1);
    draw_row(drafter, &row, draft->recipe->shape, draft->arena);
    if (parameter->order == ORDER_ASCENDING && type_rank(parameter->type) == 2 && drafter_pick(drafter, 0, 2) > 0)
        narrow_rows(drafter, &row);
    bool echoes = false;
    if (!draft->first.codes) {
        draft->first = row;
        draft->first_scalar = parameter->type.scalar;
    } else if (draft->first_scalar == parameter->type.scalar && draft->first.count > 0 && row.count > 0 &&
               draft->recipe->scalars != SCALARS_GROWING && drafter_pick(drafter, 0, 2) == 0) {
        echo_row(drafter, &row, &draft->first);
        echoes = true;
    }
    const int64_t *codes = row.codes;
    fill_lists(draft, parameter, parameter->type, list, &codes);
    for (size_t i = 0; echoes && parameter->type.kind == TYPE_TREE && earlier && i < list.count && i < earlier->count;
         i++)
        list.items[i].level = earlier->items[i].level;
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

static int64_t choose_item(Drafter *drafter, const DrawnRow *list, ScalarChoice choice) {
    if (choice == SCALARS_NEAR_ITEM)
        return add_within(list->bounds, list->codes[drafter_pick(drafter, 0, list->count - 1)], 1);
    int64_t chosen = list->codes[choice == SCALARS_FIRST_ITEM ? 0 : list->count - 1];
    for (int64_t i = 0; choice >= SCALARS_LEAST_ITEM && i < list->count; i++)
        if ((list->codes[i] < chosen) == (choice == SCALARS_LEAST_ITEM))
            chosen = list->codes[i];
    return chosen;
}

/* The lowest is likeliest, since for a cycle it means that there is none. */
static int64_t draw_index(const Draft *draft, Range bounds) {
    bounds.max = bounds.max < bounds.min ? bounds.min : bounds.max;
    ScalarChoice choice = draft->recipe->scalars;
    int64_t any = drafter_pick(draft->drafter, bounds.min, bounds.max);
    if (choice == SCALARS_HIGHEST || choice == SCALARS_LOWEST || choice == SCALARS_GROWING)
        return choice == SCALARS_HIGHEST  ? bounds.max
               : choice == SCALARS_LOWEST ? bounds.min
                                          : range_clamp(bounds, bounds.max / 2);
    const int64_t choices[] = {bounds.min, bounds.min, range_clamp(bounds, 0), bounds.max, any, any};
    return choices[drafter_pick(draft->drafter, 0, COUNT_OF(choices) - 1)];
}

/* A constructor's integer is most often a capacity, which the calls should be able to fill. */
static int64_t draw_capacity(const Draft *draft, Range bounds) {
    const Signature *signature = draft->drafter->signature;
    int64_t calls =
        range_clamp(signature->parameters[signature->parameter_count - 1].lengths[0], draft->recipe->lengths[0]);
    int64_t most = range_clamp(bounds, 1 + calls / 4);
    return draft->recipe->scalars == SCALARS_GROWING ? most
                                                     : drafter_pick(draft->drafter, range_clamp(bounds, 0), most);
}

static int64_t draw_scalar(const Draft *draft, const Parameter *parameter) {
    const Recipe *recipe = draft->recipe;
    DrawnRow row = {.bounds = parameter_codes(parameter), .spread = recipe->spread, .count = recipe->lengths[0]};
    bool is_related = recipe->scalars <= SCALARS_RELATED || recipe->scalars == SCALARS_GROWING;
    if (is_related && !draft->first.codes && signature_design(draft->drafter->signature))
        return draw_capacity(draft, row.bounds);
    if (recipe->scalars >= SCALARS_FIRST_ITEM && draft->first.count > 0)
        return range_clamp(row.bounds, choose_item(draft->drafter, &draft->first, recipe->scalars));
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
    if (!draft->first.codes && draft->form)
        return draft->form;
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
    if (draft->was_repaired)
        return arena_printf(draft->arena, "%s%s%s", draft->form ?: "", draft->form ? ", " : "",
                            SPREAD_NAMES[recipe->spread]);
    shape = draft->form ? arena_printf(draft->arena, "%s, %s", draft->form, shape) : shape;
    if (draft->first_scalar == SCALAR_CHAR || draft->first_scalar == SCALAR_BOOL)
        return shape;
    return arena_printf(draft->arena, "%s, %s", shape, SPREAD_NAMES[recipe->spread]);
}

typedef struct {
    int64_t *next;
    bool *has_changed;
} CodeUpdate;

static void update_code(void *context, Leaf leaf) {
    CodeUpdate *update = context;
    *update->has_changed |= *update->next != leaf.value->integer;
    *update->next++ = leaf.value->integer;
}

/* They are repaired at once, so that the scalars relate to what they really hold. */
static void draw_lists(Draft *draft, Value *arguments) {
    const Signature *signature = draft->drafter->signature;
    const Parameter *parameters = signature->parameters;
    size_t first = SIZE_MAX;
    for (size_t i = 0; i < signature->parameter_count; i++) {
        if (!type_is_sequence(parameters[i].type) || parameters[i].type.kind == TYPE_CALLS)
            continue;
        bool has_twin = i > 0 && parameters[i - 1].type.kind == parameters[i].type.kind;
        arguments[i] = draw_list(draft, &parameters[i], has_twin ? &arguments[i - 1] : NULL);
        first = first == SIZE_MAX ? i : first;
    }
    if (first == SIZE_MAX || !signature_has_constraints(signature))
        return;
    arguments_repair(signature, arguments);
    CodeUpdate update = {draft->first.codes, &draft->was_repaired};
    if (scalar_is_integer(draft->first_scalar))
        value_visit(&parameters[first], &arguments[first], update_code, &update);
}

bool drafter_follow(Drafter *drafter, const char *group, Recipe recipe) {
    SCOPED_ARENA arena = {0};
    Draft draft = {.drafter = drafter, .recipe = &recipe, .arena = &arena};
    const Signature *signature = drafter->signature;
    Value arguments[MAX_PARAMETERS] = {0};
    int64_t capacity = 0;
    draw_lists(&draft, arguments);
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        if (parameter->type.kind == TYPE_CALLS)
            arguments[i] = draw_calls(&draft, parameter, capacity);
        if (type_is_sequence(parameter->type))
            continue;
        arguments[i] = finish_scalar(&draft, parameter,
                                     parameter->index_of ? draw_index(&draft, argument_bounds(signature, arguments, i))
                                                         : draw_scalar(&draft, parameter));
        capacity = capacity == 0 && scalar_is_integer(parameter->type.scalar) ? arguments[i].integer : capacity;
    }
    drafter->turn++;
    return drafter_send(drafter, group, describe(&draft), arguments);
}
