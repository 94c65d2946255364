#include "analysis/fuzz/reference_check.h"

#include "analysis/diagnosis.h"
#include "analysis/growth.h"
#include "suite/oracle.h"
#include "value/wire.h"

#include <math.h>
#include <string.h>

enum { MOST_FAILURES = 4 };

#define SCOPED_PROGRAM __attribute__((cleanup(program_close))) Program

static const Reference *quickest_reference(const Problem *problem) {
    const Reference *quickest = problem->references;
    for (const Reference *other = quickest; other < problem->references + problem->reference_count; other++)
        if (other->max_size == 0 && growth_rank(other->time) >= 0 &&
            growth_rank(other->time) < growth_rank(quickest->time))
            quickest = other;
    return quickest;
}

ReferenceCheck reference_check_open(const Suite *suite) {
    return (ReferenceCheck){.suite = suite, .reference = quickest_reference(suite_problem(suite)), .program.fd = -1};
}

void reference_check_close(ReferenceCheck *references) { program_close(&references->program); }

double reference_check_power(const ReferenceCheck *references) {
    double power = growth_power(references->reference->time);
    return isinf(power) ? -1 : power;
}

static bool build_reference(const Suite *suite, const Reference *reference, Program *program, Error *error) {
    return oracle_build(suite_oracle(suite), &reference->source, &suite_problem(suite)->signature, false, program,
                        error);
}

bool reference_check_answer(ReferenceCheck *references, const Bytes *inputs, size_t count, Limits limits, Arena *arena,
                            Bytes **answers, Error *error) {
    Limits loose = oracle_limits(suite_oracle(references->suite));
    limits = (Limits){limits.cpu_ms, limits.wall_ms, loose.memory_kib, loose.output_bytes};
    *answers = ARENA_NEW(arena, Bytes, count);
    if (count > 0 && references->program.fd < 0 &&
        !build_reference(references->suite, references->reference, &references->program, error))
        return false;
    for (size_t done = 0; done < count && references->failures < MOST_FAILURES;) {
        Batch batch;
        if (!program_call_many(&references->program, inputs + done, count - done, BATCH_RESET, limits, arena, &batch,
                               error))
            return false;
        memcpy(*answers + done, batch.answers, batch.answered * sizeof(Bytes));
        references->failures += batch.answered == 0;
        done += batch.answered + (batch.answered == 0);
    }
    return true;
}

/* Where the sanitizers do not work, nothing speaks against the reference. */
static bool is_defined(const Suite *suite, const Reference *reference, Bytes input, Limits limits, bool *defined,
                       Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_PROGRAM sanitized = {.fd = -1};
    Findings findings = {0};
    Error ignored;
    oracle_build_flavor(suite_oracle(suite), &reference->source, FLAVOR_SANITIZED, &sanitized, &ignored);
    if (sanitized.fd >= 0 &&
        !diagnose(&sanitized, &reference->source, input, limits, false, &scratch, &findings, error))
        return false;
    *defined = !findings.diagnosis;
    return true;
}

typedef enum { OPINION_NONE, OPINION_AGREES, OPINION_DIFFERS } Opinion;

static bool ask(const Suite *suite, const Reference *reference, TestData data, Limits limits, Opinion *opinion,
                Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_PROGRAM program = {.fd = -1};
    const char **faults;
    Call call;
    *opinion = OPINION_NONE;
    if (!build_reference(suite, reference, &program, error) ||
        !program_call(&program, data.input, limits, NULL, &scratch, &call, error))
        return false;
    if (!call.answered || call.run.cpu_ms > limits.cpu_ms || call.run.memory_kib > limits.memory_kib)
        return true;
    if (!oracle_check(suite_oracle(suite), &data.input, &call.answer, &data.expected, 1, &scratch, &faults, error))
        return false;
    *opinion = faults[0] ? OPINION_DIFFERS : OPINION_AGREES;
    return true;
}

bool references_confirm(const Suite *suite, TestData data, Limits limits, bool *vouches, Error *error) {
    SCOPED_ARENA scratch = {0};
    const Problem *problem = suite_problem(suite);
    const Reference *quickest = quickest_reference(problem);
    Value *arguments;
    if (!wire_to_arguments(&problem->signature, data.input, &scratch, &arguments, error))
        return false;
    size_t size = arguments_size(&problem->signature, arguments);
    *vouches = true;
    for (size_t i = 0; i < problem->reference_count && *vouches; i++) {
        const Reference *reference = &problem->references[i];
        Opinion opinion = OPINION_NONE;
        if ((reference == quickest || reference->max_size == 0 || size <= reference->max_size) &&
            !ask(suite, reference, data, limits, &opinion, error))
            return false;
        *vouches = reference == quickest ? opinion == OPINION_AGREES : opinion != OPINION_DIFFERS;
    }
    return !*vouches || is_defined(suite, quickest, data.input, limits, vouches, error);
}
