#include "analysis/shrink.h"

#include "analysis/moves.h"
#include "analysis/sweep.h"

#include "suite/oracle.h"
#include "value/mutate.h"
#include "value/wire.h"

enum {
    BATCH_BYTES = 4 * 1024,         /* candidates are tried together until they fill this */
    BASE_BUDGET_BYTES = 192 * 1024, /* of candidates in all, beside BUDGET_INPUTS times the first input */
    BUDGET_INPUTS = 12,
    MAX_STEPS = 60,
    SHORT_LENGTH = 6,
    MOST_OTHER_SCALARS = 32,
    MOST_DRAWS = 16384, /* at that length; each shorter one gets a quarter as many */
};

typedef struct {
    const Signature *signature;
    Oracle *oracle;
    const Subject *subject;
    Arena arena; /* holds `best` alone */
    TestData best;
    Weight weight; /* of `best`, as of the latest list of moves */
    size_t spent_bytes;
    size_t budget_bytes;
    MoveKind boldest; /* the kinds before it are not tried */
} Shrinker;

typedef struct {
    Arena arena;
    Bytes *inputs;
    size_t *moves; /* that made each */
    size_t count;
    size_t bytes;
} ShrinkCandidates;

static void free_candidates(ShrinkCandidates *candidates) {
    arena_free(&candidates->arena);
    *candidates = (ShrinkCandidates){0};
}

#define SCOPED_CANDIDATES __attribute__((cleanup(free_candidates))) ShrinkCandidates

static void offer(const Shrinker *shrinker, ShrinkCandidates *candidates, Value *arguments, size_t move) {
    Error ignored;
    arguments_repair(shrinker->signature, arguments);
    if (signature_has_constraints(shrinker->signature) &&
        !weight_is_less(arguments_weight(shrinker->signature, arguments), shrinker->weight))
        return;
    if (!arguments_check(shrinker->signature, arguments, &ignored))
        return;
    Bytes input = wire_from_arguments(shrinker->signature, arguments, &candidates->arena);
    if (candidates->count && bytes_equal(input, candidates->inputs[candidates->count - 1]))
        return;
    size_t count = candidates->count;
    *ARENA_PUSH(&candidates->arena, candidates->moves, count) = move;
    *ARENA_PUSH(&candidates->arena, candidates->inputs, candidates->count) = input;
    candidates->bytes += input.size;
}

/* Keeps the first valid candidate that still fails, and sets `move` to the one that made it. */
static bool try_candidates(Shrinker *shrinker, ShrinkCandidates *candidates, bool *improved, size_t *move,
                           Error *error) {
    const char **faults;
    Bytes *expected;
    SweepResult result;
    size_t valid = 0;
    if (!oracle_validate(shrinker->oracle, candidates->inputs, candidates->count, &candidates->arena, &faults, error))
        return false;
    for (size_t i = 0; i < candidates->count; i++) {
        candidates->inputs[valid] = candidates->inputs[i];
        candidates->moves[valid] = candidates->moves[i];
        valid += !faults[i];
    }
    double budget_ms = oracle_limits(shrinker->oracle).cpu_ms / 10;
    if (!oracle_solve(shrinker->oracle, 0, candidates->inputs, valid, &candidates->arena, &expected, error) ||
        !sweep_inputs(shrinker->subject, candidates->inputs, expected, valid, budget_ms, &result, error))
        return false;
    /* A solution too slow to screen them all would take as long on every further batch. */
    shrinker->spent_bytes += result.found || result.checked == valid ? candidates->bytes : shrinker->budget_bytes;
    *improved = result.found;
    if (!result.found || result.checked >= valid)
        return true;
    arena_free(&shrinker->arena);
    shrinker->best = (TestData){bytes_copy(&shrinker->arena, candidates->inputs[result.checked]),
                                bytes_copy(&shrinker->arena, expected[result.checked])};
    *move = candidates->moves[result.checked];
    return true;
}

static bool read_best(const Shrinker *shrinker, Arena *arena, Value **arguments, Error *error) {
    return wire_to_arguments(shrinker->signature, shrinker->best.input, arena, arguments, error);
}

