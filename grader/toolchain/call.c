#include "toolchain/call.h"

#include "base/spool.h"
#include "runtime/protocol.h"

#include <string.h>

_Static_assert((int)CHANNEL_FD == (int)ANSWER_FD, "the driver writes where the sandbox listens");

/* A larger fill block takes longer to make, and fewer mappings in each call. */
enum { MANY_CALLS = 256, SMALL_FILL_BLOCK_BYTES = 1 << 20, LARGE_FILL_BLOCK_BYTES = 8 << 20 };

static const char *const COMPLAINTS[COMPLAINT_COUNT] = {
    [COMPLAINT_NEGATIVE_SIZE] = "the function gave a negative size for the array that it returned",
    [COMPLAINT_NULL_ARRAY] = "the function returned NULL for an array whose size is not 0 (a local array ends with "
                             "its function: use malloc)",
    [COMPLAINT_NULL_STRING] = "the function returned NULL for a string (a local array ends with its function: use "
                              "malloc)",
    [COMPLAINT_NO_COLUMN_SIZES] = "the function returned without setting *returnColumnSizes",
    [COMPLAINT_LENGTH_OUTSIDE] = "the function returned a length that is negative, or greater than the array's",
    [COMPLAINT_LIST_CYCLE] = "the returned list has a cycle: it never reaches NULL (set the last node's next to NULL)",
    [COMPLAINT_TREE_CYCLE] = "the returned tree has a cycle: a node is its own descendant",
    [COMPLAINT_UNSET_LINK] = "a node in the result has a pointer that was never set (malloc does not clear memory: set "
                             "it to NULL)",
    [COMPLAINT_FREED_NODE] = "the result has a dangling pointer, to a node that was freed",
    [COMPLAINT_LOCAL_NODE] = "the result has a dangling pointer, to a local variable (it ends with its function: use "
                             "malloc), or one that was never set",
    [COMPLAINT_WILD_NODE] = "the result has a wild pointer, which leads to no node (was it never set, or overwritten?)",
    [COMPLAINT_LOCAL_ARRAY] = "the result has a dangling pointer, to a local array (it ends with its function: use "
                              "malloc), or one that was never set",
};

size_t channel_decode(Bytes channel, Bytes *answers, size_t most, const char **complaint) {
    *complaint = NULL;
    size_t count = 0;
    for (RecordHeader header; count < most && channel.size >= sizeof header; count++) {
        memcpy(&header, channel.data, sizeof header);
        if (header.size > channel.size - sizeof header)
            break;
        Bytes body = {channel.data + sizeof header, header.size};
        if (header.kind == RECORD_COMPLAINT && body.size == 1 && (unsigned char)*body.data < COMPLAINT_COUNT)
            *complaint = COMPLAINTS[(unsigned char)*body.data];
        if (header.kind != RECORD_ANSWER)
            break;
        answers[count] = body;
        channel = (Bytes){body.data + body.size, channel.size - sizeof header - body.size};
    }
    return count;
}

static RunSpec spec_for(const Program *program, Bytes input, Limits limits) {
    return (RunSpec){.program_fd = program->fd,
                     .profile = program->flavor == FLAVOR_SANITIZED ? RUN_SANITIZED : RUN_PLAIN,
                     .input = input,
                     .environment = program->environment,
                     .limits = limits,
                     .budget = program->budget};
}

bool program_call(const Program *program, Bytes input, Limits limits, const atomic_bool *cancel, Arena *arena,
                  Call *call, Error *error) {
    RunSpec spec = spec_for(program, input, limits);
    spec.cancel = cancel;
    *call = (Call){.answer = bytes_of("")};
    if (!sandbox_run(toolchain_sandbox(program->toolchain), &spec, arena, &call->run, error))
        return false;
    if (program->style == STYLE_STDIN && program->flavor != FLAVOR_COUNTED) {
        call->answered = true;
        call->answer = call->run.output;
    } else {
        call->answered = channel_decode(call->run.answer, &call->answer, 1, &call->complaint) == 1;
    }
    return true;
}

