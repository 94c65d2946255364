#include "toolchain/source/shim.h"

#include "runtime/protocol.h"
#include "toolchain/source/tokenize.h"
#include "value/c_types.h"

#include <stdlib.h>
#include <string.h>

/* A source may have made a macro of any word, as in `#define int long long`. */
#define SHIM_START                                                                                                     \
    "#line 1 \"" SHIM_FILE "\"\n"                                                                                      \
    "#undef int\n#undef long\n#undef char\n#undef double\n#undef void\n#undef const\n#undef return\n#undef volatile\n" \
    "#pragma GCC diagnostic error \"-Wincompatible-pointer-types\"\n"                                                  \
    "#pragma GCC diagnostic error \"-Wint-conversion\"\n"                                                              \
    "#pragma GCC diagnostic error \"-Wpointer-sign\"\n"                                                                \
    "#pragma GCC diagnostic ignored \"-Wdeprecated-declarations\"\n"

/* Each part of a function's shim starts at its own multiple of a line number, so an error says which part failed. */
enum {
    PART_LINES = 1000,
    PART_FIRST_STRUCT = 1,
    PART_FUNCTION = PART_FIRST_STRUCT + NODE_STRUCT_COUNT,
    PART_FIRST_METHOD
};

static const char SCALAR_LETTERS[SCALAR_COUNT] = {
    [SCALAR_INT] = LETTER_INT,
    [SCALAR_LONG] = LETTER_LONG,
    [SCALAR_BOOL] = LETTER_BOOL,
    [SCALAR_DOUBLE] = LETTER_DOUBLE,
    [SCALAR_CHAR] = LETTER_CHAR,
    [SCALAR_UNSIGNED] = LETTER_INT,
    [SCALAR_UNSIGNED_LONG] = LETTER_UNSIGNED_LONG,
};

/* Two spellings of a pointer parameter are as good as the problem's, yet C does not convert to them by itself:
 * `const char **` and `int64_t *`. So the argument is cast to match the definition. */
typedef struct {
    bool has_const_items;
    bool says_plain_long;
} Spelling;

typedef struct {
    Scanner definition; /* just before the next parameter */
    size_t slot;
    size_t in_place_slot;
    Buffer text;
} Arguments;

/* Under #if there may be several. One with parameters is preferred. */
static bool find_definition(Bytes source, const char *name, Scanner *found) {
    bool is_defined = false;
    *found = scan_start(bytes_of(""));
    for (Scanner scanner = scan_start(source); scan_next_definition(&scanner);) {
        if (!token_is(scanner.token, name) || (is_defined && !token_is(found->next, ")")))
            continue;
        *found = scanner;
        is_defined = scan_next(found);
    }
    return is_defined;
}

static bool is_alias_of_long(Bytes source, Token word) {
    if (token_is_among(word, "int64_t uint64_t"))
        return true;
    for (Scanner scanner = scan_start(source); scan_next(&scanner);)
        if (token_is(scanner.previous, "typedef") && bytes_equal(scanner.next.text, word.text))
            return token_is_among(scanner.token, "long int64_t uint64_t") && !token_is(word, "long");
    return false;
}

static Spelling next_spelling(Bytes source, Scanner *scanner) {
    enum { MOST_TOKENS = 16 };
    Spelling spelling = {0};
    int longs = 0;
    bool past_items = false;
    for (int i = 0; i < MOST_TOKENS && scan_next(scanner) && !token_is_among(scanner->token, ", )"); i++) {
        past_items |= token_is_among(scanner->token, "* [");
        spelling.has_const_items |= !past_items && token_is(scanner->token, "const");
        if (!past_items && scanner->token.kind == TOKEN_WORD)
            longs += token_is(scanner->token, "long") || is_alias_of_long(source, scanner->token);
    }
    spelling.says_plain_long = longs == 1;
    return spelling;
}

static const char *stars(int depth) { return &"***"[TYPE_MAX_DEPTH - depth]; }

/* The source may have no `bool`, or one of its own. */
static const char *base_name(Type type) { return type.scalar == SCALAR_BOOL ? "_Bool" : type_c_base(type); }

