#include "analysis/moves.h"

#include "value/mutate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A long list is cut into at most this many pieces, and only so many rows are tried one by one. */
enum { MAX_PIECES = 64 };
enum { FINEST_TRIM = 1 << 30 };

typedef struct {
    Arena *arena;
    Move *moves;
    size_t count;
} MoveList;

static void add(MoveList *list, Move move) { *ARENA_PUSH(list->arena, list->moves, list->count) = move; }

/* Halves, quarters and so on. Lengths stay even down to 2, and pairs are tried at every place, because
 * many faults hang on parity. */
static void add_drops(MoveList *list, Move move, size_t count) {
    for (size_t pieces = 2; pieces <= MAX_PIECES && count / pieces > 2; pieces *= 2) {
        move.length = count / pieces / 2 * 2;
        for (move.start = 0; move.start + move.length <= count; move.start += move.length)
            add(list, move);
    }
    for (move.length = 2; move.length > 0; move.length--)
        for (move.start = 0; move.start + move.length <= count; move.start++)
            if (move.start < MAX_PIECES / 2 || count - move.start <= MAX_PIECES / 2)
                add(list, move);
}

static void add_list_moves(MoveList *list, size_t parameter, Type type, Value value) {
    if (type_depth(type) == 0)
        return;
    add_drops(list, (Move){.kind = MOVE_DROP, .parameter = parameter}, value.count);
    if (type_depth(type) < 2 || value.count == 0)
        return;
    add_drops(list, (Move){.kind = MOVE_DROP_COLUMNS, .parameter = parameter}, value.items[0].count);
    for (size_t row = 0; row < value.count && row < MAX_PIECES; row++)
        add_drops(list, (Move){.kind = MOVE_DROP_IN_ROW, .parameter = parameter, .amount = row},
                  value.items[row].count);
}

static void add_lowerings(MoveList *list, size_t parameter, size_t start, size_t length) {
    static const struct {
        MoveKind kind;
        uint64_t amount;
    } LOWERINGS[] = {{MOVE_CAP, 0},          {MOVE_CAP, 1},       {MOVE_CAP, 2},     {MOVE_CAP, 9},
                     {MOVE_DIVIDE, 1000000}, {MOVE_DIVIDE, 1000}, {MOVE_DIVIDE, 10}, {MOVE_DIVIDE, 2}};
    for (size_t i = 0; i < COUNT_OF(LOWERINGS); i++)
        add(list, (Move){LOWERINGS[i].kind, parameter, start, length, LOWERINGS[i].amount});
    for (uint64_t part = 4; part <= FINEST_TRIM; part *= 4)
        add(list, (Move){MOVE_TRIM, parameter, start, length, part});
    add(list, (Move){MOVE_STEP, parameter, start, length, 1});
}

static void count_leaf(void *count, Leaf leaf) {
    (void)leaf;
    ++*(size_t *)count;
}

Move *moves_list(const Signature *signature, const Value *arguments, Arena *arena, size_t *count) {
    MoveList list = {.arena = arena};
    size_t lists = 0;
    bool has_constraints = signature_has_constraints(signature);
    for (size_t i = 0; i < signature->parameter_count; i++) {
        add_list_moves(&list, i, signature->parameters[i].type, arguments[i]);
        if (type_depth(signature->parameters[i].type) > 0 && ++lists == 2)
            add_drops(&list, (Move){.kind = MOVE_DROP_EVERYWHERE}, arguments[i].count);
        if (has_constraints && type_is_sequence(signature->parameters[i].type) && signature->parameter_count > 1)
            add_drops(&list, (Move){.kind = MOVE_DROP_AND_STEP, .parameter = i}, arguments[i].count);
    }
    if (has_constraints)
        add(&list, (Move){.kind = MOVE_RANK});
    for (size_t i = 0; i < signature->parameter_count; i++) {
        size_t size = 0;
        value_visit(&signature->parameters[i], (Value *)&arguments[i], count_leaf, &size);
        add_lowerings(&list, i, 0, size);
        for (size_t start = 0; size > 1 && size <= MAX_PIECES && start < size; start++)
            add_lowerings(&list, i, start, 1);
    }
    *count = list.count;
    return list.moves;
}

