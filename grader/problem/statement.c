#include "problem/starter.h"

#include "base/file.h"
#include "problem/markdown.h"
#include "value/c_types.h"
#include "value/literal.h"
#include "value/picture.h"
#include "value/stream.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { MOST_SAMPLES_SHOWN = 5, SAMPLE_LIMIT_BYTES = 8192 };

/* Round figures from 10^4 up are written as powers of ten. */
static void write_bound(int64_t bound, Buffer *out) {
    int64_t lead = bound;
    int zeros = 0;
    for (; lead != 0 && lead % 10 == 0; lead /= 10)
        zeros++;
    if (zeros >= 4 && (lead == 1 || lead == -1))
        buffer_printf(out, "%s10^%d", lead < 0 ? "-" : "", zeros);
    else
        buffer_printf(out, "%" PRId64, bound);
}

static void write_range(Range range, const char *what, Buffer *out) {
    buffer_puts(out, "- `");
    if (range.min != range.max) {
        write_bound(range.min, out);
        buffer_puts(out, " <= ");
    }
    buffer_printf(out, "%s %s ", what, range.min == range.max ? "==" : "<=");
    write_bound(range.max, out);
    buffer_puts(out, "`\n");
}

static void write_alphabet(const char *alphabet, Buffer *out) {
    SCOPED_BUFFER text = {0};
    for (const char *at = alphabet; *at; at++) {
        size_t run = 0;
        while (isalnum((unsigned char)at[run]) && isalnum((unsigned char)at[run + 1]) && at[run + 1] == at[run] + 1)
            run++;
        if (*at != ' ')
            buffer_putc(&text, *at);
        if (run >= 4) {
            at += run;
            buffer_printf(&text, "-%c", *at);
        }
    }
    if (text.size > 0)
        markdown_code_span(out, text.data);
    buffer_puts(out, !strchr(alphabet, ' ') ? "\n" : text.size > 0 ? " and the space\n" : "the space\n");
}

/* `row` names an innermost sequence, and `item` one of its values. */
static void write_constraints(const Parameter *parameter, const char *row, const char *item, Buffer *out) {
    bool is_tree = type_base(parameter->type).kind == TYPE_TREE;
    const char *rising = parameter->distinct ? "strictly increasing" : "ascending";
    if (parameter->is_cycle)
        buffer_printf(
            out,
            "- `%s` is not passed to the function: it is the index, from 0, of the node of `%s` that the last "
            "one links to, or -1 if there is no cycle\n",
            item, parameter->index_of);
    else if (parameter->index_of)
        buffer_printf(out, "- `%s` is less than the length of `%s`\n", item, parameter->index_of);
    if (parameter->has_first)
        buffer_printf(out, "- `%s` starts with %" PRId64 "\n", row, parameter->first);
    if (parameter->order == ORDER_ASCENDING && is_tree)
        buffer_printf(out, "- `%s` is a search tree: from left to right, its values are in %s order\n", row, rising);
    else if (parameter->order != ORDER_ANY)
        buffer_printf(out, "- `%s` is in %s order%s\n", row, rising,
                      parameter->order == ORDER_ROTATED ? ", but may have been rotated" : "");
    else if (parameter->distinct)
        buffer_printf(out, "- the values in `%s` all differ\n", row);
}

static void write_bounds(const Parameter *parameter, Arena *arena, Buffer *out);

static void write_method_bounds(const Design *design, Arena *arena, Buffer *out) {
    SCOPED_BUFFER written = {0};
    for (const Method *method = design->methods; method < design->methods + design->method_count; method++) {
        for (size_t i = 0; i < method->parameter_count; i++) {
            SCOPED_BUFFER bounds = {0};
            write_bounds(&method->parameters[i], arena, &bounds);
            if (!strstr(buffer_view(&written).data, bounds.data))
                buffer_puts(&written, bounds.data);
        }
    }
    buffer_puts(out, buffer_view(&written).data);
    for (const Method *method = design->methods; method < design->methods + design->method_count; method++)
        if (method->needs > 0)
            buffer_printf(out, "- `%s` is called only while the object holds at least %" PRId64 " item%s\n",
                          method->name, method->needs, method->needs == 1 ? "" : "s");
}

