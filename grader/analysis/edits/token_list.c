#include "analysis/edits/token_list.h"

#include <ctype.h>
#include <string.h>

static bool starts_number(Bytes text) {
    return isdigit((unsigned char)text.data[0]) ||
           (text.size > 1 && text.data[0] == '.' && isdigit((unsigned char)text.data[1]));
}

static bool continues_number(Bytes number, Bytes next) {
    if (number.data + number.size != next.data)
        return false;
    char last = number.data[number.size - 1];
    if (isdigit((unsigned char)*next.data))
        return (number.size == 1 && last == '.') || (starts_number(number) && strchr("+-", last));
    return starts_number(number) && tolower(last) == 'e' && next.size == 1 && strchr("+-", *next.data);
}

static void match_brackets(TokenList *list, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    size_t *open = ARENA_NEW(&scratch, size_t, list->count + 1), depth = 0;
    list->partners = ARENA_NEW(arena, size_t, list->count + 1);
    for (size_t i = 0; i <= list->count; i++) {
        list->partners[i] = i;
        if (is_at(list, i, "( [ {")) {
            open[depth++] = i;
        } else if (depth > 0 && is_at(list, i, ") ] }")) {
            list->partners[i] = open[--depth];
            list->partners[open[depth]] = i;
        }
    }
}

TokenList token_list_read(Bytes text, Arena *arena) {
    TokenList list = {0};
    Scanner scanner = scan_start(text);
    while (scan_next(&scanner)) {
        Token *last = list.count > 0 ? &list.tokens[list.count - 1] : NULL;
        if (scanner.token.in_directive)
            continue;
        if (last && continues_number(last->text, scanner.token.text)) {
            last->text.size += scanner.token.text.size;
            last->kind = TOKEN_WORD;
        } else {
            *ARENA_PUSH(arena, list.tokens, list.count) = scanner.token;
        }
    }
    *ARENA_PUSH(arena, list.tokens, list.count) = scanner.token;
    list.count--;
    match_brackets(&list, arena);
    return list;
}

bool is_at(const TokenList *list, size_t index, const char *words) {
    return index < list->count && token_is_among(list->tokens[index], words);
}

bool is_number(const TokenList *list, size_t index) {
    return index < list->count && list->tokens[index].kind == TOKEN_WORD && starts_number(list->tokens[index].text);
}

bool is_name(const TokenList *list, size_t index) {
    return index < list->count && list->tokens[index].kind == TOKEN_WORD && !is_number(list, index);
}

Bytes token_span(const TokenList *list, size_t first, size_t end) {
    const char *start = list->tokens[first].text.data;
    if (end <= first)
        return (Bytes){start, 0};
    Bytes last = list->tokens[end - 1].text;
    return (Bytes){start, (size_t)(last.data + last.size - start)};
}

size_t token_skip(const TokenList *list, size_t index) {
    return (index < list->count && list->partners[index] > index ? list->partners[index] : index) + 1;
}

size_t token_find(const TokenList *list, size_t first, size_t end, const char *words) {
    while (first < end && !is_at(list, first, words))
        first = token_skip(list, first);
    return first < end ? first : end;
}
