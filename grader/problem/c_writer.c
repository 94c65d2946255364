#include "problem/c_writer.h"

#include "value/c_types.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ENDLESS_NODES = 20000000 };

static const char *const FORMATS[SCALAR_COUNT] = {
    [SCALAR_INT] = "%d",
    [SCALAR_LONG] = "%lld",
    [SCALAR_BOOL] = "%s",
    [SCALAR_DOUBLE] = "%.17g",
    [SCALAR_CHAR] = "%c",
    [SCALAR_UNSIGNED] = "%u",
    [SCALAR_UNSIGNED_LONG] = "%llu",
};

void c_line(CWriter *writer, const char *format, ...) {
    char *statement = NULL;
    va_list arguments;
    va_start(arguments, format);
    int size = vasprintf(&statement, format, arguments);
    va_end(arguments);
    statement = memory_or_exit(size < 0 ? NULL : statement);
    writer->depth -= statement[0] == '}';
    buffer_printf(&writer->text, "%*s%s\n", 4 * writer->depth, "", statement);
    writer->depth += statement[size - 1] == '{';
    free(statement);
}

const char *c_type(CWriter *writer, Type type) {
    Buffer text = {0};
    type_print_c(type, &text);
    return buffer_finish(&text, writer->arena).data;
}

const char *c_fresh(CWriter *writer, const char *name) {
    for (size_t i = 0; i < writer->signature->parameter_count; i++) {
        const Parameter *parameter = &writer->signature->parameters[i];
        if (strcmp(name, parameter->name) == 0 || (parameter->size_name && strcmp(name, parameter->size_name) == 0))
            return c_fresh(writer, arena_printf(writer->arena, "%s_", name));
    }
    return name;
}

static const char *printer_name(const CWriter *writer, Type type) {
    const char *name = type_base(type).kind == TYPE_LIST ? "debug_print_list" : "debug_print_tree";
    return name + (writer->wraps_source ? 0 : strlen("debug_"));
}

static void write_endless_check(CWriter *writer) {
    if (!writer->wraps_source)
        return;
    c_line(writer, "if (count > %d) {", ENDLESS_NODES);
    c_line(writer, "printf(\"the result has a cycle\\n\");");
    c_line(writer, "return;");
    c_line(writer, "}");
}

static void write_list_printer(CWriter *writer) {
    c_line(writer, "\nstatic void %s(const struct ListNode *head) {",
           printer_name(writer, writer->signature->result.type));
    c_line(writer, "int count = 0;");
    c_line(writer, "for (const struct ListNode *node = head; node; node = node->next) {");
    c_line(writer, "count++;");
    write_endless_check(writer);
    c_line(writer, "}");
    c_line(writer, "printf(\"%%d\\n\", count);");
    c_line(writer, "for (const struct ListNode *node = head; node; node = node->next)");
    c_line(writer, "    printf(\"%%d \", (int)node->val);");
    c_line(writer, "printf(\"\\n\");");
    c_line(writer, "}");
}

static void write_tree_printer(CWriter *writer) {
    c_line(writer, "\nstatic void %s(const struct TreeNode *root) {",
           printer_name(writer, writer->signature->result.type));
    c_line(writer, "int count = 0, room = 1, shown = 0;");
    c_line(writer, "const struct TreeNode **queue = malloc(sizeof *queue);");
    c_line(writer, "queue[count++] = root;");
    c_line(writer, "for (int i = 0; i < count; i++) {");
    write_endless_check(writer);
    c_line(writer, "if (!queue[i])");
    c_line(writer, "    continue;");
    c_line(writer, "if (count + 2 > room)");
    c_line(writer, "    queue = realloc(queue, (room = 2 * count + 2) * sizeof *queue);");
    c_line(writer, "queue[count++] = queue[i]->left;");
    c_line(writer, "queue[count++] = queue[i]->right;");
    c_line(writer, "shown = i + 1;");
    c_line(writer, "}");
    c_line(writer, "printf(\"%%d\\n\", shown);");
    c_line(writer, "for (int i = 0; i < shown; i++)");
    c_line(writer, "    queue[i] ? printf(\"%%d \", (int)queue[i]->val) : printf(\"null \");");
    c_line(writer, "printf(\"\\n\");");
    c_line(writer, "free(queue);");
    c_line(writer, "}");
}

void c_write_printers(CWriter *writer) {
    TypeKind base = type_base(writer->signature->result.type).kind;
    if (base == TYPE_LIST)
        write_list_printer(writer);
    if (base == TYPE_TREE)
        write_tree_printer(writer);
}

static void write_item_printing(CWriter *writer, Type type, const char *item, const char *indent, bool ends_line) {
    if (type_is_sequence(type_base(type)) && !type_holds_text(type)) {
        c_line(writer, "%s%s(%s);", indent, printer_name(writer, type), item);
        return;
    }
    c_line(writer, "%sprintf(\"%s%s\", %s%s);", indent, type_holds_text(type) ? "%s" : FORMATS[type.scalar],
           ends_line ? "\\n" : " ", item, type.scalar == SCALAR_BOOL ? " ? \"true\" : \"false\"" : "");
}