/* The type of the same size that <stdint.h> uses, or NULL. */
static const char *plain_long_name(Scalar scalar) {
    return scalar == SCALAR_LONG ? "long" : scalar == SCALAR_UNSIGNED_LONG ? "unsigned long" : NULL;
}

static void add_argument(Arguments *arguments, Bytes source, Type type, int depth) {
    Spelling spelling = next_spelling(source, &arguments->definition);
    const char *items = base_name(type);
    const char *slots = type.scalar == SCALAR_DOUBLE ? "__reals" : "__integers";
    if (depth > 0) {
        slots = "__pointers";
        items = plain_long_name(type.scalar) && spelling.says_plain_long ? plain_long_name(type.scalar) : items;
    }
    arguments->slot++;
    buffer_printf(&arguments->text, "%s(%s%s %s)%s[%zu]", arguments->text.size > 0 ? ", " : "",
                  depth > 1 && spelling.has_const_items ? "const " : "", items, stars(depth), slots, arguments->slot);
}

static void add_arguments(Arguments *arguments, Bytes source, const Signature *signature) {
    for (size_t i = 0; i < signature_passed_count(signature); i++) {
        Type type = type_in_c(signature->parameters[i].type);
        if (signature->parameters[i].is_cycle)
            continue;
        add_argument(arguments, source, type, type_depth(type));
        if (signature->result.in_place == &signature->parameters[i])
            arguments->in_place_slot = arguments->slot;
        for (int level = 0; level < type_rank(type); level++)
            add_argument(arguments, source, type_scalar(SCALAR_INT), level);
    }
    Type result = signature->result.type;
    if (signature->result.output_name) {
        add_argument(arguments, source, result, 1);
        return;
    }
    for (int level = 1; !signature->result.in_place && level <= type_rank(result); level++)
        add_argument(arguments, source, type_scalar(SCALAR_INT), level);
}

static char letter_of(Type type) {
    switch (type_base(type).kind) {
    case TYPE_STRING: return LETTER_STRING;
    case TYPE_LIST: return LETTER_LIST;
    case TYPE_TREE: return LETTER_TREE;
    default: return SCALAR_LETTERS[type.scalar];
    }
}

static void append_letters(const Signature *signature, bool returns, char flag, Buffer *out) {
    Type result = signature->result.type;
    buffer_printf(out, "%c%d%c", returns ? letter_of(result) : LETTER_VOID, type_rank(result), flag);
    for (size_t i = 0; i < signature_passed_count(signature); i++) {
        Type type = type_in_c(signature->parameters[i].type);
        buffer_printf(out, "%c%d%c", signature->parameters[i].is_cycle ? LETTER_CYCLE : letter_of(type),
                      type_rank(type), LETTER_REQUIRED);
    }
}

static void start_part(size_t part, Buffer *out) { buffer_printf(out, "\n#line %zu\n", part * PART_LINES); }

/* A source's own struct may have more members, in any order, and a wider `val`. */
static void append_layout(const NodeStruct *node, Buffer *out) {
    const char *second = node->links[1] ? node->links[1] : node->links[0];
    buffer_printf(out,
                  "sizeof(struct %1$s), __builtin_offsetof(struct %1$s, val),\n"
                  "_Generic(((struct %1$s *)0)->val, int: 4, long: sizeof(long), long long: 8),\n"
                  "_Generic(((struct %1$s *)0)->%2$s, struct %1$s *: __builtin_offsetof(struct %1$s, %2$s)),\n"
                  "_Generic(((struct %1$s *)0)->%3$s, struct %1$s *: __builtin_offsetof(struct %1$s, %3$s))",
                  node->tag, node->links[0], second);
}

