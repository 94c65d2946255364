#include "analysis/fuzz/checking.h"

/* A solution that only a batch upsets would raise one on every input. */
enum { MOST_FALSE_ALARMS = 16 };

void check_queue_add(CheckQueue *queue, UncheckedInput item, Work work) {
    *ARENA_PUSH(&queue->arena, queue->items, queue->count) = (UncheckedInput){
        bytes_copy(&queue->arena, item.input), item.answer.data ? bytes_copy(&queue->arena, item.answer) : (Bytes){0}};
    queue->work += work;
}

/* An input on which the program dies is left without an answer, and those after it get another process. */
static bool ask_plain_program(Fuzzer *fuzzer, const Bytes *inputs, Bytes *given, size_t *count, Arena *arena,
                              Error *error) {
    const FuzzSubject *subject = fuzzer->subject;
    Bytes *asked = ARENA_NEW(arena, Bytes, *count);
    size_t *places = ARENA_NEW(arena, size_t, *count), asked_count = 0;
    for (size_t i = 0; i < *count; i++) {
        places[asked_count] = i;
        asked[asked_count] = inputs[i];
        asked_count += !given[i].data;
    }
    asked = subject->convert(subject->context, asked, asked_count, arena);
    for (size_t done = 0, deaths = 0; done < asked_count; done++) {
        Batch batch;
        if (!program_call_many(subject->plain, asked + done, asked_count - done, BATCH_RESET, subject->limits, arena,
                               &batch, error))
            return false;
        fuzzer->work_left -= PROCESS_WORK;
        for (size_t i = 0; i < batch.answered; i++)
            given[places[done++]] = batch.answers[i];
        if (done == asked_count)
            break;
        fuzzer_note_end(fuzzer, batch.run.end);
        if (fuzzer->is_out_of_time || ++deaths == MOST_FALSE_ALARMS) {
            *count = places[done] + 1;
            break;
        }
    }
    return true;
}

static bool confirm_suspects(Fuzzer *fuzzer, const Bytes *inputs, const Bytes *expected, const char *const *faults,
                             size_t count, bool *found, Error *error) {
    const FuzzSubject *subject = fuzzer->subject;
    for (size_t i = 0, alarms = 0; i < count && !*found && alarms < MOST_FALSE_ALARMS; i++) {
        if (!faults[i])
            continue;
        alarms++;
        fuzzer->work_left -= PROCESS_WORK;
        if (!subject->confirm(subject->context, (TestData){inputs[i], expected[i]}, NULL, found, error))
            return false;
    }
    return true;
}

bool check_queue_flush(CheckQueue *queue, Fuzzer *fuzzer, bool *found, Error *error) {
    SCOPED_ARENA arena = queue->arena;
    const FuzzSubject *subject = fuzzer->subject;
    const UncheckedInput *items = queue->items;
    size_t total = queue->count, count = 0;
    Bytes *inputs = ARENA_NEW(&arena, Bytes, total), *given = ARENA_NEW(&arena, Bytes, total), *expected;
    const char **faults;
    *queue = (CheckQueue){0};
    for (size_t i = 0; i < total; i++)
        inputs[i] = items[i].input;
    fuzzer->work_left -= total > 0 ? PROCESS_WORK : 0;
    if (!reference_check_answer(&fuzzer->references, inputs, total, subject->limits, &arena, &expected, error))
        return false;
    for (size_t i = 0; i < total; i++) {
        inputs[count] = inputs[i];
        given[count] = items[i].answer;
        expected[count] = expected[i];
        count += expected[i].data != NULL;
    }
    if (!ask_plain_program(fuzzer, inputs, given, &count, &arena, error) ||
        !subject->check(subject->context, inputs, given, expected, count, &arena, &faults, error))
        return false;
    for (size_t i = 0; i < count; i++)
        faults[i] = given[i].data ? faults[i] : "";
    return confirm_suspects(fuzzer, inputs, expected, faults, count, found, error);
}
