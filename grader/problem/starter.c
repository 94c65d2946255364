#include "problem/starter.h"

#include "value/c_types.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char INCLUDES[] = "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";

static const struct {
    const char *reader;
    const char *definition;
    const char *format;
    const char *zero;
} SCALARS[] = {
    [SCALAR_INT] = {"read_int", "    int value;\n    return scanf(\"%d\", &value) == 1 ? value : 0;\n", "%d", "0"},
    [SCALAR_LONG] = {"read_long", "    long long value;\n    return scanf(\"%lld\", &value) == 1 ? value : 0;\n",
                     "%lld", "0"},
    [SCALAR_BOOL] = {"read_bool", "    char word[8];\n    return scanf(\"%7s\", word) == 1 && word[0] == 't';\n", "%s",
                     "false"},
    [SCALAR_DOUBLE] = {"read_double", "    double value;\n    return scanf(\"%lf\", &value) == 1 ? value : 0;\n",
                       "%.17g", "0"},
    [SCALAR_CHAR] = {"read_char", "    char value;\n    return scanf(\" %c\", &value) == 1 ? value : 0;\n", "%c",
                     "'?'"},
};

static const char LINE_READER[] = "\nstatic char *read_line(void) {\n"
                                  "    char *line = NULL;\n"
                                  "    size_t room = 0;\n"
                                  "    if (getline(&line, &room, stdin) < 0)\n"
                                  "        return calloc(1, 1);\n"
                                  "    line[strcspn(line, \"\\n\")] = '\\0';\n"
                                  "    return line;\n"
                                  "}\n";

typedef struct {
    const Signature *signature;
    bool reads_lines; /* so each scanf must be followed by reading the rest of its line */
    int depth;
    Buffer text;
    Arena *arena;
} Writer;