static bool list_moves(Shrinker *shrinker, Arena *arena, Move **moves, size_t *count, Error *error) {
    SCOPED_ARENA scratch = {0};
    Value *arguments;
    if (!read_best(shrinker, &scratch, &arguments, error))
        return false;
    if (signature_has_constraints(shrinker->signature))
        shrinker->weight = arguments_weight(shrinker->signature, arguments);
    *moves = moves_list(shrinker->signature, arguments, arena, count);
    return true;
}

/* Goes once round the moves until one works. After a lowering it starts at `next`, where that one was found;
 * after a drop, bolder drops deserve another try. */
static bool take_step(Shrinker *shrinker, size_t *next, bool *improved, Error *error) {
    SCOPED_ARENA arena = {0};
    SCOPED_CANDIDATES candidates = {0};
    Move *moves;
    size_t count, winner = 0;
    *improved = false;
    if (!list_moves(shrinker, &arena, &moves, &count, error))
        return false;
    for (size_t i = 0; i < count && !*improved && shrinker->spent_bytes < shrinker->budget_bytes; i++) {
        SCOPED_ARENA scratch = {0};
        Value *arguments;
        size_t move = (*next + i) % count;
        bool is_allowed = moves[move].kind >= shrinker->boldest;
        if (is_allowed && !read_best(shrinker, &scratch, &arguments, error))
            return false;
        if (is_allowed && move_apply(shrinker->signature, moves[move], arguments))
            offer(shrinker, &candidates, arguments, move);
        arena_free(&scratch);
        if (candidates.bytes < BATCH_BYTES && i + 1 < count)
            continue;
        if (!try_candidates(shrinker, &candidates, improved, &winner, error))
            return false;
        free_candidates(&candidates);
    }
    *next = *improved && moves[winner].kind >= MOVE_DIVIDE ? winner : 0;
    return true;
}

static bool descend(Shrinker *shrinker, Error *error) {
    size_t next = 0;
    bool improved = true;
    for (int step = 0; improved && step < MAX_STEPS; step++)
        if (!take_step(shrinker, &next, &improved, error))
            return false;
    return true;
}

/* Where no single move helps, a short list drawn afresh often fails all the same. */
static bool redraw(Shrinker *shrinker, size_t parameter, bool *improved, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_CANDIDATES candidates = {0};
    Random random = {0};
    Value *arguments, drawn[SHORT_LENGTH];
    size_t unused;
    *improved = false;
    if (!read_best(shrinker, &scratch, &arguments, error))
        return false;
    Value list = arguments[parameter];
    if (type_depth(shrinker->signature->parameters[parameter].type) != 1 || list.count <= SHORT_LENGTH ||
        arguments_size(shrinker->signature, arguments) > list.count + MOST_OTHER_SCALARS)
        return true;
    for (size_t length = 2; length <= SHORT_LENGTH; length++) {
        for (size_t draw = 0; draw < (size_t)MOST_DRAWS >> 2 * (SHORT_LENGTH - length); draw++) {
            moves_draw_short(&shrinker->signature->parameters[parameter], list, &random, drawn, length);
            arguments[parameter] = (Value){.items = drawn, .count = length};
            offer(shrinker, &candidates, arguments, 0);
        }
    }
    return try_candidates(shrinker, &candidates, improved, &unused, error);
}

bool shrink(const Suite *suite, const Subject *subject, Arena *arena, TestData *failing, Error *error) {
    Shrinker shrinker = {.signature = &suite_problem(suite)->signature,
                         .oracle = suite_oracle(suite),
                         .subject = subject,
                         .best = *failing,
                         .budget_bytes = BASE_BUDGET_BYTES + BUDGET_INPUTS * failing->input.size};
    bool done = descend(&shrinker, error);
    /* On a long input the drops use up the budget, so the values get one of their own. */
    if (done && shrinker.spent_bytes >= shrinker.budget_bytes) {
        shrinker.spent_bytes = 0;
        shrinker.boldest = MOVE_DIVIDE;
        done = descend(&shrinker, error);
        shrinker.boldest = MOVE_DROP;
    }
    for (size_t parameter = 0; done && parameter < shrinker.signature->parameter_count; parameter++) {
        bool improved;
        done = redraw(&shrinker, parameter, &improved, error);
        shrinker.spent_bytes = 0;
        done = done && (!improved || descend(&shrinker, error));
    }
    arena_adopt(arena, &shrinker.arena);
    *failing = shrinker.best;
    return done;
}
