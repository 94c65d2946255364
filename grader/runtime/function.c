/* From wire bytes to C arguments by LeetCode's conventions, and from the C result back to wire bytes. */
#include "runtime/function.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A parameter of the problem is up to three in C, and the result adds up to three. */
enum { SLOTS_PER_TYPE = 3 };

typedef struct {
    char scalar;
    int arrays;
    bool nullable;
    bool is_shortened;
} WireType;

static WireType shape_at(const char *letters) {
    return (WireType){.scalar = letters[0],
                      .arrays = letters[1] - '0',
                      .nullable = letters[2] == LETTER_NULLABLE,
                      .is_shortened = letters[2] == LETTER_SHORTENED};
}

static bool is_pointer(char scalar) {
    return scalar == LETTER_STRING || scalar == LETTER_LIST || scalar == LETTER_TREE;
}

static size_t item_size(char scalar) {
    switch (scalar) {
    case LETTER_INT: return sizeof(int);
    case LETTER_UNSIGNED_LONG:
    case LETTER_LONG: return sizeof(long long);
    case LETTER_DOUBLE: return sizeof(double);
    default: return is_pointer(scalar) ? sizeof(void *) : 1;
    }
}

void *grader_new_input(size_t size) {
    void *block = grader_malloc(size);
    if (!block)
        grader_fail("has no memory for the input");
    grader_flavor_note_input(block, size);
    return block;
}

static char *read_string(void) {
    size_t length = grader_input_count();
    char *text = grader_new_input(length + 1);
    grader_input_read(text, length);
    text[length] = '\0';
    return text;
}

static void *read_pointer(char scalar) {
    return scalar == LETTER_LIST ? grader_read_list() : scalar == LETTER_TREE ? grader_read_tree() : read_string();
}

static void *read_array(char scalar, size_t count) {
    void *items = grader_new_input(count * item_size(scalar));
    if (!is_pointer(scalar)) {
        grader_input_read(items, count * item_size(scalar));
        return items;
    }
    for (size_t i = 0; i < count; i++)
        ((void **)items)[i] = read_pointer(scalar);
    return items;
}

static void read_scalar(char scalar, Slots *slots) {
    size_t slot = slots->next++;
    if (is_pointer(scalar)) {
        slots->pointers[slot] = read_pointer(scalar);
    } else if (scalar == LETTER_DOUBLE) {
        grader_input_read(&slots->reals[slot], sizeof(double));
    } else {
        /* The low bytes come first, and the shim's cast to the parameter's type restores the sign. */
        slots->integers[slot] = 0;
        grader_input_read(&slots->integers[slot], item_size(scalar));
    }
}

static void read_argument(WireType shape, Slots *slots) {
    if (shape.scalar == LETTER_CYCLE) {
        grader_read_cycle();
        return;
    }
    if (shape.arrays == 0) {
        read_scalar(shape.scalar, slots);
        return;
    }
    size_t count = grader_input_count();
    size_t first = slots->next;
    slots->next += (size_t)shape.arrays + 1;
    slots->integers[first + 1] = (long long)count;
    if (shape.arrays == 1) {
        slots->pointers[first] = read_array(shape.scalar, count);
        return;
    }
    void **rows = slots->pointers[first] = grader_new_input(count * sizeof *rows);
    int *widths = slots->pointers[first + 2] = grader_new_input(count * sizeof *widths);
    for (size_t row = 0; row < count; row++) {
        size_t width = grader_input_count();
        widths[row] = (int)width;
        rows[row] = read_array(shape.scalar, width);
    }
}

void grader_complain(Complaint complaint) {
    unsigned char code = (unsigned char)complaint;
    fflush(NULL);
    grader_answer_clear();
    grader_answer_append(&code, sizeof code);
    grader_answer_send(RECORD_COMPLAINT);
    _exit(0);
}

/* The kernel maps nothing else within 128 MiB below the top of the stack. */
enum { STACK_BELOW_BYTES = 64 << 20, STACK_ABOVE_BYTES = 4096 };

static const int *result_count; /* the one live thing on the stack that a result can point to */

bool grader_is_dangling_local(const void *pointer) {
    uintptr_t lowest = (uintptr_t)__builtin_frame_address(0) - STACK_BELOW_BYTES;
    return (uintptr_t)pointer - lowest < STACK_BELOW_BYTES + STACK_ABOVE_BYTES && pointer != result_count;
}

static void write_count(const void *items, int count) {
    if (count < 0)
        grader_complain(COMPLAINT_NEGATIVE_SIZE);
    if (count > 0 && !items)
        grader_complain(COMPLAINT_NULL_ARRAY);
    if (count > 0 && grader_is_dangling_local(items))
        grader_complain(COMPLAINT_LOCAL_ARRAY);
    grader_answer_append(&count, sizeof count);
}

