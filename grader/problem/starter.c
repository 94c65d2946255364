#include "problem/starter.h"

#include "problem/c_writer.h"
#include "value/c_types.h"

#include <string.h>

static const char INCLUDES[] = "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";

static const struct {
    const char *reader;
    const char *definition;
    const char *zero;
} SCALARS[SCALAR_COUNT] = {
    [SCALAR_INT] = {"read_int", "    int value;\n    return scanf(\"%d\", &value) == 1 ? value : 0;\n", "0"},
    [SCALAR_LONG] = {"read_long", "    long long value;\n    return scanf(\"%lld\", &value) == 1 ? value : 0;\n", "0"},
    [SCALAR_BOOL] = {"read_bool", "    char word[8];\n    return scanf(\"%7s\", word) == 1 && word[0] == 't';\n",
                     "false"},
    [SCALAR_DOUBLE] = {"read_double", "    double value;\n    return scanf(\"%lf\", &value) == 1 ? value : 0;\n", "0"},
    [SCALAR_CHAR] = {"read_char", "    char value;\n    return scanf(\" %c\", &value) == 1 ? value : 0;\n", "'?'"},
    [SCALAR_UNSIGNED] = {"read_unsigned", "    unsigned value;\n    return scanf(\"%u\", &value) == 1 ? value : 0;\n",
                         "0"},
    [SCALAR_UNSIGNED_LONG] = {"read_unsigned_long",
                              "    unsigned long long value;\n    return scanf(\"%llu\", &value) == 1 ? value : 0;\n",
                              "0"},
};

static const char WORD_READER[] = "\nstatic char *read_word(void) {\n"
                                  "    char *word;\n"
                                  "    return scanf(\"%ms\", &word) == 1 ? word : calloc(1, 1);\n"
                                  "}\n";

static const char LINE_READER[] = "\nstatic char *read_line(void) {\n"
                                  "    char *line = NULL;\n"
                                  "    size_t room = 0;\n"
                                  "    if (getline(&line, &room, stdin) < 0)\n"
                                  "        return calloc(1, 1);\n"
                                  "    line[strcspn(line, \"\\n\")] = '\\0';\n"
                                  "    return line;\n"
                                  "}\n";

static void write_methods(CWriter *writer, const Design *design) {
    for (size_t i = 0; i < design->method_count; i++) {
        const Method *method = &design->methods[i];
        buffer_putc(&writer->text, '\n');
        method_print(design, method, &writer->text);
        c_line(writer, " {");
        if (method->returns)
            c_line(writer, "return %s;", SCALARS[method->result].zero);
        c_line(writer, "}");
    }
    buffer_putc(&writer->text, '\n');
    method_print(design, NULL, &writer->text);
    c_line(writer, " {");
    c_line(writer, "free(obj);");
    c_line(writer, "}");
}

static void write_function(CWriter *writer, const char *name, const char *storage) {
    Signature signature = *writer->signature;
    const Result *result = &signature.result;
    signature.function = name;
    const Design *design = signature_design(&signature);
    if (design)
        buffer_printf(&writer->text, "typedef struct {\n    int unused; /* Your members go here. */\n} %s;\n\n",
                      design->name);
    buffer_puts(&writer->text, storage);
    signature_print_function(&signature, &writer->text);
    c_line(writer, " {");
    c_line(writer, "/* Your solution goes here. */");
    if (design) {
        c_line(writer, "return calloc(1, sizeof(%s));", design->name);
    } else if (result->returns_length) {
        c_line(writer, "return 0; /* How many items at the start of %s are the answer. */", result->in_place->name);
    } else if (result->in_place) {
        c_line(writer, "/* Leave the answer in %s. */", result->in_place->name);
    } else if (result->output_name) {
        c_line(writer, "memset(%s, 0, %d * sizeof *%s);", result->output_name, result->output_length,
               result->output_name);
    } else if (type_rank(result->type) > 0) {
        c_line(writer, "*returnSize = 0;");
        if (type_rank(result->type) > 1)
            c_line(writer, "*returnColumnSizes = NULL;");
        c_line(writer, "return NULL; /* Return memory from malloc. */");
    } else if (type_is_text(result->type)) {
        c_line(writer, "return strdup(\"\");");
    } else {
        c_line(writer, "return %s;", type_is_sequence(result->type) ? "NULL" : SCALARS[result->type.scalar].zero);
    }
    c_line(writer, "}");
    if (design)
        write_methods(writer, design);
}

