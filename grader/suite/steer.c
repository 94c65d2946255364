#include "suite/steer.h"

#include "mutation/answer_classes.h"
#include "mutation/constraints.h"
#include "mutation/havoc.h"
#include "mutation/resize.h"
#include "mutation/trace.h"

enum {
    LARGEST_SEED_BYTES = 256,
    MOST_SEEDS = 128,
    SHORT_SCALARS = 16,
    MIDDLE_SCALARS = 1024,
    MOST_SCALARS = 1 << 20,
    SHORT_ROUNDS = 4,
    SHORT_TRIES = 400,
    MOST_BRANCH_TESTS = 8,
    STEP_LIMIT = 8 * 1000 * 1000,
    /* What one try costs, in steps of the reference, beside those that it takes. */
    TRY_STEPS = 600,
    STEPS_PER_SCALAR = 4,
    RUNG_STEPS = 400 * 1000,
    LEAST_TRIES = 2,
    TOTAL_STEPS = 40 * 1000 * 1000,
};

/* The input of one class of answer that keeps the reference busiest: a "no" that shows only at the end is a better
 * test than one that shows at once. */
typedef struct {
    Bytes input;
    size_t scalars;
    int64_t steps;
    Random lengthening; /* that made it, and may well work again */
} Champion;

typedef struct {
    const Problem *problem;
    Oracle *oracle;
    Program reference;
    Arena arena;
    Mutator mutator;
    const Signature *inferred;
    AnswerClasses classes;
    Champion champions[ANSWER_CLASS_COUNT];
    size_t least_scalars; /* a shorter champion gives way to any input of this length */
    int64_t steps_left;
    uint8_t *covered; /* by site: a bit for each Outcome, and one for a block */
    Bytes *corpus;    /* short inputs to mutate: the seeds, then those that took a new branch */
    size_t corpus_count;
} Steering;

typedef struct {
    Arena arena;
    Champion *tries;
    size_t count;
} Tries;

void steering_add_seed(SteeringSeeds *seeds, Bytes input) {
    if ((input.size <= LARGEST_SEED_BYTES || seeds->count == 0) && seeds->count < MOST_SEEDS)
        *ARENA_PUSH(&seeds->arena, seeds->inputs, seeds->count) = bytes_copy(&seeds->arena, input);
}

/* Whether any of the bits is new. */
static bool cover(Steering *steering, size_t site, unsigned bits) {
    bool is_fresh = (bits & ~(unsigned)steering->covered[site]) != 0;
    steering->covered[site] |= (uint8_t)bits;
    return is_fresh;
}

static bool covers_more(Steering *steering, const Trace *trace) {
    bool is_fresh = false;
    for (size_t i = 0; i < trace->block_count; i++)
        is_fresh |= cover(steering, trace->blocks[i].site, 1 << OUTCOME_COUNT);
    for (size_t i = 0; i < trace->comparison_count; i++)
        if (trace->comparisons[i].kind != COMPARED_LIMIT)
            is_fresh |= cover(steering, trace->comparisons[i].site, (uint8_t)trace->comparisons[i].outcomes);
    return is_fresh;
}

static void note(Steering *steering, Champion tried, const Trace *trace) {
    Champion *champion = &steering->champions[answer_class(&steering->classes, trace->answer)];
    bool is_short = steering->least_scalars == 0, is_novel = covers_more(steering, trace) && is_short;
    bool is_better = tried.scalars >= steering->least_scalars &&
                     (champion->scalars < steering->least_scalars || trace->steps > champion->steps) &&
                     (!is_short || tried.scalars <= SHORT_SCALARS || !champion->input.data);
    if (is_novel || is_better)
        tried.input = bytes_copy(&steering->arena, tried.input);
    if (is_novel)
        *ARENA_PUSH(&steering->arena, steering->corpus, steering->corpus_count) = tried.input;
    tried.steps = trace->steps;
    if (is_better)
        *champion = tried;
}