static void write_bounds(const Parameter *parameter, Arena *arena, Buffer *out) {
    if (parameter->type.kind == TYPE_CALLS) {
        write_range(parameter->lengths[0], "the number of calls", out);
        write_method_bounds(parameter->type.design, arena, out);
        return;
    }
    const char *item = parameter->name, *row = item;
    int rank = type_rank(parameter->type);
    if (rank > 0) {
        write_range(parameter->lengths[0], parameter->size_name, out);
        item = arena_printf(arena, "%s[i]", item);
    }
    if (rank > 1) {
        write_range(parameter->lengths[1], arena_printf(arena, "%sColSize[i]", parameter->name), out);
        buffer_printf(out, "- the rows of `%s` %s\n", parameter->name,
                      parameter->ragged ? "may differ in length" : "all have the same length");
        row = item;
        item = arena_printf(arena, "%s[j]", item);
    }
    if (type_holds_text(parameter->type))
        write_range(parameter->lengths[rank], arena_printf(arena, "strlen(%s)", item), out);
    else if (type_is_sequence(type_base(parameter->type))) {
        row = item;
        write_range(parameter->lengths[rank], arena_printf(arena, "nodes in %s", row), out);
        item = arena_printf(arena, "each val in %s", row);
    }
    switch (parameter->type.scalar) {
    case SCALAR_BOOL: buffer_printf(out, "- `%s` is `true` or `false`\n", item); break;
    case SCALAR_DOUBLE:
        buffer_printf(out, "- `%.15g <= %s <= %.15g`\n", parameter->real_min, item, parameter->real_max);
        break;
    case SCALAR_CHAR:
        buffer_printf(out, "- `%s` %s ", item,
                      type_holds_text(parameter->type) ? "holds only the characters" : "is one of");
        write_alphabet(parameter->alphabet, out);
        break;
    default: write_range(parameter->values, item, out); break;
    }
    write_constraints(parameter, row, item, out);
}

static void write_limits(const Problem *problem, Buffer *out) {
    if (problem->time_limit_ms > 0)
        buffer_printf(out, "%g s of CPU time and ", problem->time_limit_ms / 1000);
    buffer_printf(out, "%" PRId64 " MiB of memory for each test.\n", problem->memory_limit_kib / 1024);
}

/* Of a list or a tree; else NULL. */
static const char *nodes_layout(Type type) {
    switch (type_base(type).kind) {
    case TYPE_LIST: return "a line with the number of nodes, and below it their values on one line";
    case TYPE_TREE:
        return "a line with a count, and below it that many words: the values level by level, with `null` for each "
               "missing child before the last value";
    default: return NULL;
    }
}

static const char *items_layout(Type type) {
    return type_holds_text(type) ? "strings, one on each line" : "values on one line";
}

static void write_input_format(const Parameter *parameter, Buffer *out) {
    const char *name = parameter->name, *size = parameter->size_name, *items = items_layout(parameter->type);
    const char *nodes = nodes_layout(parameter->type);
    if (parameter->type.kind == TYPE_CALLS)
        buffer_puts(out,
                    "- a line with the number of calls, then a line for each: the method's name and its arguments\n");
    else if (nodes && size)
        buffer_printf(out, "- a line with `%s`, then for each of `%s` %s\n", size, name, nodes);
    else if (nodes)
        buffer_printf(out, "- for `%s`, %s\n", name, nodes);
    else if (type_rank(parameter->type) == 0)
        buffer_printf(out, "- a line with `%s`\n", name);
    else if (type_rank(parameter->type) == 1)
        buffer_printf(out, "- a line with `%s`, and below it `%s`: its %s\n", size, name, items);
    else if (parameter->ragged)
        buffer_printf(out, "- a line with `%s`, then for each row of `%s` a line with its length and then its %s\n",
                      size, name, items);
    else
        buffer_printf(out, "- a line with `%s` and the number of columns, then for each row of `%s` its %s\n", size,
                      name, items);
}

static void write_output_format(const Result *result, Buffer *out) {
    const char *items = items_layout(result->type);
    if (result->type.kind == TYPE_REPLIES)
        buffer_puts(out, "It prints `null` for the constructor, then what each call returns, with `null` for nothing.");
    else if (nodes_layout(result->type))
        buffer_printf(out, "It prints %s%s.", type_rank(result->type) > 0 ? "their number, then for each " : "",
                      nodes_layout(result->type));
    else if (result->output_name)
        buffer_printf(out, "It prints `%s`: %d %s.", result->output_name, result->output_length, items);
    else if (type_rank(result->type) == 0)
        buffer_printf(out, "It prints %s.", result->type.scalar == SCALAR_BOOL ? "`true` or `false`" : "the answer");
    else if (type_rank(result->type) == 1)
        buffer_printf(out, "It prints the answer's length, then its %s.", items);
    else
        buffer_printf(out, "It prints the number of rows, then for each row its length and its %s.", items);
    buffer_putc(out, '\n');
}

static void write_pair(Bytes input, Bytes output, Buffer *out) {
    markdown_code_block(out, "", input);
    buffer_puts(out, "\ngives\n\n");
    markdown_code_block(out, "", output);
}

static void write_stdin_style(const Problem *problem, Buffer *out) {
    const Signature *signature = &problem->signature;
    buffer_puts(out, "\n## Standard input\n\nYou may write a program with its own `main` instead. It reads:\n\n");
    for (size_t i = 0; i < signature->parameter_count; i++)
        write_input_format(&signature->parameters[i], out);
    buffer_putc(out, '\n');
    write_output_format(&signature->result, out);
    if (problem->example_count == 0)
        return;
    SCOPED_BUFFER input = {0};
    SCOPED_BUFFER output = {0};
    stream_write_arguments(signature, problem->examples[0].arguments, &input);
    stream_write_answer(&signature->result, problem->examples[0].answer, &output);
    buffer_puts(out, "For example:\n\n");
    write_pair(buffer_view(&input), buffer_view(&output), out);
}