static PRINTF_LIKE(2) void line(Writer *writer, const char *format, ...) {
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

static const char *c_type(Writer *writer, Type type) {
    Buffer text = {0};
    type_print_c(type, &text);
    return buffer_finish(&text, writer->arena).data;
}

/* `name`, with underscores added if a parameter has it. */
static const char *fresh(Writer *writer, const char *name) {
    for (size_t i = 0; i < writer->signature->parameter_count; i++) {
        const Parameter *parameter = &writer->signature->parameters[i];
        if (strcmp(name, parameter->name) == 0 || (parameter->size_name && strcmp(name, parameter->size_name) == 0))
            return fresh(writer, arena_printf(writer->arena, "%s_", name));
    }
    return name;
}

static void write_function(Writer *writer, const char *name) {
    Signature signature = *writer->signature;
    const Result *result = &signature.result;
    signature.function = name;
    signature_print(&signature, &writer->text);
    line(writer, " {");
    line(writer, "/* Your solution goes here. */");
    if (result->in_place) {
        line(writer, "/* Leave the answer in %s. */", result->in_place->name);
    } else if (result->output_name) {
        line(writer, "memset(%s, 0, %d * sizeof *%s);", result->output_name, result->output_length,
             result->output_name);
    } else if (type_rank(result->type) > 0) {
        line(writer, "*returnSize = 0;");
        if (type_rank(result->type) > 1)
            line(writer, "*returnColumnSizes = NULL;");
        line(writer, "return NULL; /* Return memory from malloc. */");
    } else {
        line(writer, "return %s;", type_holds_text(result->type) ? "strdup(\"\")" : SCALARS[result->type.scalar].zero);
    }
    line(writer, "}");
}

static void write_readers(Writer *writer) {
    bool is_needed[COUNT_OF(SCALARS)] = {0};
    for (size_t i = 0; i < writer->signature->parameter_count; i++) {
        Type type = writer->signature->parameters[i].type;
        writer->reads_lines |= type_holds_text(type);
        is_needed[type.scalar] |= !type_holds_text(type);
        is_needed[SCALAR_INT] |= type_rank(type) > 0;
    }
    for (size_t i = 0; i < COUNT_OF(SCALARS); i++)
        if (is_needed[i])
            buffer_printf(&writer->text, "\nstatic %s %s(void) {\n%s}\n", scalar_c_name((Scalar)i), SCALARS[i].reader,
                          SCALARS[i].definition);
    buffer_puts(&writer->text, writer->reads_lines ? LINE_READER : "");
}

static void end_line(Writer *writer) {
    if (writer->reads_lines)
        line(writer, "free(read_line());");
}

static const char *reader_name(Type type) { return type_holds_text(type) ? "read_line" : SCALARS[type.scalar].reader; }

static void write_row_reading(Writer *writer, Type type, const char *row, const char *count, const char *index) {
    line(writer, "for (int %s = 0; %s < %s; %s++)", index, index, count, index);
    line(writer, "    %s[%s] = %s();", row, index, reader_name(type));
    if (!type_holds_text(type))
        end_line(writer);
}

static void write_matrix_reading(Writer *writer, const Parameter *matrix) {
    const char *name = matrix->name, *i = fresh(writer, "i");
    const char *count = arena_printf(writer->arena, "%sColSize[%s]", name, i);
    line(writer, "int *%sColSize = calloc(%s + 1, sizeof(int));", name, matrix->size_name);
    line(writer, "for (int %s = 0; %s < %s; %s++) {", i, i, matrix->size_name, i);
    if (matrix->ragged) {
        line(writer, "%s = read_int();", count);
        end_line(writer);
    } else {
        line(writer, "%s = %sColumns;", count, name);
    }
    line(writer, "%s[%s] = calloc(%s + 1, sizeof **%s);", name, i, count, name);
    write_row_reading(writer, matrix->type, arena_printf(writer->arena, "%s[%s]", name, i), count, fresh(writer, "j"));
    line(writer, "}");
}

static void write_reading(Writer *writer, const Parameter *parameter) {
    const char *name = parameter->name, *type = c_type(writer, parameter->type);
    int rank = type_rank(parameter->type);
    if (rank == 0) {
        line(writer, "%s%s = %s();", type, name, reader_name(parameter->type));
        if (!type_holds_text(parameter->type))
            end_line(writer);
        return;
    }
    line(writer, "int %s = read_int();", parameter->size_name);
    if (rank == 2 && !parameter->ragged)
        line(writer, "int %sColumns = read_int();", name);
    end_line(writer);
    line(writer, "%s%s = calloc(%s + 1, sizeof *%s);", type, name, parameter->size_name, name);
    if (rank == 2)
        write_matrix_reading(writer, parameter);
    else
        write_row_reading(writer, parameter->type, name, parameter->size_name, fresh(writer, "i"));
}

static void write_item_printing(Writer *writer, Type type, const char *item, const char *indent, bool ends_line) {
    line(writer, "%sprintf(\"%s%s\", %s%s);", indent, type_holds_text(type) ? "%s" : SCALARS[type.scalar].format,
         ends_line ? "\\n" : " ", item, type.scalar == SCALAR_BOOL ? " ? \"true\" : \"false\"" : "");
}

static void write_row_printing(Writer *writer, const char *row, const char *count, const char *index) {
    const Result *result = &writer->signature->result;
    if (!result->output_name)
        line(writer, "printf(\"%%d\\n\", %s);", count);
    line(writer, "for (int %s = 0; %s < %s; %s++)", index, index, count, index);
    write_item_printing(writer, result->type, arena_printf(writer->arena, "%s[%s]", row, index), "    ",
                        type_holds_text(result->type));
    if (!type_holds_text(result->type))
        line(writer, "printf(\"\\n\");");
}

static const char *call_arguments(Writer *writer) {
    Buffer text = {0};
    for (size_t i = 0; i < writer->signature->parameter_count; i++) {
        const Parameter *parameter = &writer->signature->parameters[i];
        buffer_printf(&text, "%s%s", i > 0 ? ", " : "", parameter->name);
        if (type_rank(parameter->type) > 0)
            buffer_printf(&text, ", %s", parameter->size_name);
        if (type_rank(parameter->type) > 1)
            buffer_printf(&text, ", %sColSize", parameter->name);
    }
    return buffer_finish(&text, writer->arena).data;
}

static void write_printing(Writer *writer, const char *answer, const char *size, const char *column_sizes) {
    Type type = writer->signature->result.type;
    const char *i = fresh(writer, "i");
    if (type_rank(type) == 0) {
        write_item_printing(writer, type, answer, "", true);
    } else if (type_rank(type) == 1) {
        write_row_printing(writer, answer, size, i);
    } else {
        line(writer, "printf(\"%%d\\n\", %s);", size);
        line(writer, "for (int %s = 0; %s < %s; %s++) {", i, i, size, i);
        write_row_printing(writer, arena_printf(writer->arena, "%s[%s]", answer, i),
                           arena_printf(writer->arena, "%s[%s]", column_sizes, i), fresh(writer, "j"));
        line(writer, "}");
    }
}

static void write_call_and_printing(Writer *writer, const char *function) {
    const Result *result = &writer->signature->result;
    const char *answer = fresh(writer, "answer");
    int rank = type_rank(result->type);
    if (result->in_place) {
        line(writer, "%s(%s);", function, call_arguments(writer));
        write_printing(writer, result->in_place->name, result->in_place->size_name,
                       arena_printf(writer->arena, "%sColSize", result->in_place->name));
    } else if (result->output_name) {
        line(writer, "%s %s[%d];", scalar_c_name(result->type.scalar), answer, result->output_length);
        line(writer, "%s(%s, %s);", function, call_arguments(writer), answer);
        write_printing(writer, answer, arena_printf(writer->arena, "%d", result->output_length), NULL);
    } else {
        if (rank > 0)
            line(writer, "int returnSize = 0%s;", rank > 1 ? ", *returnColumnSizes = NULL" : "");
        line(writer, "%s%s = %s(%s%s%s);", c_type(writer, result->type), answer, function, call_arguments(writer),
             rank > 0 ? ", &returnSize" : "", rank > 1 ? ", &returnColumnSizes" : "");
        write_printing(writer, answer, "returnSize", "returnColumnSizes");
    }
}

/* With the problem's own function in it, the file would be taken for the function style. */
static const char *helper_name(Writer *writer) {
    const Signature *signature = writer->signature;
    bool is_taken = strcmp(signature->function, "solve") == 0;
    for (size_t i = 0; i < signature->alias_count; i++)
        is_taken |= strcmp(signature->aliases[i], "solve") == 0;
    return fresh(writer, is_taken ? "solve_input" : "solve");
}

static void write_program(Writer *writer) {
    const char *helper = helper_name(writer);
    buffer_puts(&writer->text, "static ");
    write_function(writer, helper);
    write_readers(writer);
    line(writer, "\nint main(void) {");
    for (size_t i = 0; i < writer->signature->parameter_count; i++)
        write_reading(writer, &writer->signature->parameters[i]);
    write_call_and_printing(writer, helper);
    line(writer, "return 0;");
    line(writer, "}");
}

const char *problem_starter(const Problem *problem, Style style, Arena *arena) {
    Writer writer = {.signature = &problem->signature, .arena = arena};
    buffer_printf(&writer.text, "%s\n", INCLUDES);
    if (problem->kind == PROBLEM_PLAIN)
        line(&writer, "int main(void) {\n    /* Read standard input, and print the answer. */\n    return 0;\n}");
    else if (style == STYLE_STDIN)
        write_program(&writer);
    else
        write_function(&writer, problem->signature.function);
    return buffer_finish(&writer.text, arena).data;
}
