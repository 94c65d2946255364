#include "value/type.h"

#include "base/text.h"

#include <string.h>

enum { MAX_RANK = 2 };

/* In the order of Scalar, then the string. */
static const char *const BASE_NAMES[] = {"int", "long long", "bool", "double", "char", "string"};
enum { STRING_NAME = COUNT_OF(BASE_NAMES) - 1 };

const char *scalar_c_name(Scalar scalar) { return BASE_NAMES[scalar]; }

bool type_is_text(Type type) { return type.is_string && type.depth == 1; }

int type_rank(Type type) { return type.depth - type.is_string; }

Type type_item(Type list) { return (Type){list.scalar, list.depth - 1, list.is_string && list.depth > 1}; }

bool type_parse(const char *name, Type *type, Error *error) {
    SCOPED_ARENA scratch = {0};
    char *base = arena_strdup(&scratch, name);
    int rank = 0;
    for (size_t size = strlen(base); size >= 2 && strcmp(base + size - 2, "[]") == 0; size -= 2, rank++)
        base[size - 2] = '\0';
    const char *shown = text_printable_name(name, &scratch);
    if (rank > MAX_RANK)
        return fail_input(error, "the type \"%s\" nests too deeply; a matrix, such as int[][], is the most", shown);
    for (size_t i = 0; i < COUNT_OF(BASE_NAMES); i++) {
        if (strcmp(base, BASE_NAMES[i]) == 0) {
            *type = i == STRING_NAME ? (Type){SCALAR_CHAR, rank + 1, true} : (Type){(Scalar)i, rank, false};
            return true;
        }
    }
    return fail_input(error,
                      "no type \"%s\"; the types are int, long long, bool, double, char and string, "
                      "followed by [] for an array or [][] for a matrix",
                      shown);
}

void type_print_c(Type type, Buffer *out) {
    buffer_printf(out, "%s ", scalar_c_name(type.scalar));
    for (int i = 0; i < type.depth; i++)
        buffer_putc(out, '*');
}

static void print_parameter(const Parameter *parameter, Buffer *out) {
    type_print_c(parameter->type, out);
    buffer_puts(out, parameter->name);
    int rank = type_rank(parameter->type);
    if (rank > 0 && parameter->size_name)
        buffer_printf(out, ", int %s", parameter->size_name);
    else if (rank > 0)
        buffer_printf(out, ", int %sSize", parameter->name);
    if (rank > 1)
        buffer_printf(out, ", int *%sColSize", parameter->name);
}

void signature_print(const Signature *signature, Buffer *out) {
    const Result *result = &signature->result;
    if (result->output_name || result->in_place)
        buffer_puts(out, "void ");
    else
        type_print_c(result->type, out);
    buffer_printf(out, "%s(", signature->function);
    for (size_t i = 0; i < signature->parameter_count; i++) {
        buffer_puts(out, i > 0 ? ", " : "");
        print_parameter(&signature->parameters[i], out);
    }
    if (result->output_name)
        buffer_printf(out, ", %s %s[%d]", scalar_c_name(result->type.scalar), result->output_name,
                      result->output_length);
    else if (type_rank(result->type) > 0 && !result->in_place)
        buffer_puts(out,
                    type_rank(result->type) > 1 ? ", int *returnSize, int **returnColumnSizes" : ", int *returnSize");
    buffer_putc(out, ')');
}
