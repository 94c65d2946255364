/* The other side of generator.h. Standard input holds lines: `seed N`, `setting NAME VALUE`, `part K N`, and
 * `parameter NAME` with the bounds of its values and of three lengths. Standard output gets a record for each test
 * whose index modulo N is K: its group, its shape and its wire arguments, each after its 4-byte size. */
#include "runtime/generator.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 3, NUMBERS_PER_LINE = 2 + 2 * MAX_DEPTH };

typedef struct NamedNumbers {
    char *name;
    long long numbers[NUMBERS_PER_LINE];
    struct NamedNumbers *next;
} NamedNumbers;

static struct {
    uint64_t random_state;
    NamedNumbers *parameters;
    NamedNumbers *settings;
    uint64_t part;
    uint64_t part_count;
    uint64_t tests_begun;
    bool is_wanted; /* the test being put belongs to this part */
    char *wire;
    size_t wire_size;
    size_t wire_capacity;
} generator = {.part_count = 1};

__attribute__((format(printf, 1, 2))) static _Noreturn void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

static void *allocated(void *memory) {
    if (!memory)
        fail("out of memory");
    return memory;
}

static void add_entry(NamedNumbers **list, char *text) {
    size_t length = strcspn(text, " ");
    NamedNumbers *entry = allocated(malloc(sizeof *entry));
    *entry = (NamedNumbers){.name = allocated(strndup(text, length)), .next = *list};
    text += length;
    for (size_t i = 0; i < NUMBERS_PER_LINE; i++)
        entry->numbers[i] = strtoll(text, &text, 10);
    *list = entry;
}

static void read_request(void) {
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, stdin) > 0) {
        char *rest = line;
        const char *keyword = strsep(&rest, " ");
        if (!rest)
            continue;
        if (strcmp(keyword, "seed") == 0) {
            generator.random_state = strtoull(rest, NULL, 10);
        } else if (strcmp(keyword, "parameter") == 0) {
            add_entry(&generator.parameters, rest);
        } else if (strcmp(keyword, "setting") == 0) {
            add_entry(&generator.settings, rest);
        } else if (strcmp(keyword, "part") == 0) {
            generator.part = strtoull(rest, &rest, 10);
            generator.part_count = strtoull(rest, NULL, 10);
        }
    }
    free(line);
    if (generator.part >= generator.part_count)
        fail("the part asked for does not exist");
}

static const NamedNumbers *find_entry(const NamedNumbers *list, const char *name) {
    while (list && strcmp(list->name, name) != 0)
        list = list->next;
    return list;
}

static long long bound(const char *parameter, int index) {
    const NamedNumbers *entry = find_entry(generator.parameters, parameter);
    if (!entry)
        fail("problem.json has no parameter \"%s\"", parameter);
    return entry->numbers[index];
}

static int length_bound(const char *parameter, int depth, int end) {
    if (depth < 0 || depth >= MAX_DEPTH)
        fail("the depth of a length is from 0 to %d, not %d", MAX_DEPTH - 1, depth);
    return (int)bound(parameter, 2 + 2 * depth + end);
}

long long min_value(const char *parameter) { return bound(parameter, 0); }

long long max_value(const char *parameter) { return bound(parameter, 1); }

int min_length(const char *parameter, int depth) { return length_bound(parameter, depth, 0); }

int max_length(const char *parameter, int depth) { return length_bound(parameter, depth, 1); }

long long setting(const char *name) {
    const NamedNumbers *entry = find_entry(generator.settings, name);
    return entry ? entry->numbers[0] : 0;
}

/* SplitMix64. */
long long random_between(long long low, long long high) {
    if (low > high)
        fail("random_between(%lld, %lld): the range is empty", low, high);
    uint64_t mixed = generator.random_state += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
    mixed ^= mixed >> 31;
    uint64_t span = (uint64_t)high - (uint64_t)low + 1;
    uint64_t drawn = (uint64_t)low + (span == 0 ? mixed : mixed % span);
    return (long long)drawn;
}

static void write_field(const char *data, size_t size) {
    fwrite(&(uint32_t){(uint32_t)size}, sizeof(uint32_t), 1, stdout);
    if (size > 0)
        fwrite(data, 1, size, stdout);
}

static void end_test(void) {
    if (generator.is_wanted)
        write_field(generator.wire, generator.wire_size);
    generator.wire_size = 0;
}

void begin_test(const char *group, const char *shape) {
    end_test();
    generator.is_wanted = generator.tests_begun++ % generator.part_count == generator.part;
    if (generator.is_wanted) {
        write_field(group, strlen(group));
        write_field(shape, shape ? strlen(shape) : 0);
    }
}

static void put(const void *data, size_t size) {
    if (generator.tests_begun == 0)
        fail("a value was put before the first begin_test");
    if (!generator.is_wanted || size == 0)
        return;
    if (generator.wire_size + size > generator.wire_capacity) {
        generator.wire_capacity = 2 * (generator.wire_size + size);
        generator.wire = allocated(realloc(generator.wire, generator.wire_capacity));
    }
    memcpy(generator.wire + generator.wire_size, data, size);
    generator.wire_size += size;
}

void put_int(int value) { put(&value, sizeof value); }

void put_long(long long value) { put(&value, sizeof value); }

void put_bool(int value) { put_char((char)(value != 0)); }

void put_double(double value) { put(&value, sizeof value); }

void put_char(char value) { put(&value, sizeof value); }

void put_count(int count) {
    if (count < 0)
        fail("a list cannot have %d items", count);
    put_int(count);
}

void put_string(const char *text) {
    put_count((int)strlen(text));
    put(text, strlen(text));
}

void put_ints(const int *values, int count) {
    put_count(count);
    put(values, (size_t)count * sizeof *values);
}

void put_longs(const long long *values, int count) {
    put_count(count);
    put(values, (size_t)count * sizeof *values);
}

void put_tree(const int *values, const int *depths, int count) {
    put_count(count);
    for (int i = 0; i < count; i++) {
        if (depths[i] < 0)
            fail("a node cannot have the depth %d", depths[i]);
        put_int(values[i]);
        put_int(depths[i]);
    }
}

void put_call(int method, const long long *arguments, int count) {
    put_count(1 + count);
    put_long(method);
    put(arguments, (size_t)count * sizeof *arguments);
}

/* A generator's shim calls this as its main. */
int __grader_generate(void (*put_tests)(void)) {
    read_request();
    put_tests();
    end_test();
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