static void end_line(CWriter *writer) {
    if (writer->reads_lines)
        c_line(writer, "free(read_line());");
}

static void write_list_reader(CWriter *writer) {
    c_line(writer, "\nstatic struct ListNode *read_list(void) {");
    c_line(writer, "struct ListNode before = {0}, *last = &before;");
    c_line(writer, "int count = read_int();");
    end_line(writer);
    c_line(writer, "for (int i = 0; i < count; i++) {");
    c_line(writer, "last->next = calloc(1, sizeof *last);");
    c_line(writer, "last = last->next;");
    c_line(writer, "last->val = read_int();");
    c_line(writer, "}");
    end_line(writer);
    c_line(writer, "return before.next;");
    c_line(writer, "}");
}

static void write_tree_reader(CWriter *writer) {
    c_line(writer, "\nstatic struct TreeNode *read_tree(void) {");
    c_line(writer, "int count = read_int();");
    end_line(writer);
    c_line(writer, "struct TreeNode *root = NULL, ***places = calloc(2 * count + 1, sizeof *places);");
    c_line(writer, "places[0] = &root;");
    c_line(writer, "for (int i = 0, known = 1; i < count; i++) {");
    c_line(writer, "char word[16];");
    c_line(writer, "if (scanf(\"%%15s\", word) != 1 || strcmp(word, \"null\") == 0)");
    c_line(writer, "    continue;");
    c_line(writer, "struct TreeNode *node = *places[i] = calloc(1, sizeof *node);");
    c_line(writer, "node->val = atoi(word);");
    c_line(writer, "places[known++] = &node->left;");
    c_line(writer, "places[known++] = &node->right;");
    c_line(writer, "}");
    end_line(writer);
    c_line(writer, "free(places);");
    c_line(writer, "return root;");
    c_line(writer, "}");
}

static void write_readers(CWriter *writer) {
    const Design *design = signature_design(writer->signature);
    bool is_needed[SCALAR_COUNT] = {0}, has_base[TYPE_KIND_COUNT] = {0};
    for (size_t i = 0; i < writer->signature->parameter_count; i++) {
        Type type = writer->signature->parameters[i].type;
        has_base[type_base(type).kind] = true;
        is_needed[type.scalar] |= !type_holds_text(type);
        is_needed[SCALAR_INT] |= type_rank(type) > 0;
    }
    for (size_t i = 0; design && i < design->method_count; i++)
        for (size_t j = 0; j < design->methods[i].parameter_count; j++)
            is_needed[design->methods[i].parameters[j].type.scalar] |=
                !type_is_text(design->methods[i].parameters[j].type);
    for (size_t i = 0; i < SCALAR_COUNT; i++)
        if (is_needed[i])
            buffer_printf(&writer->text, "\nstatic %s %s(void) {\n%s}\n", scalar_c_name((Scalar)i), SCALARS[i].reader,
                          SCALARS[i].definition);
    writer->reads_lines = has_base[TYPE_STRING];
    buffer_printf(&writer->text, "%s%s", writer->reads_lines ? LINE_READER : "", design ? WORD_READER : "");
    if (has_base[TYPE_LIST])
        write_list_reader(writer);
    if (has_base[TYPE_TREE])
        write_tree_reader(writer);
}

static const char *reader_name(Type type) {
    switch (type_base(type).kind) {
    case TYPE_STRING: return "read_line";
    case TYPE_LIST: return "read_list";
    case TYPE_TREE: return "read_tree";
    default: return SCALARS[type.scalar].reader;
    }
}

static void write_row_reading(CWriter *writer, Type type, const char *row, const char *count, const char *index) {
    c_line(writer, "for (int %s = 0; %s < %s; %s++)", index, index, count, index);
    c_line(writer, "    %s[%s] = %s();", row, index, reader_name(type));
    if (!type_is_sequence(type_base(type)))
        end_line(writer);
}

static void write_matrix_reading(CWriter *writer, const Parameter *matrix) {
    const char *name = matrix->name, *i = c_fresh(writer, "i");
    const char *count = arena_printf(writer->arena, "%sColSize[%s]", name, i);
    c_line(writer, "int *%sColSize = calloc(%s + 1, sizeof(int));", name, matrix->size_name);
    c_line(writer, "for (int %s = 0; %s < %s; %s++) {", i, i, matrix->size_name, i);
    if (matrix->ragged) {
        c_line(writer, "%s = read_int();", count);
        end_line(writer);
    } else {
        c_line(writer, "%s = %sColumns;", count, name);
    }
    c_line(writer, "%s[%s] = calloc(%s + 1, sizeof **%s);", name, i, count, name);
    write_row_reading(writer, matrix->type, arena_printf(writer->arena, "%s[%s]", name, i), count,
                      c_fresh(writer, "j"));
    c_line(writer, "}");
}

