#include "suite/generate.h"

#include "base/file.h"
#include "base/parallel.h"
#include "base/text.h"
#include "suite/drafts.h"
#include "suite/steer.h"
#include "value/stream.h"
#include "value/wire.h"

#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <string.h>

/* About this much input is held at once, by each of at most MAX_JOBS threads. */
enum { PART_BYTES = 4 * 1024 * 1024, MAX_PARTS = 16, MAX_JOBS = 2, FULL_SIZE_TESTS = 12, SHAPE_BYTES = 200 };

typedef struct {
    const Problem *problem;
    Oracle *oracle;
    uint64_t seed;
    int fd;
    pthread_mutex_t fd_lock;
    Program generator;
    size_t part_count;
    SteeringSeeds *seeds; /* NULL unless tests are to be steered; then only one thread at a time makes any */
} Generation;

/* Inputs that wait for their answers. */
typedef struct {
    Generation *generation;
    Origin origin;
    Arena arena;
    Record *records;
    size_t count;
    size_t bytes;
    uint64_t next_index;
} Pending;

static bool store(Generation *generation, const Record *records, const Bytes *answers, size_t count, Error *error) {
    SCOPED_BUFFER out = {0};
    for (size_t i = 0; i < count; i++) {
        Record record = records[i];
        record.answer = answers[i];
        record_write(&record, &out);
    }
    pthread_mutex_lock(&generation->fd_lock);
    bool stored =
        fd_write_all(generation->fd, out.data, out.size) || fail_errno(error, "cannot keep the tests in memory");
    pthread_mutex_unlock(&generation->fd_lock);
    return stored;
}

