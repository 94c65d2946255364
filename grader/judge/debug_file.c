#include "judge/debug_file.h"

#include "problem/caller.h"
#include "toolchain/source/prelude.h"
#include "toolchain/source/tokenize.h"
#include "value/c_types.h"
#include "value/literal.h"
#include "value/stream.h"
#include "value/wire.h"

#include <string.h>

static const char INPUT_FEEDER[] = "\n/* Makes debug_input the standard input. */\n"
                                   "int dup2(int from, int to);\n"
                                   "__attribute__((constructor(101))) static void debug_feed_input(void) {\n"
                                   "    FILE *file = tmpfile();\n"
                                   "    fwrite(debug_input, 1, sizeof debug_input - 1, file);\n"
                                   "    rewind(file);\n"
                                   "    dup2(fileno(file), 0);\n"
                                   "    setvbuf(stdout, NULL, _IONBF, 0);\n"
                                   "}\n";

/* Each also comes with an f for float and an l for long double. */
static const struct {
    const char *names;
    const char *result; /* NULL for the type of its arguments */
    bool is_binary;
} MATH_FUNCTIONS[] = {
    {"sqrt cbrt floor ceil round trunc rint nearbyint log log2 log10 log1p exp exp2 sin cos tan asin acos atan sinh "
     "cosh tanh lgamma tgamma",
     NULL, false},
    {"lround lrint", "long", false},
    {"llround llrint", "long long", false},
    {"fmax fmin fdim pow fmod remainder hypot atan2", NULL, true},
};

bool input_write_whole(const Problem *problem, Style style, Bytes input, Buffer *out, Error *error) {
    SCOPED_ARENA scratch = {0};
    Value *arguments;
    if (problem->kind != PROBLEM_TYPED) {
        buffer_append(out, input.data, input.size);
        return true;
    }
    if (!wire_to_arguments(&problem->signature, input, &scratch, &arguments, error))
        return false;
    if (style == STYLE_STDIN) {
        stream_write_wire(&problem->signature, input, out);
    } else {
        literal_write_arguments(&problem->signature, arguments, out);
        buffer_putc(out, '\n');
    }
    return true;
}

static bool defines(Bytes text, const char *name) {
    for (Scanner scanner = scan_start(text); scan_next_definition(&scanner);)
        if (token_is(scanner.token, name))
            return true;
    return false;
}

const char *debug_entry(const DebugRequest *request) {
    const Signature *signature = &request->problem->signature;
    if (request->build->program.style == STYLE_STDIN)
        return "main";
    for (size_t i = 0; i < signature->alias_count && !defines(request->source->text, signature->function); i++)
        if (defines(request->source->text, signature->aliases[i]))
            return signature->aliases[i];
    return signature->function;
}

/* Each line of the text gets a literal of its own, if `by_line`. A question mark could start a trigraph. */
static void write_literal(Bytes text, bool by_line, Buffer *out) {
    buffer_putc(out, '"');
    for (size_t i = 0; i < text.size; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        if (byte == '\n')
            buffer_puts(out, by_line && i + 1 < text.size ? "\\n\"\n    \"" : "\\n");
        else if (byte < ' ' || byte > '~')
            buffer_printf(out, "\\%03o", byte);
        else
            buffer_printf(out, "%s%c", strchr("\"\\?", byte) ? "\\" : "", byte);
    }
    buffer_putc(out, '"');
}

static void write_line_mark(size_t line, const char *path, Buffer *out) {
    buffer_printf(out, "#line %zu ", line);
    write_literal(bytes_of(path), false, out);
    buffer_putc(out, '\n');
}

