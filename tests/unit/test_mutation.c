/* Every way of making an input, on the signature of every built-in problem, under the sanitizers. */
#include "mutation/enlarge.h"
#include "mutation/havoc.h"
#include "mutation/pattern.h"
#include "problem/load/catalog.h"
#include "unit.h"
#include "value/wire.h"

enum { ROUNDS = 60, MOST_SCALARS = 40 };

typedef void (*Change)(Mutator *mutator);

static void enlarge_a_little(Mutator *mutator) { enlarge_input(mutator, 2, 8); }

/* What passes as within the bounds must read back as such. */
static bool finish(Mutator *mutator, Bytes *input) {
    Value *arguments;
    Error error;
    if (!mutator_finish(mutator, mutator->arena, input))
        return false;
    CU_ASSERT(wire_to_arguments(mutator->signature, *input, mutator->arena, &arguments, &error) &&
              arguments_check(mutator->signature, arguments, &error));
    return true;
}

static size_t count_inputs_made(const Signature *signature) {
    static const Change CHANGES[] = {havoc_change,        havoc_repeat_cycles,   havoc_lay_runs,
                                     havoc_fill_extremes, havoc_move_into_donor, enlarge_a_little};
    /* The last is past most bounds, so that a ramp may start outside them. */
    int64_t numbers[] = {5, 12, INT64_C(1) << 40};
    Bytes input, changed;
    Mutator mutator = {.signature = signature,
                       .dictionary = {.numbers = numbers, .number_count = COUNT_OF(numbers)},
                       .donors = &input,
                       .donor_count = 1,
                       .random = {1},
                       .most_scalars = MOST_SCALARS};
    size_t made = 0;
    for (size_t round = 0; round < ROUNDS; round++) {
        SCOPED_ARENA arena = {0};
        Pattern pattern = pattern_draw(&mutator.random);
        pattern.must_fit = mutator_chance(&mutator, 50);
        mutator.arena = &arena;
        pattern_expand(&pattern, mutator_magnitude(&mutator, MOST_SCALARS), &mutator);
        if (!finish(&mutator, &input))
            continue;
        mutator.arguments = mutator_decode(&mutator, input);
        CHANGES[round % COUNT_OF(CHANGES)](&mutator);
        made += finish(&mutator, &changed);
    }
    return made;
}

TEST(patterns_and_changes_make_inputs_within_the_bounds_of_every_problem) {
    SCOPED_ARENA arena = {0};
    const Problem **problems;
    size_t count;
    Error error;
    REQUIRE(catalog_list(&(Catalog){0}, &arena, &problems, &count, &error) && count > 0);
    for (size_t i = 0; i < count; i++)
        CU_ASSERT(count_inputs_made(&problems[i]->signature) > ROUNDS / 10);
}
