/* A signature on the first line, then text that is read as --input, as the stdin format and as an answer. */
#include "targets.h"

#include "value/literal.h"
#include "value/mutate.h"
#include "value/stream.h"
#include "value/wire.h"

typedef bool (*Reader)(const Signature *signature, Bytes text, Arena *arena, Value **arguments, Error *error);

static const char *check_answer(const Result *result, Bytes text, Arena *arena) {
    SCOPED_BUFFER written = {0};
    Value answer, again;
    Error error = {0};
    if (!stream_read_answer(result, text, arena, &answer, &error))
        return fuzz_is_refusal(&error) ? NULL : "an answer was refused without a reason";
    stream_write_answer(result, answer, &written);
    buffer_putc(&written, '\n');
    return stream_read_answer(result, buffer_view(&written), arena, &again, &error) &&
                   value_equal(result->type, answer, again, 0)
               ? NULL
               : "an answer does not come back as it was written";
}

const char *fuzz_values(Bytes data, Arena *arena) {
    static const Reader READERS[] = {literal_read_arguments, stream_read_arguments, wire_to_arguments};
    Signature signature;
    if (!signature_from_line(fuzz_take(&data, '\n', arena), arena, &signature))
        return NULL;
    const char *broken = check_answer(&signature.result, data, arena);
    for (size_t i = 0; !broken && i < COUNT_OF(READERS); i++) {
        Value *arguments;
        Error error = {0};
        if (READERS[i](&signature, data, arena, &arguments, &error) && arguments_check(&signature, arguments, &error)) {
            arguments_repair(&signature, arguments); /* on the wire, one tree has many spellings */
            broken = arguments_survive(&signature, arguments, arena);
        } else if (!fuzz_is_refusal(&error)) {
            broken = "an input was refused without a reason";
        }
    }
    return broken;
}
