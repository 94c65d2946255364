/* The calls of a design problem, read and made one at a time. Each reply is a word. */
#include "runtime/function.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { REPLY_BYTES = 32 };

static long long read_word(void) {
    long long word;
    grader_input_read(&word, sizeof word);
    return word;
}

static char *read_text(void) {
    size_t length = (size_t)read_word();
    char *text = grader_new_input(length + 1);
    for (size_t i = 0; i < length; i++)
        text[i] = (char)read_word();
    text[length] = '\0';
    return text;
}

/* printf would take longer than most methods do. */
static uint32_t spell_integer(long long integer, bool is_unsigned, char *word) {
    bool is_negative = !is_unsigned && integer < 0;
    unsigned long long magnitude = is_negative ? 0 - (unsigned long long)integer : (unsigned long long)integer;
    uint32_t length = is_negative + 1U;
    for (unsigned long long rest = magnitude / 10; rest > 0; rest /= 10)
        length++;
    word[0] = '-';
    for (uint32_t place = length; place > is_negative; magnitude /= 10)
        word[--place] = (char)('0' + magnitude % 10);
    return length;
}

static void write_reply(char letter, const Slots *slots) {
    typedef struct {
        uint32_t length;
        char word[REPLY_BYTES];
    } Reply;
    Reply reply = {4, "null"};
    long long integer = slots->integers[0];
    if (letter == LETTER_BOOL) {
        reply = integer ? (Reply){4, "true"} : (Reply){5, "false"};
    } else if (letter == LETTER_DOUBLE) {
        if (snprintf(reply.word, sizeof reply.word, "%.15g", slots->reals[0]) > 0 && !strpbrk(reply.word, ".en"))
            strcat(reply.word, ".0"); /* which tells the grader that a tolerance applies */
        reply.length = (uint32_t)strlen(reply.word);
    } else if (letter != LETTER_VOID) {
        reply.length = spell_integer(integer, letter == LETTER_UNSIGNED_LONG, reply.word);
    }
    grader_answer_append(&reply, sizeof reply.length + reply.length);
}

void grader_call_methods(const char *method_letters, Slots *slots) {
    const char *methods[MOST_METHODS];
    long long method_count = 0;
    for (const char *at = method_letters; (at = strchr(at, LETTER_METHOD));)
        methods[method_count++] = ++at;
    slots->integers[0] = CALL_CONSTRUCTOR;
    SUBMISSION->call(slots->integers, slots->reals, slots->pointers);
    size_t count = grader_input_count();
    grader_answer_append(&(uint32_t){(uint32_t)count + 1}, sizeof(uint32_t));
    write_reply(LETTER_VOID, slots);
    for (size_t i = 0; i < count; i++) {
        grader_input_count();
        long long method = read_word();
        if (method < 0 || method >= method_count)
            grader_fail("found an unknown method in its input");
        size_t slot = 1;
        for (const char *at = methods[method] + LETTERS_PER_TYPE; *at && *at != LETTER_METHOD;
             at += LETTERS_PER_TYPE, slot++) {
            if (*at == LETTER_STRING)
                slots->pointers[slot] = read_text();
            else
                slots->integers[slot] = read_word();
        }
        slots->integers[0] = method;
        SUBMISSION->call(slots->integers, slots->reals, slots->pointers);
        write_reply(*methods[method], slots);
    }
    slots->integers[0] = CALL_DESTRUCTOR;
    SUBMISSION->call(slots->integers, slots->reals, slots->pointers);
}
