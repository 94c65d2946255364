/* What the tests of values share. */
#include "targets.h"

#include "problem/load/schema.h"
#include "value/literal.h"
#include "value/scalar.h"
#include "value/stream.h"
#include "value/wire.h"

#include <float.h>
#include <string.h>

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
    if (!type_parse(strncmp(name, "long", 4) == 0 ? arena_printf(arena, "long %s", name) : name, &parameter->type,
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
