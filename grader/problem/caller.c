#include "problem/caller.h"

#include "problem/c_writer.h"
#include "value/c_types.h"
#include "value/calls.h"
#include "value/scalar.h"
#include "value/tree.h"

#include <inttypes.h>
#include <string.h>

enum { ITEMS_ON_A_LINE = 16 };

/* The source may have given any of these words a meaning of its own, and a header could clash with it. */
static const char START[] = "\n#undef int\n#undef long\n#undef char\n#undef double\n#undef main\n"
                            "#undef bool\n#define bool _Bool\n"
                            "#undef NULL\n#define NULL ((void *)0)\n"
                            "#undef printf\n#define printf __builtin_printf\n"
                            "#undef malloc\n#define malloc __builtin_malloc\n"
                            "#undef realloc\n#define realloc __builtin_realloc\n"
                            "#undef free\n#define free __builtin_free\n";

static const char COPIER[] = "\nstatic void *debug_copy(const void *items, unsigned long size) {\n"
                             "    return __builtin_memcpy(malloc(size), items, size);\n"
                             "}\n";

static const char LIST_MAKER[] = "\nstatic struct ListNode *debug_list(const int *values, int count) {\n"
                                 "    struct ListNode *head = NULL;\n"
                                 "    while (count-- > 0) {\n"
                                 "        struct ListNode *node = malloc(sizeof *node);\n"
                                 "        *node = (struct ListNode){.val = values[count], .next = head};\n"
                                 "        head = node;\n"
                                 "    }\n"
                                 "    return head;\n"
                                 "}\n";

static const char TREE_MAKER[] =
    "\n#undef null\n#define null (1LL << 32)\n"
    "static struct TreeNode *debug_tree(const long long *levels, int count) {\n"
    "    struct TreeNode *root = NULL, ***places = malloc((2 * count + 1) * sizeof *places);\n"
    "    places[0] = &root;\n"
    "    for (int i = 0, known = 1; i < count; i++) {\n"
    "        if (levels[i] == null)\n"
    "            continue;\n"
    "        struct TreeNode *node = *places[i] = malloc(sizeof *node);\n"
    "        *node = (struct TreeNode){.val = (int)levels[i]};\n"
    "        places[known++] = &node->left;\n"
    "        places[known++] = &node->right;\n"
    "    }\n"
    "    free(places);\n"
    "    return root;\n"
    "}\n";

/* A question mark could start a trigraph. */
static void write_letter(char letter, Buffer *out) {
    buffer_printf(out, "%s%c", strchr("\"'\\?", letter) ? "\\" : "", letter);
}

static void write_scalar(Scalar scalar, Value value, Buffer *out) {
    if (scalar == SCALAR_CHAR) {
        buffer_putc(out, '\'');
        write_letter((char)value.integer, out);
        buffer_putc(out, '\'');
    } else if (scalar == SCALAR_LONG && value.integer == INT64_MIN) {
        buffer_printf(out, "%" PRId64 " - 1", value.integer + 1);
    } else {
        scalar_write(scalar == SCALAR_BOOL ? SCALAR_INT : scalar, value, out);
    }
}

static void write_expression(CWriter *writer, Type type, Value value, Buffer *out);

static void write_items(CWriter *writer, Type type, Value sequence, Buffer *out) {
    for (size_t i = 0; i < sequence.count; i++) {
        bool starts_line = i > 0 && (type_depth(type) > 1 || i % ITEMS_ON_A_LINE == 0);
        buffer_printf(out, "%s%s", i > 0 ? "," : "", starts_line ? "\n        " : i > 0 ? " " : "");
        if (type.kind == TYPE_TREE && sequence.items[i].level == NO_NODE)
            buffer_puts(out, "null");
        else
            write_expression(writer, type_item(type), sequence.items[i], out);
    }
}

static void write_expression(CWriter *writer, Type type, Value value, Buffer *out) {
    if (!type_is_sequence(type)) {
        write_scalar(type.scalar, value, out);
    } else if (type_is_text(type)) {
        buffer_puts(out, "debug_copy(\"");
        for (size_t i = 0; i < value.count; i++)
            write_letter((char)value.items[i].integer, out);
        buffer_printf(out, "\", %zu)", value.count + 1);
    } else if (value.count == 0) {
        buffer_puts(out, type.kind == TYPE_ARRAY ? "malloc(0)" : "NULL");
    } else if (type.kind == TYPE_ARRAY) {
        const char *item = c_type(writer, type_item(type));
        int length = (int)strlen(item) - (type_depth(type) == 1);
        buffer_printf(out, "debug_copy((%.*s[]){", length, item);
        write_items(writer, type, value, out);
        buffer_printf(out, "}, %zu * sizeof(%.*s))", value.count, length, item);
    } else {
        Value typed = type.kind == TYPE_TREE ? tree_to_levels(value, writer->arena) : value;
        buffer_puts(out, type.kind == TYPE_TREE ? "debug_tree((long long[]){" : "debug_list((int[]){");
        write_items(writer, type, typed, out);
        buffer_printf(out, "}, %zu)", typed.count);
    }
}

static void write_variable(CWriter *writer, Type type, const char *name, Value value) {
    SCOPED_BUFFER expression = {0};
    write_expression(writer, type, value, &expression);
    c_line(writer, "%s%s = %s;", c_type(writer, type), name, expression.data);
}

static void write_argument(CWriter *writer, const Parameter *parameter, Value value) {
    write_variable(writer, parameter->type, parameter->name, value);
    if (type_rank(parameter->type) > 0)
        c_line(writer, "int %s = %zu;", parameter->size_name, value.count);
    if (type_rank(parameter->type) < 2)
        return;
    Value widths = {.items = ARENA_NEW(writer->arena, Value, value.count), .count = value.count};
    for (size_t i = 0; i < value.count; i++)
        widths.items[i].integer = (int64_t)value.items[i].count;
    write_variable(writer, (Type)ARRAY_OF(TYPE_SCALAR, SCALAR_INT),
                   arena_printf(writer->arena, "%sColSize", parameter->name), widths);
}

static void write_calls(CWriter *writer, const Design *design, Value calls) {
    for (size_t i = 0; i < calls.count; i++) {
        const Method *method = call_method(design, calls.items[i]);
        SCOPED_BUFFER arguments = {0};
        for (size_t j = 0; j < method->parameter_count; j++) {
            buffer_puts(&arguments, ", ");
            write_expression(writer, method->parameters[j].type, calls.items[i].items[j + 1], &arguments);
        }
        c_write_method_call(writer, method, buffer_view(&arguments).data);
    }
    c_line(writer, "%s(%s);", design->destructor, c_fresh(writer, "obj"));
}

void caller_write(const Signature *signature, const char *function, const Value *arguments, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    CWriter writer = {.signature = signature, .wraps_source = true, .arena = &scratch};
    size_t count = signature_passed_count(signature);
    c_write_printers(&writer);
    c_line(&writer, "\nint main(void) {");
    for (size_t i = 0; i < count; i++)
        write_argument(&writer, &signature->parameters[i], arguments[i]);
    c_write_cycles(&writer);
    c_write_call(&writer, function);
    if (signature_design(signature))
        write_calls(&writer, signature_design(signature), arguments[count]);
    c_line(&writer, "return 0;");
    c_line(&writer, "}");
    const char *text = buffer_finish(&writer.text, &scratch).data;
    buffer_printf(out, "%s%s%s%s%s", START, strstr(text, "debug_copy(") ? COPIER : "",
                  strstr(text, "debug_list(") ? LIST_MAKER : "", strstr(text, "debug_tree(") ? TREE_MAKER : "", text);
}
