#include "mutation/dictionary.h"

#include "toolchain/source/tokenize.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NUMBERS = 48, MOST_WORDS = 32, LONGEST_WORD = 64, LARGEST_OBVIOUS = 3 };

static void add_number(Dictionary *dictionary, int64_t number, Arena *arena) {
    if (dictionary->number_count == MOST_NUMBERS || (number >= -LARGEST_OBVIOUS && number <= LARGEST_OBVIOUS))
        return;
    for (size_t i = 0; i < dictionary->number_count; i++)
        if (dictionary->numbers[i] == number)
            return;
    *ARENA_PUSH(arena, dictionary->numbers, dictionary->number_count) = number;
}

void dictionary_read(Dictionary *dictionary, Bytes text, Arena *arena) {
    for (Scanner scanner = scan_start(text); scan_next(&scanner);) {
        Bytes token = scanner.token.text;
        char digits[LONGEST_WORD + 1] = "";
        if (token.size > LONGEST_WORD)
            continue;
        memcpy(digits, token.data, token.size);
        if (isdigit((unsigned char)*digits)) {
            int64_t number = strtoll(digits, NULL, 0);
            bool is_shift = token_is(scanner.previous, "<<") && number < 63;
            add_number(dictionary, is_shift ? INT64_C(1) << number : number, arena);
        } else if (token_is_among(scanner.token, "short int16_t uint16_t")) {
            add_number(dictionary, INT16_MAX + 1, arena);
            add_number(dictionary, UINT16_MAX + 1, arena);
        } else if (token_is_among(scanner.token, "int8_t uint8_t") ||
                   (token_is(scanner.token, "char") && token_is_among(scanner.previous, "signed unsigned"))) {
            add_number(dictionary, UINT8_MAX + 1, arena);
        } else if (*digits == '"' && token.size > 2 && dictionary->word_count < MOST_WORDS) {
            *ARENA_PUSH(arena, dictionary->words, dictionary->word_count) = (Bytes){token.data + 1, token.size - 2};
        }
    }
}