static bool drop(Value *list, Move move) {
    if (move.start + move.length > list->count)
        return false;
    list->count -= move.length;
    memmove(list->items + move.start, list->items + move.start + move.length,
            (list->count - move.start) * sizeof(Value));
    return true;
}

static uint64_t lower_distance(uint64_t distance, Move move) {
    switch (move.kind) {
    case MOVE_DIVIDE: return distance / move.amount;
    case MOVE_TRIM: return distance - distance / move.amount;
    case MOVE_STEP: return distance > move.amount ? distance - move.amount : 0;
    default: return distance < move.amount ? distance : move.amount;
    }
}

static int64_t lower_integer(Range bounds, int64_t integer, Move move) {
    uint64_t simplest = (uint64_t)(bounds.min > 0 ? bounds.min : bounds.max < 0 ? bounds.max : 0);
    if (integer >= (int64_t)simplest)
        return (int64_t)(simplest + lower_distance((uint64_t)integer - simplest, move));
    return (int64_t)(simplest - lower_distance(simplest - (uint64_t)integer, move));
}

static bool lower_scalar(const Parameter *parameter, Value *scalar, Move move) {
    int64_t before = scalar->integer;
    if (parameter->type.scalar == SCALAR_DOUBLE) {
        int64_t whole = (int64_t)fmax(-1e18, fmin(1e18, scalar->real));
        scalar->real = (double)lower_integer((Range){0}, whole, move);
    } else if (parameter->type.scalar == SCALAR_CHAR) {
        const char *letter = parameter->alphabet ? strchr(parameter->alphabet, (int)before) : NULL;
        if (letter)
            scalar->integer =
                (unsigned char)parameter->alphabet[lower_distance((uint64_t)(letter - parameter->alphabet), move)];
    } else {
        scalar->integer = lower_integer(parameter->values, before, move);
    }
    return scalar->integer != before;
}

typedef struct {
    Move move;
    size_t position; /* the scalars passed so far */
    bool changed;
} Lowering;

static void lower_leaf(void *context, Leaf leaf) {
    Lowering *lowering = context;
    if (lowering->position++ - lowering->move.start < lowering->move.length)
        lowering->changed |= lower_scalar(leaf.bounds, leaf.value, lowering->move);
}

static bool drop_and_step(const Signature *signature, Move move, Value *arguments) {
    bool stepped = false;
    for (size_t i = 0; i < signature->parameter_count; i++)
        if (!type_is_sequence(signature->parameters[i].type))
            stepped |= lower_scalar(&signature->parameters[i], &arguments[i], (Move){.kind = MOVE_STEP, .amount = 1});
    return stepped && drop(&arguments[move.parameter], move);
}

static int compare_leaves(const void *left, const void *right) {
    int64_t a = ((const Leaf *)left)->value->integer, b = ((const Leaf *)right)->value->integer;
    return (a > b) - (a < b);
}

/* Keys that must match and values that must stay in order can only shrink together. Indices and a constructor's
 * arguments are amounts, not values, so they stay. */
static bool rank_integers(const Signature *signature, Value *arguments) {
    SCOPED_ARENA scratch = {0};
    size_t count, kept = 0, skipped = signature_design(signature) ? signature->parameter_count - 1 : 0;
    Signature ranked = {.parameters = signature->parameters + skipped,
                        .parameter_count = signature->parameter_count - skipped};
    Leaf *leaves = arguments_leaves(&ranked, arguments + skipped, &scratch, &count);
    for (size_t i = 0; i < count; i++)
        if (scalar_is_integer(leaves[i].bounds->type.scalar) && !leaves[i].bounds->index_of)
            leaves[kept++] = leaves[i];
    if (kept == 0)
        return false;
    qsort(leaves, kept, sizeof *leaves, compare_leaves);
    int64_t before = leaves[0].value->integer;
    uint64_t next = (uint64_t)lower_integer(leaves[0].bounds->values, before, (Move){.kind = MOVE_CAP});
    for (size_t i = 0; i < kept; i++) {
        next += leaves[i].value->integer != before;
        before = leaves[i].value->integer;
        leaves[i].value->integer = (int64_t)next;
    }
    return true;
}

