/* A signature on the first line, then what a program wrote to the answer channel. */
#include "targets.h"

#include "toolchain/call.h"
#include "value/literal.h"
#include "value/stream.h"
#include "value/wire.h"

enum { MOST_ANSWERS = 4 };

static const char *check_answer(const Result *result, Bytes wire, Arena *arena) {
    SCOPED_BUFFER out = {0};
    Value answer;
    Error error = {0};
    if (!wire_read(result->type, wire, arena, &answer, &error))
        return fuzz_is_refusal(&error) ? NULL : "an answer was refused without a reason";
    wire_write(result->type, answer, &out);
    if (out.size != wire.size)
        return "an answer was read from more or fewer bytes than it takes";
    stream_write_answer(result, answer, &out);
    literal_write(result->type, answer, &out);
    return NULL;
}

const char *fuzz_channel(Bytes data, Arena *arena) {
    Signature signature;
    if (!signature_from_line(fuzz_take(&data, '\n', arena), arena, &signature))
        return NULL;
    Bytes answers[MOST_ANSWERS];
    const char *complaint, *broken = NULL, *end = data.data;
    size_t count = channel_decode(data, answers, MOST_ANSWERS, &complaint);
    if (count > MOST_ANSWERS || (complaint && !fuzz_is_utf8(complaint)))
        return "too many answers, or a complaint that is no text";
    for (size_t i = 0; !broken && i < count; i++) {
        if (answers[i].data <= end || answers[i].size > (size_t)(data.data + data.size - answers[i].data))
            return "an answer overlaps the one before it, or runs past the channel's end";
        end = answers[i].data + answers[i].size;
        broken = check_answer(&signature.result, answers[i], arena);
    }
    return broken;
}