/* The types know nothing of the validator's rules, so their inputs that break one are just left out. */
static bool flush(Pending *pending, Error *error) {
    SCOPED_ARENA arena = pending->arena;
    Generation *generation = pending->generation;
    Record *records = pending->records;
    size_t count = pending->count, kept = 0;
    *pending = (Pending){.generation = generation, .origin = pending->origin, .next_index = pending->next_index};
    Bytes *inputs = ARENA_NEW(&arena, Bytes, count), *answers;
    const char **faults;
    for (size_t i = 0; i < count; i++)
        inputs[i] = records[i].input;
    if (!oracle_validate(generation->oracle, inputs, count, &arena, &faults, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (faults[i] && pending->origin != ORIGIN_TYPES)
            return fail_input(error, "problem \"%s\" is faulty: its validator refuses its own test \"%s\": %s",
                              generation->problem->id, records[i].shape, faults[i]);
        inputs[kept] = inputs[i];
        records[kept] = records[i];
        kept += !faults[i];
    }
    for (size_t i = 0; generation->seeds && i < kept; i++)
        if (records[i].group != GROUP_GROWTH)
            steering_add_seed(generation->seeds, records[i].input);
    return oracle_solve(generation->oracle, 0, inputs, kept, &arena, &answers, error) &&
           store(generation, records, answers, kept, error);
}

static bool find_group(const Problem *problem, const char *name, size_t *group, Error *error) {
    for (*group = 0; *group < problem->group_count; ++*group)
        if (strcmp(problem->groups[*group].name, name) == 0)
            return true;
    *group = strcmp(name, "sweep") == 0 ? GROUP_SWEEP : GROUP_GROWTH;
    return *group == GROUP_SWEEP || strcmp(name, "growth") == 0 ||
           fail_input(error, "there is no group \"%s\"; use one from problem.json, \"sweep\" or \"growth\"", name);
}

/* `input` must last until the next flush. */
static bool add(Pending *pending, const char *group, const char *shape, const Value *arguments, Bytes input,
                Error *error) {
    const Problem *problem = pending->generation->problem;
    Record record = {.order = (uint64_t)pending->origin << 32 | pending->next_index++,
                     .size = arguments_size(&problem->signature, arguments),
                     .shape = text_printable(bytes_of(shape), SHAPE_BYTES, &pending->arena),
                     .input = input};
    if (!find_group(problem, group, &record.group, error) || !arguments_check(&problem->signature, arguments, error))
        return false;
    *ARENA_PUSH(&pending->arena, pending->records, pending->count) = record;
    pending->bytes += input.size;
    return true;
}

static bool take_draft(void *context, const char *group, const char *shape, const Value *arguments, Error *error) {
    Pending *pending = context;
    Bytes input = wire_from_arguments(&pending->generation->problem->signature, arguments, &pending->arena);
    return add(pending, group, shape, arguments, input, error) &&
           (pending->bytes < PART_BYTES || flush(pending, error));
}

static bool finish(Pending *pending, bool filled, Error *error) {
    bool finished = filled && flush(pending, error);
    arena_free(&pending->arena);
    return finished;
}

static bool check_example(Generation *generation, size_t index, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER stated = {0};
    SCOPED_BUFFER solved = {0};
    const Problem *problem = generation->problem;
    const Result *result = &problem->signature.result;
    Bytes input = wire_from_arguments(&problem->signature, problem->examples[index].arguments, &scratch), *expected;
    wire_write(result->type, problem->examples[index].answer, &stated);
    Bytes got = buffer_view(&stated);
    const char **faults;
    Value answer;
    if (!oracle_solve(generation->oracle, 0, &input, 1, &scratch, &expected, error) ||
        !oracle_check(generation->oracle, &input, &got, expected, 1, &scratch, &faults, error) ||
        !wire_read(result->type, *expected, &scratch, &answer, error))
        return false;
    stream_write_answer(result, answer, &solved);
    return !faults[0] ||
           fail_input(error, "problem \"%s\" is faulty: example %zu has another answer than %s, which gives %s",
                      problem->id, index + 1, problem->references[0].source.name, buffer_view(&solved).data);
}

static bool make_examples(Generation *generation, Error *error) {
    const Problem *problem = generation->problem;
    Pending pending = {.generation = generation, .origin = ORIGIN_EXAMPLES};
    bool filled = oracle_prepare(generation->oracle, error);
    for (size_t i = 0; filled && i < problem->example_count; i++)
        filled = take_draft(&pending, problem->groups[0].name, "an example from the statement",
                            problem->examples[i].arguments, error) &&
                 check_example(generation, i, error);
    return finish(&pending, filled, error);
}

static void describe_bounds(const Generation *generation, size_t part, Buffer *out) {
    const Problem *problem = generation->problem;
    buffer_printf(out, "seed %" PRIu64 "\npart %zu %zu\n", generation->seed, part, generation->part_count);
    for (size_t i = 0; i < problem->signature.parameter_count; i++) {
        const Parameter *parameter = &problem->signature.parameters[i];
        buffer_printf(out, "parameter %s %" PRId64 " %" PRId64, parameter->name, parameter->values.min,
                      parameter->values.max);
        for (int depth = 0; depth < TYPE_MAX_DEPTH; depth++)
            buffer_printf(out, " %" PRId64 " %" PRId64, parameter->lengths[depth].min, parameter->lengths[depth].max);
        buffer_putc(out, '\n');
    }
    for (size_t i = 0; i < problem->setting_count; i++)
        buffer_printf(out, "setting %s %" PRId64 "\n", problem->settings[i].name, problem->settings[i].value);
}

static bool take_field(Bytes *rest, Bytes *field) {
    uint32_t size;
    if (rest->size < sizeof size)
        return false;
    memcpy(&size, rest->data, sizeof size);
    if (rest->size - sizeof size < size)
        return false;
    *field = (Bytes){rest->data + sizeof size, size};
    *rest = (Bytes){field->data + size, rest->size - sizeof size - size};
    return true;
}

static bool take_generated(Pending *pending, Bytes *rest, Error *error) {
    SCOPED_ARENA scratch = {0};
    const Problem *problem = pending->generation->problem;
    Bytes group, shape, input;
    Value *arguments;
    if (!take_field(rest, &group) || !take_field(rest, &shape) || !take_field(rest, &input))
        return fail_input(error, "problem \"%s\" is faulty: %s must print nothing to standard output", problem->id,
                          problem->generator->name);
    shape = bytes_copy(&scratch, shape);
    bool decoded = wire_to_arguments(&problem->signature, input, &scratch, &arguments, error) ||
                   fail_input(error, "it must put one value of the right type for each parameter");
    return (decoded && add(pending, bytes_copy(&scratch, group).data, shape.data, arguments, input, error)) ||
           fail_within(error, "problem \"%s\" is faulty: %s made a bad test \"%s\"", problem->id,
                       problem->generator->name, shape.data);
}

static bool make_generated_part(void *context, size_t part, Error *error) {
    Generation *generation = context;
    SCOPED_BUFFER bounds = {0};
    Pending pending = {.generation = generation, .origin = ORIGIN_GENERATOR};
    Call call;
    describe_bounds(generation, part, &bounds);
    bool filled = program_call(&generation->generator, buffer_view(&bounds), oracle_limits(generation->oracle), NULL,
                               &pending.arena, &call, error);
    if (filled && (call.run.end != END_EXITED || call.run.exit_status != 0))
        filled = oracle_fail_run(generation->oracle, generation->problem->generator, &call.run, error);
    for (uint64_t index = part; filled && call.answer.size; index += generation->part_count) {
        pending.next_index = index;
        filled = take_generated(&pending, &call.answer, error);
    }
    return finish(&pending, filled, error);
}

static size_t count_parts(const Signature *signature, int jobs) {
    double largest_bytes = 0;
    for (size_t i = 0; i < signature->parameter_count; i++) {
        double bytes = sizeof(int);
        for (int depth = 0; depth < type_depth(signature->parameters[i].type); depth++)
            bytes *= (double)signature->parameters[i].lengths[depth].max;
        largest_bytes += bytes;
    }
    return (size_t)fmin(MAX_PARTS, fmax(jobs, ceil(largest_bytes * FULL_SIZE_TESTS / PART_BYTES)));
}

static bool build_or_make_examples(void *context, size_t step, Error *error) {
    Generation *generation = context;
    const Source *generator = generation->problem->generator;
    if (step == 0)
        return make_examples(generation, error);
    bool is_small = count_parts(&generation->problem->signature, 1) == 1;
    return !generator || oracle_build(generation->oracle, generator, NULL, is_small, &generation->generator, error);
}

static bool make_steered(Generation *generation, const SteeringSeeds *seeds, Error *error) {
    Pending steered = {.generation = generation, .origin = ORIGIN_STEERING};
    generation->seeds = NULL;
    return finish(
        &steered,
        steer_tests(generation->problem, generation->oracle, generation->seed, seeds, take_draft, &steered, error),
        error);
}

bool generate_tests(const Problem *problem, Oracle *oracle, uint64_t seed, int jobs, int fd, Error *error) {
    jobs = jobs < MAX_JOBS ? 1 : MAX_JOBS;
    SteeringSeeds seeds = {0};
    Generation generation = {.problem = problem,
                             .oracle = oracle,
                             .seed = seed,
                             .fd = fd,
                             .fd_lock = PTHREAD_MUTEX_INITIALIZER,
                             .generator.fd = -1,
                             .part_count = count_parts(&problem->signature, jobs),
                             .seeds = problem->generator || !problem->typed_tests ? NULL : &seeds};
    Pending drafts = {.generation = &generation, .origin = ORIGIN_TYPES};
    bool made =
        parallel_for(2, jobs, build_or_make_examples, &generation, error) &&
        parallel_for(problem->generator ? generation.part_count : 0, jobs, make_generated_part, &generation, error);
    program_close(&generation.generator);
    made =
        finish(&drafts, made && (!problem->typed_tests || drafts_for_tests(problem, seed, take_draft, &drafts, error)),
               error) &&
        (!generation.seeds || make_steered(&generation, &seeds, error));
    arena_free(&seeds.arena);
    return made;
}

bool generate_sweep(const Problem *problem, Oracle *oracle, uint64_t seed, int fd, Error *error) {
    Generation generation = {problem, oracle, seed, fd, PTHREAD_MUTEX_INITIALIZER, {.fd = -1}, 0, NULL};
    Pending drafts = {.generation = &generation, .origin = ORIGIN_TYPES};
    return finish(&drafts, drafts_for_sweep(problem, seed, take_draft, &drafts, error), error);
}
