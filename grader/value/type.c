#include "value/type.h"

#include "base/text.h"

#include <string.h>

enum { MAX_RANK = 2 };

#define BASE(name, kind, scalar)                                                                                       \
    { name, ARRAY_OF(kind, scalar) }

/* The scalars come first, in their order. */
static const struct {
    const char *name;
    Type array;
} BASES[] = {
    BASE("int", TYPE_SCALAR, SCALAR_INT),
    BASE("long long", TYPE_SCALAR, SCALAR_LONG),
    BASE("bool", TYPE_SCALAR, SCALAR_BOOL),
    BASE("double", TYPE_SCALAR, SCALAR_DOUBLE),
    BASE("char", TYPE_SCALAR, SCALAR_CHAR),
    BASE("unsigned", TYPE_SCALAR, SCALAR_UNSIGNED),
    BASE("unsigned long long", TYPE_SCALAR, SCALAR_UNSIGNED_LONG),
    BASE("string", TYPE_STRING, SCALAR_CHAR),
    BASE("list", TYPE_LIST, SCALAR_INT),
    BASE("tree", TYPE_TREE, SCALAR_INT),
};

static const struct {
    size_t bytes;
    Range range;
} SCALARS[SCALAR_COUNT] = {
    [SCALAR_INT] = {4, {INT32_MIN, INT32_MAX}},
    [SCALAR_LONG] = {8, {INT64_MIN, INT64_MAX}},
    [SCALAR_BOOL] = {1, {0, 1}},
    [SCALAR_DOUBLE] = {8, {0, 0}},
    [SCALAR_CHAR] = {1, {0, 0}},
    [SCALAR_UNSIGNED] = {4, {0, UINT32_MAX}},
    [SCALAR_UNSIGNED_LONG] = {8, {0, INT64_MAX}},
};

bool scalar_is_integer(Scalar scalar) { return SCALARS[scalar].range.max > 1; }

const char *scalar_c_name(Scalar scalar) { return BASES[scalar].name; }

size_t scalar_bytes(Scalar scalar) { return SCALARS[scalar].bytes; }

Range scalar_range(Scalar scalar) { return SCALARS[scalar].range; }

bool type_is_sequence(Type type) { return type.kind >= TYPE_STRING && type.kind <= TYPE_REPLIES; }

bool type_is_text(Type type) { return type.kind == TYPE_STRING; }

bool type_holds_text(Type type) { return type_is_text(type_base(type)); }

Type type_item(Type sequence) {
    static const TypeKind ITEMS[TYPE_KIND_COUNT] = {
        [TYPE_TREE] = TYPE_NODE, [TYPE_CALLS] = TYPE_CALL, [TYPE_REPLIES] = TYPE_REPLY};
    if (sequence.kind == TYPE_ARRAY)
        return *sequence.item;
    sequence.kind = ITEMS[sequence.kind];
    return sequence;
}

Type type_base(Type type) { return type.kind == TYPE_ARRAY ? type_base(*type.item) : type; }

int type_rank(Type type) { return type.kind == TYPE_ARRAY ? 1 + type_rank(*type.item) : 0; }

int type_depth(Type type) { return type_rank(type) + type_is_sequence(type_base(type)); }

bool type_parse(const char *name, Type *type, Error *error) {
    SCOPED_ARENA scratch = {0};
    char *base = arena_strdup(&scratch, name);
    int rank = 0;
    for (size_t size = strlen(base); size >= 2 && strcmp(base + size - 2, "[]") == 0; size -= 2, rank++)
        base[size - 2] = '\0';
    const char *shown = text_printable_name(name, &scratch);
    if (rank > MAX_RANK)
        return fail_input(error, "the type \"%s\" nests too deeply; a matrix, such as int[][], is the most", shown);
    for (size_t i = 0; i < COUNT_OF(BASES); i++) {
        const Type *array = &BASES[i].array;
        if (strcmp(base, BASES[i].name) != 0)
            continue;
        if (rank == MAX_RANK && (array->item->kind == TYPE_LIST || array->item->kind == TYPE_TREE))
            return fail_input(error, "the type \"%s\" nests too deeply; %s[] is the most", shown, base);
        *type = rank == 0 ? *array->item : rank == 1 ? *array : (Type){TYPE_ARRAY, array->scalar, {array}};
        return true;
    }
    return fail_input(error,
                      "no type \"%s\"; the types are int, long long, bool, double, char, string, unsigned, "
                      "unsigned long long, list and tree, followed by [] for an array or [][] for a matrix",
                      shown);
}

void type_print(Type type, Buffer *out) {
    Type base = type_base(type);
    buffer_puts(out, base.kind == TYPE_CALLS ? "calls" : base.kind == TYPE_REPLIES ? "replies" : "");
    for (size_t i = 0; i < COUNT_OF(BASES); i++)
        if (BASES[i].array.item->kind == base.kind && BASES[i].array.scalar == base.scalar)
            buffer_puts(out, BASES[i].name);
    for (int rank = type_rank(type); rank > 0; rank--)
        buffer_puts(out, "[]");
}

const Design *signature_design(const Signature *signature) {
    return signature->result.type.kind == TYPE_REPLIES ? signature->result.type.design : NULL;
}

bool signature_uses(const Signature *signature, TypeKind base) {
    bool is_used = type_base(signature->result.type).kind == base;
    for (size_t i = 0; i < signature->parameter_count; i++)
        is_used |= type_base(signature->parameters[i].type).kind == base;
    return is_used;
}

size_t signature_find(const Signature *signature, const char *name) {
    size_t place = 0;
    while (place < signature->parameter_count && strcmp(signature->parameters[place].name, name) != 0)
        place++;
    return place;
}

Signature method_signature(const Method *method) {
    return (Signature){.function = method->function,
                       .parameters = method->parameters,
                       .parameter_count = method->parameter_count,
                       .result.type = type_scalar(method->result)};
}