static void write_example(const Signature *signature, const Example *example, Buffer *out) {
    SCOPED_BUFFER text = {0};
    buffer_puts(&text, "Input:  ");
    if (signature->parameter_count == 1 && !signature_design(signature))
        buffer_printf(&text, "%s = ", signature->parameters[0].name);
    literal_write_arguments(signature, example->arguments, &text);
    buffer_puts(&text, "\nOutput: ");
    literal_write(signature->result.type, example->answer, &text);
    SCOPED_BUFFER pictures = {0};
    arguments_picture(signature, example->arguments, &pictures);
    value_picture("output", signature->result.type, example->answer, &pictures);
    if (pictures.size > 0)
        buffer_printf(&text, "\n\n%s", pictures.data);
    buffer_putc(out, '\n');
    markdown_code_block(out, "", buffer_view(&text));
    if (example->note)
        buffer_printf(out, "\n%s\n", example->note);
}

static void write_typed(const Problem *problem, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    const Signature *signature = &problem->signature;
    buffer_printf(out, "\n## Function%s\n\n```c\n", signature_design(signature) ? "s" : "");
    size_t start = out->size;
    node_structs_write(signature, out);
    bool has_structs = out->size > start;
    buffer_puts(out, has_structs ? "\n" : "");
    signature_print(signature, out);
    buffer_puts(out, "\n```\n");
    for (size_t i = 0; i < signature->alias_count; i++)
        buffer_printf(out, "\nThe name `%s` is accepted too.\n", signature->aliases[i]);
    buffer_puts(out, has_structs ? "\nThe struct is defined for you, unless your file defines it.\n" : "");
    if (signature_design(signature))
        buffer_printf(out, "\nDefine the type `%s` too. An example lists the names called, then their arguments.\n",
                      signature_design(signature)->name);
    for (size_t i = 0; i < signature->result.choice_count; i++) {
        buffer_puts(out, i == 0 ? "\nThe answer is one of " : "");
        markdown_code_span(out, signature->result.choices[i]);
        buffer_puts(out, i + 1 < signature->result.choice_count ? ", " : ".\n");
    }
    if (signature->result.returns_length)
        buffer_printf(out, "\nThe function returns a count, and the answer is that many items at the start of `%s`.\n",
                      signature->result.in_place->name);
    else if (signature->result.in_place)
        buffer_printf(out, "\nThe answer is what the function leaves in `%s`.\n", signature->result.in_place->name);
    if (signature->result.any_order)
        buffer_printf(out, "\nThe answer's %s may come in any order.\n",
                      type_rank(signature->result.type) > 1 ? "rows" : "items");
    if (signature->result.any_order_within_rows)
        buffer_puts(out, "\nThe items within each row may come in any order.\n");
    if (signature->result.tolerance > 0)
        buffer_printf(out, "\nAn absolute or relative error of %g is accepted.\n", signature->result.tolerance);
    buffer_puts(out, problem->example_count > 0 ? "\n## Examples\n" : "");
    for (size_t i = 0; i < problem->example_count; i++)
        write_example(signature, &problem->examples[i], out);
    buffer_puts(out, "\n## Bounds and limits\n\n");
    for (size_t i = 0; i < signature->parameter_count; i++)
        write_bounds(&signature->parameters[i], &scratch, out);
    buffer_putc(out, '\n');
    write_limits(problem, out);
}

static void write_plain(const Problem *problem, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    buffer_puts(out, "\n## Limits\n\nWrite a program that reads standard input and prints to standard output. It has ");
    write_limits(problem, out);
    size_t shown = 0;
    for (size_t i = 0; i < problem->test_file_count && shown < MOST_SAMPLES_SHOWN; i++) {
        const TestFile *test = &problem->test_files[i];
        Bytes input, answer;
        Error too_long;
        if (test->group != 0 || !file_read_text(test->input_path, SAMPLE_LIMIT_BYTES, &scratch, &input, &too_long) ||
            !file_read_text(test->answer_path, SAMPLE_LIMIT_BYTES, &scratch, &answer, &too_long))
            continue;
        buffer_printf(out, "\n## Example %zu\n\n", ++shown);
        write_pair(input, answer, out);
    }
}

const char *problem_markdown_brief(const Problem *problem, Arena *arena) {
    Buffer out = {0};
    buffer_puts(&out, "# ");
    markdown_escape(&out, problem->title);
    buffer_putc(&out, '\n');
    if (problem->statement[0] != '\0')
        buffer_printf(&out, "\n%s\n", problem->statement);
    (problem->kind == PROBLEM_TYPED ? write_typed : write_plain)(problem, &out);
    return buffer_finish(&out, arena).data;
}

const char *problem_markdown(const Problem *problem, Arena *arena) {
    Buffer out = {0};
    buffer_puts(&out, problem_markdown_brief(problem, arena));
    if (problem->kind == PROBLEM_TYPED)
        write_stdin_style(problem, &out);
    return buffer_finish(&out, arena).data;
}
