#include "runtime/driver.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { INPUT_BUFFER_BYTES = 32 * 1024, FIRST_ANSWER_BYTES = 256 };

static struct {
    size_t at;
    size_t size;
    char data[INPUT_BUFFER_BYTES];
} input;

/* `data` starts with room for the header. */
static struct {
    char *data;
    size_t size;
    size_t capacity;
} answer;

void grader_fail(const char *reason) {
    dprintf(STDERR_FILENO, "the grader's driver %s\n", reason);
    _exit(EXIT_FAILURE);
}

static size_t read_some(void *into, size_t size) {
    ssize_t got;
    do
        got = read(STDIN_FILENO, into, size);
    while (got < 0 && errno == EINTR);
    return got < 0 ? 0 : (size_t)got;
}

bool grader_input_ended(void) {
    if (input.at == input.size) {
        input.at = 0;
        input.size = read_some(input.data, sizeof input.data);
    }
    return input.size == 0;
}

static size_t read_buffered(void *into, size_t size) {
    if (grader_input_ended())
        return 0;
    size_t taken = size < input.size - input.at ? size : input.size - input.at;
    memcpy(into, input.data + input.at, taken);
    input.at += taken;
    return taken;
}

void grader_input_read(void *into, size_t size) {
    for (char *next = into; size > 0;) {
        bool bypasses_buffer = input.at == input.size && size >= sizeof input.data;
        size_t got = bypasses_buffer ? read_some(next, size) : read_buffered(next, size);
        if (got == 0)
            grader_fail("found its input cut short");
        next += got;
        size -= got;
    }
}

size_t grader_input_count(void) {
    uint32_t count;
    grader_input_read(&count, sizeof count);
    return count;
}

static void make_room(size_t size) {
    size_t needed = sizeof(RecordHeader) + answer.size + size;
    if (needed <= answer.capacity)
        return;
    answer.capacity = needed + answer.capacity + FIRST_ANSWER_BYTES;
    char *grown = realloc(answer.data, answer.capacity);
    if (!grown)
        grader_fail("has no memory for the answer");
    answer.data = grown;
}

bool grader_answer_is_empty(void) { return answer.size == 0; }

void grader_answer_clear(void) { answer.size = 0; }

void grader_answer_append(const void *data, size_t size) {
    if (size == 0)
        return;
    make_room(size);
    memcpy(answer.data + sizeof(RecordHeader) + answer.size, data, size);
    answer.size += size;
}

/* Each record is written at once, so that it outlives whatever the next call does. */
void grader_answer_send(RecordKind kind) {
    make_room(0);
    RecordHeader header = {.kind = kind, .size = (uint32_t)answer.size};
    memcpy(answer.data, &header, sizeof header);
    size_t size = sizeof header + answer.size;
    for (size_t sent = 0; sent < size;) {
        ssize_t wrote = write(CHANNEL_FD, answer.data + sent, size - sent);
        if (wrote < 0 && errno != EINTR)
            grader_fail("cannot return the answer: the program closed its descriptor");
        sent += wrote < 0 ? 0 : (size_t)wrote;
    }
    grader_answer_clear();
}
