/* The C library as a counted submission sees it: work that hides in a call is counted by the bytes it covers, and
 * memory that receives the input is left out. */
#include "runtime/counted.h"

#include <malloc.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void count_use(Use use, const void *start, size_t size) {
    grader_count_bulk(size);
    grader_footprint_add(use, start, size);
}

/* How far a search from `start` went, if it may go `size` bytes. */
static size_t searched(const void *start, const void *found, size_t size) {
    return found ? (size_t)((const char *)found - (const char *)start) + 1 : size;
}

void *grader_counted_memset(void *to, int byte, size_t size) {
    grader_count_fill(size);
    grader_footprint_add(USE_WRITE, to, size);
    return grader_memset(to, byte, size);
}

void *grader_counted_memmove(void *to, const void *from, size_t size) {
    count_use(USE_READ, from, size);
    count_use(USE_WRITE, to, size);
    return memmove(to, from, size);
}

static int compare(const char *left, const char *right, size_t size, bool stops_at_nul) {
    size_t at = 0;
    while (at < size && left[at] == right[at] && !(stops_at_nul && left[at] == '\0'))
        at++;
    count_use(USE_READ, left, at);
    count_use(USE_READ, right, at);
    return at == size ? 0 : (unsigned char)left[at] - (unsigned char)right[at];
}

int grader_counted_memcmp(const void *left, const void *right, size_t size) {
    return compare(left, right, size, false);
}

int grader_counted_strncmp(const char *left, const char *right, size_t size) {
    return compare(left, right, size, true);
}

int grader_counted_strcmp(const char *left, const char *right) { return compare(left, right, SIZE_MAX, true); }

size_t grader_counted_strlen(const char *text) {
    size_t length = strlen(text);
    count_use(USE_READ, text, length);
    return length;
}

char *grader_counted_strcpy(char *to, const char *from) { return grader_counted_memmove(to, from, strlen(from) + 1); }

char *grader_counted_strncpy(char *to, const char *from, size_t size) {
    count_use(USE_WRITE, to, size);
    return strncpy(to, from, size);
}

char *grader_counted_strcat(char *to, const char *from) {
    grader_counted_strcpy(to + grader_counted_strlen(to), from);
    return to;
}

char *grader_counted_strncat(char *to, const char *from, size_t size) {
    count_use(USE_WRITE, to + grader_counted_strlen(to), strnlen(from, size));
    return strncat(to, from, size);
}

char *grader_counted_strdup(const char *text) {
    char *copy = grader_malloc(strlen(text) + 1);
    return copy ? grader_counted_strcpy(copy, text) : NULL;
}

void *grader_counted_memchr(const void *start, int byte, size_t size) {
    void *found = memchr(start, byte, size);
    count_use(USE_READ, start, searched(start, found, size));
    return found;
}

char *grader_counted_strchr(const char *text, int byte) {
    char *found = strchr(text, byte);
    count_use(USE_READ, text, searched(text, found, strlen(text)));
    return found;
}

char *grader_counted_strrchr(const char *text, int byte) {
    count_use(USE_READ, text, strlen(text));
    return strrchr(text, byte);
}

char *grader_counted_strstr(const char *text, const char *part) {
    char *found = strstr(text, part);
    count_use(USE_READ, text, searched(text, found, strlen(text)) + (found ? strlen(part) : 0));
    return found;
}

void grader_counted_qsort(void *items, size_t count, size_t size, int (*order)(const void *, const void *)) {
    for (size_t run = 1; run < count; run *= 2)
        grader_count_bulk(count * size);
    qsort(items, count, size, order);
}

void *grader_counted_calloc(size_t count, size_t size) {
    void *block = grader_calloc(count, size);
    if (block)
        grader_count_fill(count * size);
    return block;
}

/* Whether a block moves is the allocator's luck, so it is counted as new either way. */
void *grader_counted_realloc(void *block, size_t size) {
    grader_footprint_release(block, malloc_usable_size(block));
    return grader_realloc(block, size);
}

void grader_counted_free(void *block) {
    grader_footprint_release(block, malloc_usable_size(block));
    grader_free(block);
}

/* The size of what a conversion such as "lld" stored at `target`. */
static size_t stored_size(const char *modifiers, char conversion, const void *target) {
    bool is_long = *modifiers && strchr("lLjzt", *modifiers);
    if (conversion == 's' || conversion == '[')
        return strlen(target) + 1;
    if (conversion == 'c')
        return 1;
    if (*modifiers == 'h')
        return modifiers[1] == 'h' ? sizeof(char) : sizeof(short);
    return is_long ? sizeof(long long) : sizeof(int);
}

static int scan(FILE *stream, const char *format, va_list arguments) {
    va_list targets;
    va_copy(targets, arguments);
    int stored = vfscanf(stream, format, arguments);
    const char *at = format;
    for (int left = stored; left > 0 && (at = strchr(at, '%'));) {
        if (at[1] == '%' || at[1] == '*') {
            at += 2;
            continue;
        }
        const char *modifiers = at + 1 + strspn(at + 1, "0123456789");
        at = modifiers + strspn(modifiers, "hlLjzt");
        const void *target = va_arg(targets, void *);
        grader_footprint_exempt(target, stored_size(modifiers, *at, target));
        left--;
    }
    va_end(targets);
    return stored;
}

int grader_counted_scanf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int stored = scan(stdin, format, arguments);
    va_end(arguments);
    return stored;
}

int grader_counted_fscanf(FILE *stream, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int stored = scan(stream, format, arguments);
    va_end(arguments);
    return stored;
}

size_t grader_counted_fread(void *into, size_t size, size_t count, FILE *stream) {
    size_t got = fread(into, size, count, stream);
    grader_footprint_exempt(into, got * size);
    return got;
}

char *grader_counted_fgets(char *into, int size, FILE *stream) {
    char *line = fgets(into, size, stream);
    if (line)
        grader_footprint_exempt(line, strlen(line) + 1);
    return line;
}