/* For a program that cannot share a process: the same results, slowly. */
static bool call_each(const Program *program, const Bytes *inputs, size_t count, Limits limits, Arena *arena,
                      Batch *batch, Error *error) {
    double cpu_ms = 0;
    for (; batch->answered < count && cpu_ms < limits.cpu_ms; batch->answered++) {
        Call call;
        if (!program_call(program, inputs[batch->answered], limits, NULL, arena, &call, error))
            return false;
        batch->run = call.run;
        batch->run.cpu_ms = cpu_ms += call.run.cpu_ms;
        batch->answers[batch->answered] = call.answer;
        if (!call.answered || call.run.end != END_EXITED || call.run.exit_status != 0)
            return true;
    }
    if (batch->answered < count)
        batch->run.end = END_CPU_LIMIT;
    return true;
}

typedef struct {
    size_t size;
    unsigned char bytes[MOST_FILL_BLOCKS];
    size_t count;
} FillBlocks;

static bool wants_fill_block(Bytes channel, unsigned char *byte) {
    RecordHeader wanted = {RECORD_WANTS_FILL_BLOCK, sizeof *byte};
    if (channel.size <= sizeof wanted)
        return false;
    *byte = (unsigned char)channel.data[channel.size - 1];
    return memcmp(channel.data + channel.size - 1 - sizeof wanted, &wanted, sizeof wanted) == 0;
}

/* Goes on from the first input that is not yet answered. */
static bool run_batch(const Program *program, const Bytes *inputs, size_t count, const char *mode,
                      const FillBlocks *blocks, Limits limits, Arena *arena, Batch *batch, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_SPOOL joined = {0};
    const char *arguments[MOST_FILL_BLOCKS + 3] = {mode, blocks->count > 0 ? arena_printf(&scratch, "%zu", blocks->size)
                                                                           : NULL};
    for (size_t i = 0; i < blocks->count; i++) {
        arguments[i + 2] = arena_printf(&scratch, "%d", blocks->bytes[i]);
        memset(buffer_reserve(&joined.pending, blocks->size), blocks->bytes[i], blocks->size);
        buffer_resize(&joined.pending, joined.pending.size + blocks->size);
    }
    for (size_t i = batch->answered; i < count; i++) {
        buffer_append(&joined.pending, &(uint32_t){(uint32_t)inputs[i].size}, sizeof(uint32_t));
        spool_append(&joined, inputs[i]);
    }
    double spent_ms = batch->run.cpu_ms;
    RunSpec spec = spec_for(program, spool_finish(&joined, &scratch), limits);
    spec.arguments = arguments;
    if (!sandbox_run(toolchain_sandbox(program->toolchain), &spec, arena, &batch->run, error))
        return false;
    const char *complaint;
    batch->run.cpu_ms += spent_ms;
    batch->answered +=
        channel_decode(batch->run.answer, batch->answers + batch->answered, count - batch->answered, &complaint);
    return true;
}

bool program_call_many(const Program *program, const Bytes *inputs, size_t count, BatchMode mode, Limits limits,
                       Arena *arena, Batch *batch, Error *error) {
    *batch = (Batch){.answers = ARENA_NEW(arena, Bytes, count)};
    if (program->needs_own_process)
        return call_each(program, inputs, count, limits, arena, batch, error);
    bool is_shared = mode == BATCH_SHARED && program->style == STYLE_FUNCTION;
    FillBlocks blocks = {.size = count >= MANY_CALLS ? LARGE_FILL_BLOCK_BYTES : SMALL_FILL_BLOCK_BYTES};
    for (;; blocks.count++) {
        /* What earlier calls left is the point of a shared process, so that starts over. */
        batch->answered = is_shared ? 0 : batch->answered;
        if (!run_batch(program, inputs, count, is_shared ? MODE_SHARED : MODE_RESET, &blocks, limits, arena, batch,
                       error))
            return false;
        if (batch->answered == count || blocks.count == MOST_FILL_BLOCKS ||
            !wants_fill_block(batch->run.answer, &blocks.bytes[blocks.count]))
            return true;
    }
}