static void weigh_leaf(void *context, Leaf leaf) {
    Weight *weight = context;
    const Parameter *bounds = leaf.bounds;
    int64_t integer = leaf.value->integer;
    const char *letter = bounds->alphabet ? strchr(bounds->alphabet, (int)integer) : NULL;
    weight->items++;
    if (bounds->type.scalar == SCALAR_DOUBLE)
        weight->distance += fabs(leaf.value->real);
    else if (letter)
        weight->distance += (long double)(letter - bounds->alphabet);
    else
        weight->distance +=
            fabsl((long double)integer - (long double)lower_integer(bounds->values, integer, (Move){.kind = MOVE_CAP}));
}

Weight arguments_weight(const Signature *signature, Value *arguments) {
    Weight weight = {0};
    for (size_t i = 0; i < signature->parameter_count; i++) {
        weight.items += arguments[i].count;
        value_visit(&signature->parameters[i], &arguments[i], weigh_leaf, &weight);
    }
    return weight;
}

bool weight_is_less(Weight left, Weight right) {
    return left.items != right.items ? left.items < right.items : left.distance < right.distance;
}

bool move_apply(const Signature *signature, Move move, Value *arguments) {
    const Parameter *parameter = &signature->parameters[move.parameter];
    Value *value = &arguments[move.parameter];
    Lowering lowering = {.move = move};
    bool changed = false;
    switch (move.kind) {
    case MOVE_DROP: return drop(value, move);
    case MOVE_DROP_IN_ROW: return drop(&value->items[move.amount], move);
    case MOVE_DROP_COLUMNS:
        for (size_t row = 0; row < value->count; row++)
            changed |= drop(&value->items[row], move);
        return changed;
    case MOVE_DROP_EVERYWHERE:
        for (size_t i = 0; i < signature->parameter_count; i++)
            changed |= type_depth(signature->parameters[i].type) > 0 && drop(&arguments[i], move);
        return changed;
    case MOVE_DROP_AND_STEP: return drop_and_step(signature, move, arguments);
    case MOVE_RANK: return rank_integers(signature, arguments);
    default: value_visit(parameter, value, lower_leaf, &lowering); return lowering.changed;
    }
}

typedef enum { DRAW_ITEMS, DRAW_NUDGED_RUN, DRAW_SMALL, DRAW_MOSTLY_SIMPLEST, DRAW_WITH_BOUNDS, DRAW_COUNT } Draw;

void moves_draw_short(const Parameter *parameter, Value list, Random *random, Value *items, size_t length) {
    bool is_integer = scalar_is_integer(parameter->type.scalar) && parameter->type.kind != TYPE_CALLS;
    Draw draw = is_integer ? (Draw)random_range(random, 0, DRAW_COUNT - 1) : DRAW_ITEMS;
    Range bounds = parameter->values;
    int64_t simplest = lower_integer(bounds, bounds.max, (Move){.kind = MOVE_CAP});
    size_t start = random_next(random) % (list.count - length + 1), skipped = random_next(random) % (length + 1);
    for (size_t i = 0; i < length; i++) {
        bool is_chosen = random_next(random) % 2;
        size_t in_run = start + i + (i >= skipped && start + length < list.count);
        items[i] = list.items[draw == DRAW_NUDGED_RUN ? in_run : random_next(random) % list.count];
        int64_t reach = (int64_t)length, small = random_range(random, bounds.min < simplest ? -reach : 0, reach);
        if (draw == DRAW_NUDGED_RUN && is_chosen)
            items[i].integer = lower_integer(bounds, items[i].integer, (Move){.kind = MOVE_STEP, .amount = 1});
        else if (draw == DRAW_SMALL || draw == DRAW_MOSTLY_SIMPLEST)
            items[i].integer = (int64_t)((uint64_t)simplest + (uint64_t)(draw == DRAW_SMALL || is_chosen ? small : 0));
        else if (draw == DRAW_WITH_BOUNDS && (is_chosen || small % 2))
            items[i].integer = random_next(random) % 2 ? bounds.max : bounds.min;
    }
}