static void write_row_printing(CWriter *writer, const char *row, const char *count, const char *index) {
    const Result *result = &writer->signature->result;
    bool has_lines = type_is_sequence(type_base(result->type));
    if (!result->output_name)
        c_line(writer, "printf(\"%%d\\n\", %s);", count);
    c_line(writer, "for (int %s = 0; %s < %s; %s++)", index, index, count, index);
    write_item_printing(writer, result->type, arena_printf(writer->arena, "%s[%s]", row, index), "    ", has_lines);
    if (!has_lines)
        c_line(writer, "printf(\"\\n\");");
}

const char *c_arguments(CWriter *writer) {
    Buffer text = {0};
    for (size_t i = 0; i < signature_passed_count(writer->signature); i++) {
        const Parameter *parameter = &writer->signature->parameters[i];
        int depth = type_depth(parameter->type);
        bool has_other_spellings =
            depth > 1 || (depth == 1 && scalar_bytes(parameter->type.scalar) == sizeof(long long));
        if (!parameter->is_cycle)
            buffer_printf(&text, "%s%s%s", i > 0 ? ", " : "",
                          writer->wraps_source && has_other_spellings ? "(void *)" : "", parameter->name);
        if (type_rank(parameter->type) > 0)
            buffer_printf(&text, ", %s", parameter->size_name);
        if (type_rank(parameter->type) > 1)
            buffer_printf(&text, ", %sColSize", parameter->name);
    }
    return buffer_finish(&text, writer->arena).data;
}

static void write_printing(CWriter *writer, const char *answer, const char *size, const char *column_sizes) {
    Type type = writer->signature->result.type;
    const char *i = c_fresh(writer, "i");
    if (type_rank(type) == 0) {
        write_item_printing(writer, type, answer, "", true);
    } else if (type_rank(type) == 1) {
        write_row_printing(writer, answer, size, i);
    } else {
        c_line(writer, "printf(\"%%d\\n\", %s);", size);
        c_line(writer, "for (int %s = 0; %s < %s; %s++) {", i, i, size, i);
        write_row_printing(writer, arena_printf(writer->arena, "%s[%s]", answer, i),
                           arena_printf(writer->arena, "%s[%s]", column_sizes, i), c_fresh(writer, "j"));
        c_line(writer, "}");
    }
}

void c_write_call(CWriter *writer, const char *function) {
    const Result *result = &writer->signature->result;
    const char *answer = c_fresh(writer, "answer");
    int rank = type_rank(result->type);
    if (result->type.kind == TYPE_REPLIES) {
        c_line(writer, "%s *%s = %s(%s);", writer->wraps_source ? "void" : result->type.design->name,
               c_fresh(writer, "obj"), function, c_arguments(writer));
        c_line(writer, "printf(\"null\\n\");");
    } else if (result->in_place) {
        c_line(writer, "%s%s(%s);", result->returns_length ? arena_printf(writer->arena, "int %s = ", answer) : "",
               function, c_arguments(writer));
        write_printing(writer, result->in_place->name, result->returns_length ? answer : result->in_place->size_name,
                       arena_printf(writer->arena, "%sColSize", result->in_place->name));
    } else if (result->output_name) {
        c_line(writer, "%s %s[%d];", scalar_c_name(result->type.scalar), answer, result->output_length);
        c_line(writer, "%s(%s, %s);", function, c_arguments(writer),
               arena_printf(writer->arena, "%s%s", writer->wraps_source ? "(void *)" : "", answer));
        write_printing(writer, answer, arena_printf(writer->arena, "%d", result->output_length), NULL);
    } else {
        if (rank > 0)
            c_line(writer, "int returnSize = 0%s;", rank > 1 ? ", *returnColumnSizes = NULL" : "");
        c_line(writer, "%s%s = %s%s(%s%s%s);", c_type(writer, result->type), answer,
               writer->wraps_source && type_is_sequence(result->type) ? "(void *)" : "", function, c_arguments(writer),
               rank > 0 ? ", &returnSize" : "", rank > 1 ? ", &returnColumnSizes" : "");
        write_printing(writer, answer, "returnSize", "returnColumnSizes");
    }
}

void c_write_cycles(CWriter *writer) {
    for (size_t i = 0; i < writer->signature->parameter_count; i++) {
        const Parameter *cycle = &writer->signature->parameters[i];
        if (!cycle->is_cycle)
            continue;
        const char *last = c_fresh(writer, "last"), *entry = c_fresh(writer, "entry"), *index = c_fresh(writer, "i");
        c_line(writer, "if (%s >= 0) {", cycle->name);
        c_line(writer, "struct ListNode *%s = %s, *%s = %s;", last, cycle->index_of, entry, cycle->index_of);
        c_line(writer, "while (%s->next)", last);
        c_line(writer, "    %s = %s->next;", last, last);
        c_line(writer, "for (int %s = 0; %s < %s; %s++)", index, index, cycle->name, index);
        c_line(writer, "    %s = %s->next;", entry, entry);
        c_line(writer, "%s->next = %s;", last, entry);
        c_line(writer, "}");
    }
}

void c_write_method_call(CWriter *writer, const Method *method, const char *arguments) {
    const char *cast = writer->wraps_source && method->returns
                           ? arena_printf(writer->arena, "(%s)", scalar_c_name(method->result))
                           : "";
    const char *call =
        arena_printf(writer->arena, "%s%s(%s%s)", cast, method->function, c_fresh(writer, "obj"), arguments);
    if (method->returns) {
        write_item_printing(writer, type_scalar(method->result), call, "", true);
    } else {
        c_line(writer, "%s;", call);
        c_line(writer, "printf(\"null\\n\");");
    }
}