static void write_prelude(const DebugRequest *request, Buffer *out) {
    /* The prelude names warnings that only some compilers know. */
    static const char ANY_COMPILER[] = "#pragma GCC diagnostic ignored \"-Wpragmas\"\n"
                                       "#pragma GCC diagnostic ignored \"-Wunknown-warning-option\"\n";
    static const char HEADER_ONLY[] = "#pragma GCC system_header\n";
    SCOPED_ARENA scratch = {0};
    bool follows_headers;
    const Signature *signature = request->problem->kind == PROBLEM_TYPED ? &request->problem->signature : NULL;
    Prelude prelude = {.hidden_names = request->build->hidden_names,
                       .declarations = prelude_declarations(request->source, signature, &scratch)};
    const char *text = prelude_text(request->source, &prelude, &scratch, &follows_headers);
    const char *pragma = strstr(text, HEADER_ONLY);
    buffer_printf(out, "/* What the judge provides. */\n#define ONLINE_JUDGE 1\n%s%s%.*s%s", ANY_COMPILER,
                  follows_headers ? PRELUDE_HEADERS : "", pragma ? (int)(pragma - text) : 0, text,
                  pragma ? pragma + strlen(HEADER_ONLY) : text);
    /* Unoptimised, a bare inline function has no body to link to. */
    if (scan_find(request->source->text, "inline", NULL))
        buffer_puts(out, "#define inline\n");
}

/* The judge links libm, and a bare `cc` does not. */
static void write_math_functions(const DebugRequest *request, Buffer *out) {
    static const char *const TYPES[][2] = {{"", "double"}, {"f", "float"}, {"l", "long double"}};
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER text = {0};
    for (size_t i = 0; i < COUNT_OF(MATH_FUNCTIONS) * COUNT_OF(TYPES); i++) {
        size_t row = i / COUNT_OF(TYPES);
        const char *suffix = TYPES[i % COUNT_OF(TYPES)][0], *type = TYPES[i % COUNT_OF(TYPES)][1];
        bool is_binary = MATH_FUNCTIONS[row].is_binary;
        for (Scanner names = scan_start(bytes_of(MATH_FUNCTIONS[row].names)); scan_next(&names);) {
            const char *name =
                arena_printf(&scratch, "%.*s%s", (int)names.token.text.size, names.token.text.data, suffix);
            if (!scan_find(request->source->text, name, "(") || defines(request->source->text, name) ||
                scan_find(request->source->text, "define", name) ||
                name_is_among(name, request->build->hidden_names ?: ""))
                continue;
            buffer_printf(&text, "%1$s %2$s(%3$s x%4$s) { return DEBUG_MATH(%2$s)(x%5$s); }\n",
                          MATH_FUNCTIONS[row].result ?: type, name, type,
                          is_binary ? arena_printf(&scratch, ", %s y", type) : "", is_binary ? ", y" : "");
        }
    }
    if (text.size > 0)
        buffer_printf(
            out,
            "\n/* So that it links without -lm. */\n#ifdef __GLIBC__\n#include <dlfcn.h>\n"
            "#define DEBUG_MATH(name) ((__typeof__(&name))dlsym(dlopen(\"libm.so.6\", RTLD_LAZY), #name))\n%s#endif\n",
            text.data);
}

static bool write_input(const DebugRequest *request, Buffer *out, Error *error) {
    SCOPED_BUFFER text = {0};
    if (!input_write_whole(request->problem, STYLE_STDIN, request->input, &text, error))
        return false;
    buffer_puts(out, "\nstatic const char debug_input[] =\n    ");
    write_literal(buffer_view(&text), true, out);
    buffer_printf(out, ";\n%s", INPUT_FEEDER);
    return true;
}

static bool write_caller(const DebugRequest *request, Buffer *out, Error *error) {
    SCOPED_ARENA scratch = {0};
    Value *arguments;
    size_t lines = 0;
    if (!wire_to_arguments(&request->problem->signature, request->input, &scratch, &arguments, error))
        return false;
    for (size_t i = 0; i < out->size; i++)
        lines += out->data[i] == '\n';
    write_line_mark(lines + 2, request->own_path, out);
    caller_write(&request->problem->signature, debug_entry(request), arguments, out);
    return true;
}

bool debug_file_write(const DebugRequest *request, Buffer *out, Error *error) {
    bool reads_input = request->build->program.style == STYLE_STDIN;
    write_prelude(request, out);
    write_math_functions(request, out);
    if (reads_input && !write_input(request, out, error))
        return false;
    buffer_printf(out, "\n/* The solution. */\n%s", reads_input ? "" : "#define main debug_unused_main\n");
    write_line_mark(1, request->source_path, out);
    buffer_append(out, request->source->text.data, request->source->text.size);
    buffer_puts(out, "\n\n");
    return reads_input || write_caller(request, out, error);
}
