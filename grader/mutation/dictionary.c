#include "mutation/dictionary.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { MOST_NUMBERS = 48, MOST_WORDS = 32, LONGEST_WORD = 64, LARGEST_OBVIOUS = 3, LARGEST_TABLE = 20000 };

/* As the size of an array for that many items is. */
static bool is_a_little_above(double number, double bound) { return number >= bound && number <= 1.05 * bound + 10; }

static bool is_about_bounds(const Parameter *bounds, double number, double *reach) {
    double count = 1;
    bool is_about = bounds->type.scalar == SCALAR_CHAR && number < INT8_MAX && strchr(bounds->alphabet, (int)number);
    for (int depth = 0; depth < type_depth(bounds->type); depth++) {
        count *= (double)bounds->lengths[depth].max;
        is_about |= is_a_little_above(number, (double)bounds->lengths[depth].max) || is_a_little_above(number, count);
    }
    Range values = bounds->values;
    bool is_whole = bounds->type.scalar != SCALAR_CHAR && bounds->type.scalar != SCALAR_DOUBLE;
    double largest = is_whole ? fmax(-(double)values.min, (double)values.max)
                              : fmax(INT8_MAX, fmax(-bounds->real_min, bounds->real_max));
    *reach = fmax(*reach, count * fmax(largest, count));
    return is_about || number == largest || (largest <= LARGEST_TABLE && is_a_little_above(number, largest));
}

static bool is_about_any(const Parameter *parameters, size_t count, double number, double *reach) {
    bool is_about = false;
    for (const Parameter *bounds = parameters; bounds < parameters + count; bounds++) {
        const Design *design = bounds->type.kind == TYPE_CALLS ? bounds->type.design : NULL;
        is_about |= is_about_bounds(bounds, number, reach);
        for (size_t i = 0; design && i < design->method_count; i++)
            is_about |= is_about_any(design->methods[i].parameters, design->methods[i].parameter_count, number, reach);
    }
    return is_about;
}

bool number_is_ordinary(const Signature *signature, int64_t number) {
    double magnitude = fabs((double)number), reach = 0;
    return magnitude <= LARGEST_OBVIOUS ||
           is_about_any(signature->parameters, signature->parameter_count, magnitude, &reach) || magnitude > reach;
}

void dictionary_add(Dictionary *dictionary, const Signature *signature, int64_t number, Arena *arena) {
    if (dictionary->number_count == MOST_NUMBERS || number_is_ordinary(signature, number))
        return;
    for (size_t i = 0; i < dictionary->number_count; i++)
        if (dictionary->numbers[i] == number)
            return;
    *ARENA_PUSH(arena, dictionary->numbers, dictionary->number_count) = number;
}

bool is_bit_count(const Scanner *scanner) {
    bool is_field_width = token_is(scanner->previous, ":") && token_is_among(scanner->next, "; ,");
    int64_t number = token_number(scanner->token);
    return (is_field_width || token_is_among(scanner->previous, "<< >>")) && number > 0 && number < 63;
}

void dictionary_read(Dictionary *dictionary, const Signature *signature, Bytes text, Arena *arena) {
    for (Scanner scanner = scan_start(text); scan_next(&scanner);) {
        Bytes token = scanner.token.text;
        int64_t number = token_number(scanner.token);
        if (number >= 0) {
            if (!token_is(scanner.previous, "<<"))
                dictionary_add(dictionary, signature, number, arena);
            if (is_bit_count(&scanner))
                dictionary_add(dictionary, signature, INT64_C(1) << number, arena);
        } else if (token_is_among(scanner.token, "short int16_t uint16_t")) {
            dictionary_add(dictionary, signature, INT16_MAX + 1, arena);
            dictionary_add(dictionary, signature, UINT16_MAX + 1, arena);
        } else if (token_is_among(scanner.token, "int8_t uint8_t") ||
                   (token_is(scanner.token, "char") && token_is_among(scanner.previous, "signed unsigned"))) {
            dictionary_add(dictionary, signature, UINT8_MAX + 1, arena);
        } else if (token_is(scanner.token, "float")) {
            dictionary_add(dictionary, signature, INT64_C(1) << FLT_MANT_DIG, arena);
        } else if (token_is(scanner.token, "uint32_t") ||
                   (token_is(scanner.token, "unsigned") && !token_is_among(scanner.next, "char short long"))) {
            dictionary_add(dictionary, signature, (int64_t)UINT32_MAX + 1, arena);
        } else if (*token.data == '"' && token.size > 2 && token.size <= LONGEST_WORD &&
                   dictionary->word_count < MOST_WORDS) {
            *ARENA_PUSH(arena, dictionary->words, dictionary->word_count) = (Bytes){token.data + 1, token.size - 2};
        }
    }
}