/* Leaves the valid tries on which the reference finished, and gives their traces. */
static bool trace_tries(Steering *steering, Tries *tries, Trace **traces, Error *error) {
    Bytes *inputs = ARENA_NEW(&tries->arena, Bytes, tries->count);
    const char **faults;
    size_t valid = 0;
    for (size_t i = 0; i < tries->count; i++)
        inputs[i] = tries->tries[i].input;
    if (!oracle_validate(steering->oracle, inputs, tries->count, &tries->arena, &faults, error))
        return false;
    for (size_t i = 0; i < tries->count; i++) {
        inputs[valid] = inputs[i];
        tries->tries[valid] = tries->tries[i];
        valid += !faults[i];
    }
    *traces = ARENA_NEW(&tries->arena, Trace, valid);
    tries->count = 0;
    for (size_t done = 0; done < valid && steering->steps_left > 0;) {
        TracedBatch batch;
        if (!trace_inputs(&steering->reference, inputs + done, valid - done, STEP_LIMIT,
                          oracle_limits(steering->oracle), &tries->arena, &batch, error))
            return false;
        for (size_t i = 0; i < batch.count; i++) {
            steering->steps_left -= batch.traces[i].steps;
            (*traces)[tries->count] = batch.traces[i];
            tries->tries[tries->count] = tries->tries[done + i];
            tries->count += !batch.traces[i].was_stopped;
        }
        steering->steps_left -= batch.has_died ? STEP_LIMIT : 0;
        done += batch.count + batch.has_died;
    }
    return true;
}

static bool run_tries(Steering *steering, Tries *tries, Error *error) {
    Trace *traces;
    bool traced = trace_tries(steering, tries, &traces, error);
    if (traced && steering->corpus_count == 0) {
        Bytes *answers = ARENA_NEW(&tries->arena, Bytes, tries->count);
        for (size_t i = 0; i < tries->count; i++)
            answers[i] = traces[i].answer;
        steering->classes = answer_classes_of(answers, tries->count, &steering->arena);
    }
    for (size_t i = 0; traced && i < tries->count; i++)
        note(steering, tries->tries[i], &traces[i]);
    arena_free(&tries->arena);
    *tries = (Tries){0};
    return traced;
}

static void begin_try(Steering *steering, Bytes parent, size_t most_scalars, Arena *scratch) {
    Mutator *mutator = &steering->mutator;
    mutator->arena = scratch;
    mutator->most_scalars = most_scalars;
    mutator->signature = mutator_chance(mutator, 80) ? steering->inferred : &steering->problem->signature;
    mutator->arguments = mutator_decode(mutator, parent);
}

static void finish_try(Steering *steering, Random lengthening, Tries *tries) {
    Champion tried = {.lengthening = lengthening};
    bool is_within_bounds = mutator_finish(&steering->mutator, &tries->arena, &tried.input);
    tried.scalars = mutator_scalar_count(&steering->mutator);
    steering->steps_left -= TRY_STEPS + STEPS_PER_SCALAR * (int64_t)tried.scalars;
    if (is_within_bounds)
        *ARENA_PUSH(&tries->arena, tries->tries, tries->count) = tried;
}

static bool explore_short_inputs(Steering *steering, Error *error) {
    Mutator *mutator = &steering->mutator;
    for (int round = 0; round < SHORT_ROUNDS && steering->corpus_count > 0; round++) {
        Tries tries = {0};
        for (int i = 0; i < SHORT_TRIES; i++) {
            SCOPED_ARENA scratch = {0};
            Bytes parent = steering->champions[mutator_index(mutator, ANSWER_CLASS_COUNT)].input;
            if (!parent.data)
                parent = steering->corpus[mutator_index(mutator, steering->corpus_count)];
            begin_try(steering, parent, SHORT_SCALARS, &scratch);
            do
                havoc_change(mutator);
            while (mutator_chance(mutator, 40));
            finish_try(steering, (Random){random_next(&mutator->random)}, &tries);
        }
        if (!run_tries(steering, &tries, error))
            return false;
    }
    return true;
}