/* As ShimTypes. */
static void append_description(const Signature *signature, bool may_return_null, Buffer *out) {
    const Design *design = signature_design(signature);
    const Result *result = &signature->result;
    SCOPED_BUFFER letters = {0};
    append_letters(signature, !design,
                   result->returns_length ? LETTER_SHORTENED
                   : may_return_null      ? LETTER_NULLABLE
                                          : LETTER_REQUIRED,
                   &letters);
    for (size_t i = 0; design && i < design->method_count; i++) {
        Signature method = method_signature(&design->methods[i]);
        buffer_putc(&letters, LETTER_METHOD);
        append_letters(&method, design->methods[i].returns, LETTER_REQUIRED, &letters);
    }
    buffer_printf(out, "const struct { int __nodes[%d][%zu]; char __letters[%zu]; } __grader_types = {{",
                  NODE_STRUCT_COUNT, sizeof(NodeLayout) / sizeof(int), letters.size + 1);
    for (size_t i = 0; i < NODE_STRUCT_COUNT; i++) {
        start_part(PART_FIRST_STRUCT + i, out);
        buffer_putc(out, '{');
        if (signature_uses(signature, NODE_STRUCTS[i].kind))
            append_layout(&NODE_STRUCTS[i], out);
        else
            buffer_putc(out, '0');
        buffer_puts(out, "}, ");
    }
    buffer_printf(out, "}, \"%s\"};\nconst int __grader_output_length = %d;\n", letters.data,
                  result->output_name ? result->output_length : 0);
}

static void append_pointer_cases(const char *items, int depth, Buffer *out) {
    buffer_printf(out, "%1$s %2$s: __result, const %1$s %2$s: __result, ", items, stars(depth));
    if (depth > 1)
        buffer_printf(out, "const %s *const %s: __result, ", items, stars(depth - 1));
}

/* `|` takes integers only, and _Generic the types that it lists. */
static void append_result(Type type, Buffer *out) {
    int depth = type_depth(type);
    if (depth > 0) {
        buffer_puts(out, "__pointers[0] = (void *)_Generic(__result, ");
        append_pointer_cases(base_name(type), depth, out);
        if (plain_long_name(type.scalar))
            append_pointer_cases(plain_long_name(type.scalar), depth, out);
        buffer_puts(out, "void *: __result);\n");
    } else if (type.scalar == SCALAR_DOUBLE) {
        buffer_puts(out, "__reals[0] = __result;\n");
    } else {
        buffer_printf(out, "__integers[0] = (%s)(__result | __result);\n", base_name(type));
    }
    if (depth == 0 && plain_long_name(type.scalar))
        buffer_puts(out, "if (sizeof __result < sizeof(long long)) __asm__(\".set " SHIM_NARROW_RESULT
                         ", 1\\n.globl " SHIM_NARROW_RESULT "\");\n");
}

/* Hands the parameter and its sizes to the driver as if they had been returned. */
static void append_in_place_result(const Result *result, const Arguments *arguments, Buffer *out) {
    size_t first = arguments->in_place_slot, next = arguments->slot + 1;
    buffer_printf(out, "__pointers[0] = __pointers[%zu];\n", first);
    if (type_rank(result->type) > 0)
        buffer_printf(out, "*(int *)__pointers[%zu] = (int)(__integers[0] = __integers[%zu]);\n", next, first + 1);
    if (type_rank(result->type) > 1)
        buffer_printf(out, "*(int **)__pointers[%zu] = __pointers[%zu];\n", next + 1, first + 2);
    if (result->returns_length)
        buffer_printf(out, "*(int *)__pointers[%zu] = (int)(__result | __result);\n", next);
}

typedef enum { CALLEE_FUNCTION, CALLEE_METHOD, CALLEE_VOID_METHOD } Callee;

/* A block that calls `name` and stores its result. */
static void append_call(Bytes source, const Signature *signature, const char *name, Callee callee, Buffer *out) {
    const Result *result = &signature->result;
    Arguments arguments = {0};
    bool is_defined = find_definition(source, name, &arguments.definition);
    bool takes_none = is_defined && token_is(arguments.definition.next, ")");
    if (callee != CALLEE_FUNCTION) {
        next_spelling(source, &arguments.definition);
        buffer_puts(&arguments.text, "__pointers[0]");
    }
    add_arguments(&arguments, source, signature);
    /* C would let `int f() {...}` be called with anything. */
    if (takes_none && arguments.text.size > 0)
        buffer_puts(out, "#error the function takes no parameters\n");
    /* Inlined here, the function would be compiled twice. */
    buffer_printf(out, "{\n__typeof__(*(%1$s)) *volatile __function = (%1$s);\n", name);
    bool is_void = callee == CALLEE_VOID_METHOD || result->output_name || (result->in_place && !result->returns_length);
    buffer_printf(out, "%s__function(%s);\n",
                  is_void ? "(void)" : "__auto_type __result = ", buffer_view(&arguments.text).data);
    if (result->in_place)
        append_in_place_result(result, &arguments, out);
    else if (signature_design(signature))
        buffer_puts(out, "__pointers[0] = __result;\n");
    else if (!is_void)
        append_result(result->type, out);
    buffer_puts(out, "}\n");
    buffer_free(&arguments.text);
}

