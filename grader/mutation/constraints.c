#include "mutation/constraints.h"

#include "value/wire.h"

enum { LARGEST_INPUT_BYTES = 1024 };

typedef struct {
    Signature signature;
    Parameter *parameters;
    Value **samples;
    size_t sample_count;
} Inference;

static void adopt_if_kept(Inference *inference, size_t index, Parameter stricter) {
    Parameter former = inference->parameters[index];
    Error ignored;
    inference->parameters[index] = stricter;
    for (size_t i = 0; i < inference->sample_count; i++) {
        if (!arguments_check(&inference->signature, inference->samples[i], &ignored)) {
            inference->parameters[index] = former;
            return;
        }
    }
}

static void tighten(Inference *inference, size_t index) {
    const Parameter *parameter = &inference->parameters[index];
    Parameter stricter = *parameter;
    bool is_sequence = type_depth(parameter->type) > 0;
    if (is_sequence && parameter->order == ORDER_ANY) {
        stricter.order = ORDER_ASCENDING;
        adopt_if_kept(inference, index, stricter);
    }
    if (is_sequence && !parameter->distinct) {
        stricter = *parameter;
        stricter.distinct = true;
        adopt_if_kept(inference, index, stricter);
    }
    for (size_t i = 0; i < inference->signature.parameter_count && !parameter->index_of; i++) {
        stricter = *parameter;
        stricter.index_of = inference->parameters[i].name;
        if (type_depth(inference->parameters[i].type) > 0 && parameter->values.min >= 0)
            adopt_if_kept(inference, index, stricter);
    }
}

const Signature *infer_constraints(const Signature *signature, const Bytes *inputs, size_t count, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    Inference inference = {.signature = *signature,
                           .parameters = (Parameter *)arena_copy(arena, signature->parameters,
                                                                 signature->parameter_count * sizeof(Parameter)),
                           .samples = ARENA_NEW(&scratch, Value *, count)};
    Error ignored;
    inference.signature.parameters = inference.parameters;
    for (size_t i = 0; i < count; i++)
        if (inputs[i].size <= LARGEST_INPUT_BYTES)
            inference.sample_count +=
                wire_to_arguments(signature, inputs[i], &scratch, &inference.samples[inference.sample_count], &ignored);
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        if (scalar_is_integer(parameter->type.scalar) && parameter->type.kind != TYPE_CALLS && !parameter->is_cycle)
            tighten(&inference, i);
    }
    return (const Signature *)arena_copy(arena, &inference.signature, sizeof(Signature));
}