/* Makes each list `factor` times as long: by repeating part of it, or by putting all of it inside itself. */
static void lengthen(Mutator *mutator, size_t factor) {
    for (size_t i = 0; i < mutator->signature->parameter_count; i++) {
        Value whole = mutator->arguments[i];
        Axis axis;
        if (!axis_pick(mutator, i, &axis) || mutator_scalar_count(mutator) >= mutator->most_scalars)
            continue;
        bool nests = mutator_chance(mutator, 25) && axis.depth == 0 && axis.list_count == 1;
        size_t room = (size_t)axis.lengths.max - axis.length, added = axis.length * (factor - 1);
        if (!nests || room < axis.length) {
            axis_resize(mutator, &axis, (WideInteger)axis.length + (added < room ? added : room - room % 2));
            continue;
        }
        for (size_t copies = 1; copies < factor && copies * axis.length <= room; copies++)
            argument_splice(mutator, i, mutator_index(mutator, mutator->arguments[i].count + 1), 0, whole);
    }
}

/* Lengthens each champion; or with a `factor` of 1 changes one of its scalars, which may give the other answer. */
static bool try_champions(Steering *steering, size_t factor, Error *error) {
    Mutator *mutator = &steering->mutator;
    Tries tries = {0};
    for (const Champion *champion = steering->champions; champion < steering->champions + ANSWER_CLASS_COUNT;
         champion++) {
        int64_t price = TRY_STEPS + (int64_t)factor * (champion->steps + STEPS_PER_SCALAR * (int64_t)champion->scalars);
        size_t count = (size_t)(RUNG_STEPS / ANSWER_CLASS_COUNT / price) + (factor > 1 ? LEAST_TRIES : 1);
        for (size_t i = 0; champion->input.data && i < count && steering->steps_left > 0; i++) {
            SCOPED_ARENA scratch = {0};
            Random fresh = {random_next(&mutator->random)}, kept = mutator->random;
            Random lengthening = i == 0 || factor == 1 ? champion->lengthening : fresh;
            mutator->random = factor == 1 ? fresh : lengthening;
            begin_try(steering, champion->input, MOST_SCALARS, &scratch);
            if (factor == 1)
                havoc_change_scalar(mutator);
            else
                lengthen(mutator, factor);
            mutator->random = kept;
            finish_try(steering, lengthening, &tries);
        }
    }
    return run_tries(steering, &tries, error);
}

/* The first group with a weight takes short inputs, the last long ones, and any between them the rest. */
static const char *group_for(const Problem *problem, size_t scalars, bool is_longest) {
    const char *first = NULL, *middle = NULL, *last = NULL;
    for (const Group *group = problem->groups; group < problem->groups + problem->group_count; group++) {
        if (group->weight == 0)
            continue;
        middle = first && last != first ? last : group->name;
        first = first ? first : group->name;
        last = group->name;
    }
    return scalars <= SHORT_SCALARS ? first : is_longest || scalars > MIDDLE_SCALARS ? last : middle;
}

typedef struct {
    DraftSink sink;
    void *context;
    const char *last_sent[ANSWER_CLASS_COUNT];
} Delivery;

static bool send(Steering *steering, const Delivery *delivery, Bytes input, const char *group, const char *shape,
                 Error *error) {
    SCOPED_ARENA scratch = {0};
    steering->mutator.arena = &scratch;
    return delivery->sink(delivery->context, group, shape, mutator_decode(&steering->mutator, input), error);
}

static bool send_champions(Steering *steering, Delivery *delivery, bool is_longest, Error *error) {
    for (size_t i = 0; i < ANSWER_CLASS_COUNT; i++) {
        const Champion *champion = &steering->champions[i];
        if (champion->input.data != delivery->last_sent[i] &&
            !send(steering, delivery, champion->input, group_for(steering->problem, champion->scalars, is_longest),
                  "an answer that takes the reference long to settle", error))
            return false;
        delivery->last_sent[i] = champion->input.data;
    }
    return true;
}

