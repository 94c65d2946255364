/* The operations of each kind of type, and what they are written with. Only for value/. */
#pragma once

#include "base/json.h"
#include "base/random.h"
#include "value/value.h"

/* Over text that ends in a NUL and holds no other. */
typedef struct {
    const char *at;
    Arena *arena;
    Error *error;
} LiteralParser;

typedef struct {
    Bytes rest;
    bool inside_line;
    bool exact_words;  /* see scalar_read */
    bool exact_spaces; /* see Result */
    Arena *arena;
    Error *error;
} StreamReader;

typedef struct {
    size_t least_wire_bytes; /* 0 for a scalar, where it depends */
    bool is_word;            /* in the stdin format, several share a line */
    void (*write_wire)(Type type, Value value, Buffer *out);
    bool (*take_wire)(Type type, Bytes *wire, Arena *arena, Value *value);
    void (*write_literal)(Type type, Value value, Buffer *out);
    bool (*parse_literal)(LiteralParser *parser, Type type, Value *value);
    cJSON *(*to_json)(Type type, Value value);
    bool (*from_json)(Type type, const cJSON *json, Arena *arena, Value *value, Error *error);
    /* From wire bytes, which take far less memory than Values. A word is not followed by a newline. */
    bool (*write_stream)(Type type, Bytes *wire, Buffer *out);
    bool (*read_stream)(StreamReader *reader, Type type, Value *value);
    /* As for qsort; 0 if they differ by no more than `tolerance`. */
    int (*compare)(Type type, Value left, Value right, double tolerance);

    /* These may be NULL. */
    void (*picture)(Type type, Value value, int64_t cycle, Buffer *out);
    void (*mutate)(const Parameter *parameter, Value *value, Random *random, Arena *arena);
} Kind;

extern const Kind SCALAR_KIND, STRING_KIND, ARRAY_KIND, LIST_KIND, TREE_KIND, CALLS_KIND, REPLIES_KIND, NODE_KIND,
    CALL_KIND, REPLY_KIND;

static inline const Kind *kind_of(Type type) {
    static const Kind *const KINDS[TYPE_KIND_COUNT] = {
        [TYPE_SCALAR] = &SCALAR_KIND,   [TYPE_STRING] = &STRING_KIND, [TYPE_ARRAY] = &ARRAY_KIND,
        [TYPE_LIST] = &LIST_KIND,       [TYPE_TREE] = &TREE_KIND,     [TYPE_CALLS] = &CALLS_KIND,
        [TYPE_REPLIES] = &REPLIES_KIND, [TYPE_NODE] = &NODE_KIND,     [TYPE_CALL] = &CALL_KIND,
        [TYPE_REPLY] = &REPLY_KIND,
    };
    return KINDS[type.kind];
}

/* kind_sequence.c: the operations that go item by item. */
void sequence_write_wire(Type type, Value value, Buffer *out);
bool sequence_take_wire(Type type, Bytes *wire, Arena *arena, Value *value);
void sequence_write_literal(Type type, Value value, Buffer *out);
bool sequence_parse_literal(LiteralParser *parser, Type type, Value *value);
cJSON *sequence_to_json(Type type, Value value);
bool sequence_from_json(Type type, const cJSON *json, Arena *arena, Value *value, Error *error);
bool sequence_write_stream(Type type, Bytes *wire, Buffer *out);
bool sequence_read_stream(StreamReader *reader, Type type, Value *value);
int sequence_compare(Type type, Value left, Value right, double tolerance);
/* Up to `closer`, which is a NUL for a sequence without brackets. */
bool sequence_parse_items(LiteralParser *parser, Type type, char closer, Value *value);
/* These two are for when the count is known. */
bool sequence_write_stream_items(Type type, size_t count, Bytes *wire, Buffer *out);
bool sequence_read_stream_items(StreamReader *reader, Type type, size_t count, Value *value);
/* Makes room for `count` items at `place`, in a new block, and gives the first of them. */
Value *sequence_insert(Value *sequence, size_t place, size_t count, Arena *arena);

/* literal.c */
char parser_peek(LiteralParser *parser);
bool parser_accept(LiteralParser *parser, char wanted);
/* Fails with "expected WANTED at ...". */
bool parser_fail_expecting(LiteralParser *parser, const char *wanted);
/* A word, or text in single or double quotes, where a backslash escapes a quote or itself. */
bool parser_take_word(LiteralParser *parser, Bytes *word);

/* stream.c */
bool reader_take_word(StreamReader *reader, Bytes *word);
bool reader_take_count(StreamReader *reader, size_t *count);
Value reader_take_line(StreamReader *reader);
/* Room for `count` items, unless so many cannot follow. */
bool reader_make_items(StreamReader *reader, size_t count, Value *sequence);

/* kind_scalar.c: a text from the wire, on a line of its own. */
bool text_write_stream(Type type, Bytes *wire, Buffer *out);

/* kind_tree.c: the nodes from the top, as they are typed, to a tree. */
bool tree_from_levels(Value levels, Arena *arena, Value *tree, Error *error);

/* kind_calls.c: a call of the method with this name; and the arguments of a call, up to its closing bracket. */
bool call_start(const Design *design, Bytes name, Arena *arena, Value *call, Error *error);
bool call_parse_arguments(LiteralParser *parser, const char *name, const Parameter *parameters, size_t count,
                          Value *arguments);

/* literal_design.c: LeetCode's notation, a list of names and then a list of their arguments. */
bool design_read_literal(const Signature *signature, Bytes text, Arena *arena, Value **arguments, Error *error);
void design_write_literal(const Signature *signature, const Value *arguments, Buffer *out);

/* check.c: the order, distinctness and first item of one innermost sequence. */
bool row_check_constraints(const Parameter *parameter, Value row, Error *error);

/* picture.c */
void list_picture(Type type, Value list, int64_t cycle, Buffer *out);
void tree_picture(Type type, Value tree, int64_t cycle, Buffer *out);

/* mutate.c */
void list_mutate(const Parameter *parameter, Value *list, Random *random, Arena *arena);
void tree_mutate(const Parameter *parameter, Value *tree, Random *random, Arena *arena);
void calls_mutate(const Parameter *parameter, Value *calls, Random *random, Arena *arena);
