/* The calls of a design problem, read and made one at a time. Each reply is a word. */
#include "runtime/function.h"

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

static void write_reply(char letter, const Slots *slots) {
    char word[REPLY_BYTES];
    long long integer = slots->integers[0];
    if (letter == LETTER_VOID || letter == LETTER_BOOL)
        strcpy(word, letter == LETTER_VOID ? "null" : integer ? "true" : "false");
    else if (letter != LETTER_DOUBLE)
        snprintf(word, sizeof word, letter == LETTER_UNSIGNED_LONG ? "%llu" : "%lld", integer);
    else if (snprintf(word, sizeof word, "%.15g", slots->reals[0]) > 0 && !strpbrk(word, ".en"))
        strcat(word, ".0"); /* which tells the grader that a tolerance applies */
    uint32_t length = (uint32_t)strlen(word);
    grader_answer_append(&length, sizeof length);
    grader_answer_append(word, length);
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