static size_t champion_scalars(const Steering *steering, bool longest) {
    size_t found = longest ? 0 : SIZE_MAX;
    for (size_t i = 0; i < ANSWER_CLASS_COUNT; i++) {
        size_t scalars = steering->champions[i].scalars;
        if (steering->champions[i].input.data && (scalars > found) == longest)
            found = scalars;
    }
    return found;
}

/* Lengthens the champions until they grow no more, and sends them at each eightfold length. */
static bool climb(Steering *steering, Delivery *delivery, Error *error) {
    size_t sent_at = SHORT_SCALARS;
    for (int stalls = 0; stalls < 2 && steering->steps_left > 0;) {
        size_t longest = champion_scalars(steering, true), shortest = champion_scalars(steering, false);
        steering->least_scalars = longest + 1;
        if (!try_champions(steering, longest < MIDDLE_SCALARS ? 2 : 4, error))
            return false;
        bool has_grown = champion_scalars(steering, true) > longest + longest / 8;
        stalls += !has_grown;
        if (champion_scalars(steering, true) > longest && !try_champions(steering, 1, error))
            return false;
        if (has_grown && champion_scalars(steering, true) >= 8 * sent_at && shortest < MIDDLE_SCALARS) {
            sent_at = champion_scalars(steering, true);
            if (!send_champions(steering, delivery, false, error))
                return false;
        }
    }
    return send_champions(steering, delivery, true, error);
}

static bool steer(Steering *steering, const SteeringSeeds *seeds, Delivery *delivery, Error *error) {
    Tries tries = {0};
    for (size_t i = 0; i < seeds->count; i++) {
        SCOPED_ARENA scratch = {0};
        begin_try(steering, seeds->inputs[i], 0, &scratch);
        finish_try(steering, (Random){i}, &tries);
    }
    if (!run_tries(steering, &tries, error))
        return false;
    size_t seeded = steering->corpus_count;
    for (size_t i = 0; i < ANSWER_CLASS_COUNT; i++)
        delivery->last_sent[i] = steering->champions[i].input.data;
    if (!explore_short_inputs(steering, error))
        return false;
    for (size_t i = seeded; i < steering->corpus_count && i < seeded + MOST_BRANCH_TESTS; i++)
        if (!send(steering, delivery, steering->corpus[i], group_for(steering->problem, 0, false),
                  "a case that the reference tells apart", error))
            return false;
    return send_champions(steering, delivery, false, error) && climb(steering, delivery, error);
}

bool steer_tests(const Problem *problem, Oracle *oracle, uint64_t seed, const SteeringSeeds *seeds, DraftSink sink,
                 void *context, Error *error) {
    const Signature *signature = &problem->signature;
    Steering steering = {
        .problem = problem,
        .oracle = oracle,
        .reference.fd = -1,
        .mutator = {.signature = signature, .donors = seeds->inputs, .donor_count = seeds->count, .random = {seed}},
        .steps_left = TOTAL_STEPS};
    if (seeds->count == 0)
        return true;
    steering.covered = ARENA_NEW(&steering.arena, uint8_t, TRACE_SITES);
    steering.inferred =
        problem->validator ? infer_constraints(signature, seeds->inputs, seeds->count, &steering.arena) : signature;
    dictionary_read(&steering.mutator.dictionary, &problem->signature, problem->references[0].source.text,
                    &steering.arena);
    bool steered =
        oracle_build_flavor(oracle, &problem->references[0].source, FLAVOR_COUNTED, &steering.reference, error) &&
        (steering.reference.fd < 0 || steer(&steering, seeds, &(Delivery){sink, context, {0}}, error));
    program_close(&steering.reference);
    arena_free(&steering.arena);
    return steered;
}