static void write_reading(CWriter *writer, const Parameter *parameter) {
    const char *name = parameter->name, *type = c_type(writer, parameter->type);
    int rank = type_rank(parameter->type);
    if (rank == 0) {
        c_line(writer, "%s%s = %s();", type, name, reader_name(parameter->type));
        if (!type_is_sequence(parameter->type))
            end_line(writer);
        return;
    }
    c_line(writer, "int %s = read_int();", parameter->size_name);
    if (rank == 2 && !parameter->ragged)
        c_line(writer, "int %sColumns = read_int();", name);
    end_line(writer);
    c_line(writer, "%s%s = calloc(%s + 1, sizeof *%s);", type, name, parameter->size_name, name);
    if (rank == 2)
        write_matrix_reading(writer, parameter);
    else
        write_row_reading(writer, parameter->type, name, parameter->size_name, c_fresh(writer, "i"));
}

static void write_calls(CWriter *writer, const Design *design) {
    const char *count = c_fresh(writer, "calls");
    c_line(writer, "for (int %s = read_int(); %s > 0; %s--) {", count, count, count);
    c_line(writer, "char *method_name = read_word();");
    for (size_t i = 0; i < design->method_count; i++) {
        const Method *method = &design->methods[i];
        SCOPED_BUFFER arguments = {0};
        c_line(writer, "%sif (strcmp(method_name, \"%s\") == 0) {", i > 0 ? "} else " : "", method->name);
        for (const Parameter *each = method->parameters; each < method->parameters + method->parameter_count; each++) {
            c_line(writer, "%s%s = %s();", c_type(writer, each->type), each->name,
                   type_is_text(each->type) ? "read_word" : reader_name(each->type));
            buffer_printf(&arguments, ", %s", each->name);
        }
        c_write_method_call(writer, method, buffer_view(&arguments).data);
    }
    c_line(writer, "}");
    c_line(writer, "free(method_name);");
    c_line(writer, "}");
    c_line(writer, "%s(%s);", design->destructor, c_fresh(writer, "obj"));
}

/* With the problem's own function in it, the file would be taken for the function style. */
static const char *helper_name(CWriter *writer) {
    const Signature *signature = writer->signature;
    bool is_taken = strcmp(signature->function, "solve") == 0;
    for (size_t i = 0; i < signature->alias_count; i++)
        is_taken |= strcmp(signature->aliases[i], "solve") == 0;
    return c_fresh(writer, signature_design(signature) ? "create" : is_taken ? "solve_input" : "solve");
}

static void write_program(CWriter *writer) {
    const Signature *signature = writer->signature;
    const char *helper = helper_name(writer);
    write_function(writer, helper, "static ");
    write_readers(writer);
    c_write_printers(writer);
    c_line(writer, "\nint main(void) {");
    for (size_t i = 0; i < signature_passed_count(signature); i++)
        write_reading(writer, &signature->parameters[i]);
    c_write_cycles(writer);
    c_write_call(writer, helper);
    if (signature_design(signature))
        write_calls(writer, signature_design(signature));
    c_line(writer, "return 0;");
    c_line(writer, "}");
}

/* With the definitions in it, the file compiles alone, and an editor knows the members. */
static void write_structs(CWriter *writer, Style style) {
    SCOPED_BUFFER structs = {0};
    node_structs_write(writer->signature, &structs);
    if (structs.size > 0 && style == STYLE_STDIN)
        buffer_printf(&writer->text, "%s\n", structs.data);
    else if (structs.size > 0)
        buffer_printf(&writer->text, "#ifndef ONLINE_JUDGE /* The judge defines this for you. */\n%s#endif\n\n",
                      structs.data);
}

const char *problem_starter(const Problem *problem, Style style, Arena *arena) {
    CWriter writer = {.signature = &problem->signature, .arena = arena};
    buffer_printf(&writer.text, "%s\n", INCLUDES);
    write_structs(&writer, style);
    if (problem->kind == PROBLEM_PLAIN)
        c_line(&writer, "int main(void) {\n    /* Read standard input, and print the answer. */\n    return 0;\n}");
    else if (style == STYLE_STDIN)
        write_program(&writer);
    else
        write_function(&writer, problem->signature.function, "");
    return buffer_finish(&writer.text, arena).data;
}