static void append_methods(Bytes source, const Design *design, Buffer *out) {
    for (size_t i = 0; i < design->method_count; i++) {
        const Method *method = &design->methods[i];
        Signature signature = method_signature(method);
        start_part(PART_FIRST_METHOD + i, out);
        buffer_printf(out, "else if (__integers[0] == %zu)\n", i);
        append_call(source, &signature, method->function, method->returns ? CALLEE_METHOD : CALLEE_VOID_METHOD, out);
    }
    start_part(PART_FIRST_METHOD + design->method_count, out);
    buffer_puts(out, "else\n");
    Signature destructor = method_signature(&(Method){.function = design->destructor});
    append_call(source, &destructor, destructor.function, CALLEE_VOID_METHOD, out);
}

const char *shim_for_function(Bytes source, const Signature *signature, const char *name, bool may_return_null,
                              Arena *arena) {
    const Design *design = signature_design(signature);
    Buffer shim = {0};
    buffer_puts(&shim, SHIM_START "#undef if\n#undef else\n#undef sizeof\n#undef unsigned\n");
    append_description(signature, may_return_null, &shim);
    start_part(PART_FUNCTION, &shim);
    buffer_puts(&shim, "void __grader_call(long long *__integers, double *__reals, void **__pointers) {\n");
    if (design)
        buffer_printf(&shim, "if (__integers[0] == %d)\n", CALL_CONSTRUCTOR);
    append_call(source, signature, name, CALLEE_FUNCTION, &shim);
    if (design)
        append_methods(source, design, &shim);
    buffer_puts(&shim, "}\n");
    return buffer_finish(&shim, arena).data;
}

static size_t failed_part(Bytes output, Arena *arena) {
    char *rest = arena_copy(arena, output.data, output.size);
    for (const char *line; (line = strsep(&rest, "\n"));)
        if (strncmp(line, SHIM_FILE ":", sizeof SHIM_FILE) == 0 && strstr(line, " error: "))
            return strtoul(line + sizeof SHIM_FILE, NULL, 10) / PART_LINES;
    return PART_FUNCTION;
}

ShimMisfit shim_misfit(const Signature *signature, const char *name, Bytes output, Arena *arena) {
    const Design *design = signature_design(signature);
    size_t part = failed_part(output, arena);
    Buffer wanted = {0};
    if (part >= PART_FIRST_STRUCT && part < PART_FUNCTION) {
        node_struct_write(&NODE_STRUCTS[part - PART_FIRST_STRUCT], &wanted);
        name = NULL;
    } else if (design && part >= PART_FIRST_METHOD) {
        const Method *method =
            part - PART_FIRST_METHOD < design->method_count ? &design->methods[part - PART_FIRST_METHOD] : NULL;
        method_print(design, method, &wanted);
        name = method ? method->function : design->destructor;
    } else {
        signature_print_function(signature, &wanted);
    }
    return (ShimMisfit){name, buffer_finish(&wanted, arena).data};
}

/* A ShimMain (runtime/driver.h): a function would take a tenth of a short compile. In C23, int() takes nothing. */
#define MAIN_IS(type) "__builtin_types_compatible_p(__typeof__(main), " type ")"
const char *shim_for_main(void) {
    return SHIM_START "void (*const __grader_main[])(void) = {(void (*)(void))&main,\n" MAIN_IS("int()") " || " MAIN_IS(
        "int(int, char **)") " || " MAIN_IS("int(int, const char **)") " ? (void (*)(void))&main : 0};\n";
}

const char *shim_for_generator(void) {
    return SHIM_START "int __grader_generate(void (*)(void));\n"
                      "static int __start(void) { return __grader_generate(generate); }\n"
                      "int (*const __grader_main[])(void) = {__start, __start};\n";
}
