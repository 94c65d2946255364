/* What the tests of values share. */
#include "targets.h"

#include "problem/load/schema.h"
#include "value/literal.h"
#include "value/scalar.h"
#include "value/stream.h"
#include "value/wire.h"

#include <float.h>
#include <string.h>

static const Parameter METHOD_PARAMETERS[] = {
    {.name = "key", .values = {-5, 1000}},
    {.name = "word", .type = {TYPE_STRING, SCALAR_CHAR}, .lengths = {{1, 9}}, .alphabet = "ab\"[]"},
};
static const Method METHODS[] = {
    {"put", "boxPut", METHOD_PARAMETERS, 2, .adds = 1},
    {"get", "boxGet", METHOD_PARAMETERS, 1, .returns = true},
    {"pop", "boxPop", METHOD_PARAMETERS, 0, .returns = true, .result = SCALAR_BOOL, .needs = 1, .adds = -1},
};
static const Design BOX = {"Box", "boxFree", METHODS, COUNT_OF(METHODS)};

static bool parameter_from_word(Bytes word, Arena *arena, Parameter *parameter) {
    char *name = arena_copy(arena, word.data, word.size);
    bool has_spaces = strchr(name, '_') != NULL;
    *parameter = (Parameter){.ragged = strchr(name, '~') != NULL,
                             .lengths = {{0, MAX_LIST_LENGTH}, {0, MAX_LIST_LENGTH}, {0, MAX_LIST_LENGTH}},
                             .values = {INT64_MIN, INT64_MAX},
                             .real_min = -DBL_MAX,
                             .real_max = DBL_MAX};
    name[strcspn(name, "_~")] = '\0';
    Error unknown;
    if (strcmp(name, "calls") == 0 || strcmp(name, "replies") == 0)
        parameter->type = (Type){.kind = name[0] == 'c' ? TYPE_CALLS : TYPE_REPLIES, .design = &BOX};
    else if (!type_parse(strncmp(name, "long", 4) == 0 ? arena_printf(arena, "long %s", name) : name, &parameter->type,
                         &unknown))
        return false;
    char *alphabet = ARENA_NEW(arena, char, 128);
    for (int letter = has_spaces && type_holds_text(parameter->type) ? ' ' : '!', count = 0; letter <= '~'; letter++)
        alphabet[count++] = (char)letter;
    parameter->alphabet = parameter->type.scalar == SCALAR_CHAR ? alphabet : NULL;
    return true;
}

bool signature_from_line(Bytes line, Arena *arena, Signature *signature) {
    Parameter *parameters = ARENA_NEW(arena, Parameter, MAX_PARAMETERS), result;
    Bytes words = fuzz_take(&line, '>', arena);
    size_t count = 0;
    for (Bytes word = word_take(&words); word.size > 0 && count < MAX_PARAMETERS; word = word_take(&words), count++) {
        if (!parameter_from_word(word, arena, &parameters[count]))
            return false;
        parameters[count].name = arena_printf(arena, "%c", (int)('a' + count));
    }
    if (count == 0 || !parameter_from_word(word_take(&line), arena, &result))
        return false;
    for (size_t i = 0; i < count; i++)
        if (parameters[i].type.kind == TYPE_REPLIES ||
            (parameters[i].type.kind == TYPE_CALLS) != (i == count - 1 && result.type.kind == TYPE_REPLIES))
            return false;
    if (result.type.kind == TYPE_CALLS)
        return false;
    *signature = (Signature){
        .function = "solve",
        .parameters = parameters,
        .parameter_count = count,
        .result = {.type = result.type, .exact_spaces = result.alphabet && strchr(result.alphabet, ' ')},
    };
    return true;
}

static bool are_equal(const Signature *signature, const Value *left, const Value *right) {
    for (size_t i = 0; i < signature->parameter_count; i++)
        if (!value_equal(signature->parameters[i].type, left[i], right[i], 0))
            return false;
    return true;
}

const char *arguments_survive(const Signature *signature, const Value *arguments, Arena *arena) {
    SCOPED_BUFFER literal = {0};
    SCOPED_BUFFER stream = {0};
    SCOPED_BUFFER printed = {0};
    SCOPED_JSON json = arguments_to_json(signature, arguments);
    Value *read;
    Error error = {0};
    literal_write_arguments(signature, arguments, &literal);
    stream_write_arguments(signature, arguments, &stream);
    json_print(json, false, &printed);
    const char *failed = NULL;
    if (!wire_to_arguments(signature, wire_from_arguments(signature, arguments, arena), arena, &read, &error) ||
        !are_equal(signature, arguments, read))
        failed = "wire bytes";
    else if (!literal_read_arguments(signature, buffer_view(&literal), arena, &read, &error) ||
             !are_equal(signature, arguments, read))
        failed = "a literal";
    else if (!stream_read_arguments(signature, buffer_view(&stream), arena, &read, &error) ||
             !are_equal(signature, arguments, read))
        failed = "the stdin format";
    else if (!literal_read_arguments(signature, buffer_view(&printed), arena, &read, &error) ||
             !are_equal(signature, arguments, read))
        failed = "JSON";
    return failed ? arena_printf(arena, "%s does not come back from %s %s", literal.data, failed, error.message) : NULL;
}