static void write_string(const char *text, bool nullable) {
    if (!text && !nullable)
        grader_complain(COMPLAINT_NULL_STRING);
    if (grader_is_dangling_local(text))
        grader_complain(COMPLAINT_LOCAL_ARRAY);
    size_t length = text ? strlen(text) : 0;
    write_count(text, (int)length);
    grader_answer_append(text, length);
}

static void write_pointer(WireType shape, const void *pointer) {
    if (shape.scalar == LETTER_LIST)
        grader_write_list(pointer);
    else if (shape.scalar == LETTER_TREE)
        grader_write_tree(pointer);
    else
        write_string(pointer, shape.nullable);
}

static void write_array(WireType shape, const void *items, int count) {
    write_count(items, count);
    if (is_pointer(shape.scalar)) {
        for (int i = 0; i < count; i++) {
            const void *pointer;
            memcpy(&pointer, (const void *const *)items + i, sizeof pointer);
            write_pointer(shape, pointer);
        }
    } else if (shape.scalar == LETTER_BOOL) {
        for (int i = 0; i < count; i++) {
            unsigned char byte;
            memcpy(&byte, (const char *)items + i, sizeof byte);
            grader_answer_append(&(bool){byte != 0}, 1);
        }
    } else {
        grader_answer_append(items, (size_t)count * item_size(shape.scalar));
    }
}

/* Reading through memcpy, here and above, lets the sanitizers check what the function returned. */
static void write_matrix(WireType shape, void *const *rows, int count, const int *widths) {
    write_count(rows, count);
    if (count > 0 && !widths)
        grader_complain(COMPLAINT_NO_COLUMN_SIZES);
    if (count > 0 && grader_is_dangling_local(widths))
        grader_complain(COMPLAINT_LOCAL_ARRAY);
    for (int i = 0; i < count; i++) {
        const void *row;
        int width;
        memcpy(&row, &rows[i], sizeof row);
        memcpy(&width, &widths[i], sizeof width);
        write_array(shape, row, width);
    }
}

static void write_scalar(WireType shape, const Slots *slots) {
    if (is_pointer(shape.scalar))
        write_pointer(shape, slots->pointers[0]);
    else if (shape.scalar == LETTER_DOUBLE)
        grader_answer_append(&slots->reals[0], sizeof(double));
    else
        grader_answer_append(&slots->integers[0], item_size(shape.scalar));
}

static void call_with_output(WireType result, Slots *slots) {
    size_t size = (size_t)*SUBMISSION->output_length * item_size(result.scalar);
    void *output = slots->pointers[slots->next] = memset(grader_new_input(size), 0, size);
    SUBMISSION->call(slots->integers, slots->reals, slots->pointers);
    write_array(result, output, *SUBMISSION->output_length);
}

const void *grader_result_pointers[RESULT_POINTERS];

static void call_with_result(WireType result, Slots *slots) {
    int count = 0; /* solutions count up from it */
    int *widths = NULL;
    result_count = slots->pointers[slots->next] = &count;
    slots->pointers[slots->next + 1] = &widths;
    slots->pointers[0] = NULL;
    const ShimTypes *types = SUBMISSION->types;
    grader_watch_nodes(result.scalar == LETTER_LIST   ? &types->list
                       : result.scalar == LETTER_TREE ? &types->tree
                                                      : NULL);
    SUBMISSION->call(slots->integers, slots->reals, slots->pointers);
    grader_result_pointers[0] = slots->pointers[0];
    grader_result_pointers[1] = widths;
    if (result.is_shortened && (count < 0 || count > slots->integers[0]))
        grader_complain(COMPLAINT_LENGTH_OUTSIDE);
    if (result.arrays == 0)
        write_scalar(result, slots);
    else if (result.arrays == 1)
        write_array(result, slots->pointers[0], count);
    else
        write_matrix(result, slots->pointers[0], count, widths);
    grader_watch_nodes(NULL);
}

void grader_call_function(void) {
    const char *letters = SUBMISSION->types->letters, *methods = strchrnul(letters, LETTER_METHOD);
    size_t type_count = strlen(letters) / LETTERS_PER_TYPE;
    long long integers[type_count * SLOTS_PER_TYPE];
    double reals[type_count * SLOTS_PER_TYPE];
    void *pointers[type_count * SLOTS_PER_TYPE];
    Slots slots = {.integers = integers, .reals = reals, .pointers = pointers, .next = 1};
    for (const char *at = letters + LETTERS_PER_TYPE; at < methods; at += LETTERS_PER_TYPE)
        read_argument(shape_at(at), &slots);
    if (*methods)
        grader_call_methods(methods, &slots);
    else if (*SUBMISSION->output_length > 0)
        call_with_output(shape_at(letters), &slots);
    else
        call_with_result(shape_at(letters), &slots);
}
