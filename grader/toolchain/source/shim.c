#include "toolchain/source/shim.h"

#include "runtime/protocol.h"
#include "toolchain/source/tokenize.h"

/* A source may have made a macro of any word, as in `#define int long long`. */
#define SHIM_START                                                                                                     \
    "#line 1 \"" SHIM_FILE "\"\n"                                                                                      \
    "#undef int\n#undef long\n#undef char\n#undef double\n#undef void\n#undef const\n#undef return\n#undef volatile\n" \
    "#pragma GCC diagnostic error \"-Wincompatible-pointer-types\"\n"                                                  \
    "#pragma GCC diagnostic error \"-Wint-conversion\"\n"                                                              \
    "#pragma GCC diagnostic error \"-Wpointer-sign\"\n"                                                                \
    "#pragma GCC diagnostic ignored \"-Wdeprecated-declarations\"\n"

static const struct {
    const char *c_name;
    char letter;
} SCALARS[] = {
    [SCALAR_INT] = {"int", LETTER_INT},     [SCALAR_LONG] = {"long long", LETTER_LONG},
    [SCALAR_BOOL] = {"_Bool", LETTER_BOOL}, [SCALAR_DOUBLE] = {"double", LETTER_DOUBLE},
    [SCALAR_CHAR] = {"char", LETTER_CHAR},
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
    if (token_is(word, "int64_t"))
        return true;
    for (Scanner scanner = scan_start(source); scan_next(&scanner);)
        if (token_is(scanner.previous, "typedef") && bytes_equal(scanner.next.text, word.text))
            return token_is_among(scanner.token, "long int64_t") && !token_is(word, "long");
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

static void add_argument(Arguments *arguments, Bytes source, Scalar scalar, int depth) {
    Spelling spelling = next_spelling(source, &arguments->definition);
    const char *items = SCALARS[scalar].c_name;
    const char *slots = scalar == SCALAR_DOUBLE ? "__reals" : "__integers";
    if (depth > 0) {
        slots = "__pointers";
        items = scalar == SCALAR_LONG && spelling.says_plain_long ? "long" : items;
    }
    arguments->slot++;
    buffer_printf(&arguments->text, "%s(%s%s %s)%s[%zu]", arguments->slot > 1 ? ", " : "",
                  depth > 1 && spelling.has_const_items ? "const " : "", items, stars(depth), slots, arguments->slot);
}

static void add_arguments(Arguments *arguments, Bytes source, const Signature *signature) {
    for (size_t i = 0; i < signature->parameter_count; i++) {
        Type type = signature->parameters[i].type;
        add_argument(arguments, source, type.scalar, type_depth(type));
        if (signature->result.in_place == &signature->parameters[i])
            arguments->in_place_slot = arguments->slot;
        for (int level = 0; level < type_rank(type); level++)
            add_argument(arguments, source, SCALAR_INT, level);
    }
    Type result = signature->result.type;
    if (signature->result.output_name) {
        add_argument(arguments, source, result.scalar, 1);
        return;
    }
    for (int level = 1; !signature->result.in_place && level <= type_rank(result); level++)
        add_argument(arguments, source, SCALAR_INT, level);
}

static void append_letters(Type type, bool nullable, Buffer *out) {
    buffer_printf(out, "%c%d%c", type_holds_text(type) ? LETTER_STRING : SCALARS[type.scalar].letter, type_rank(type),
                  nullable ? LETTER_NULLABLE : LETTER_REQUIRED);
}

static void append_description(const Signature *signature, bool may_return_null, Buffer *out) {
    buffer_puts(out, "const char __grader_types[] = \"");
    append_letters(signature->result.type, may_return_null, out);
    for (size_t i = 0; i < signature->parameter_count; i++)
        append_letters(signature->parameters[i].type, false, out);
    buffer_printf(out, "\";\nconst int __grader_output_length = %d;\n",
                  signature->result.output_name ? signature->result.output_length : 0);
}

static void append_pointer_cases(const char *items, int depth, Buffer *out) {
    buffer_printf(out, "%1$s %2$s: __result, const %1$s %2$s: __result, ", items, stars(depth));
    if (depth > 1)
        buffer_printf(out, "const %s *const %s: __result, ", items, stars(depth - 1));
}

/* `|` takes integers only, and _Generic the types that it lists. */
static void append_result(Type type, Buffer *out) {
    if (type_depth(type) > 0) {
        buffer_puts(out, "__pointers[0] = (void *)_Generic(__result, ");
        append_pointer_cases(SCALARS[type.scalar].c_name, type_depth(type), out);
        if (type.scalar == SCALAR_LONG)
            append_pointer_cases("long", type_depth(type), out);
        buffer_puts(out, "void *: __result);\n");
    } else if (type.scalar == SCALAR_DOUBLE) {
        buffer_puts(out, "__reals[0] = __result;\n");
    } else {
        buffer_printf(out, "__integers[0] = (%s)(__result | __result);\n", SCALARS[type.scalar].c_name);
    }
    if (type_depth(type) == 0 && type.scalar == SCALAR_LONG)
        buffer_puts(out, "if (sizeof __result < sizeof(long long)) __asm__(\".set " SHIM_NARROW_RESULT
                         ", 1\\n.globl " SHIM_NARROW_RESULT "\");\n");
}

/* Hands the parameter and its sizes to the driver as if they had been returned. */
static void append_in_place_result(Type type, const Arguments *arguments, Buffer *out) {
    size_t first = arguments->in_place_slot, next = arguments->slot + 1;
    buffer_printf(out, "__pointers[0] = __pointers[%zu];\n", first);
    if (type_rank(type) > 0)
        buffer_printf(out, "*(int *)__pointers[%zu] = (int)__integers[%zu];\n", next, first + 1);
    if (type_rank(type) > 1)
        buffer_printf(out, "*(int **)__pointers[%zu] = __pointers[%zu];\n", next + 1, first + 2);
}

const char *shim_for_function(Bytes source, const Signature *signature, const char *name, bool may_return_null,
                              Arena *arena) {
    Arguments arguments = {0};
    bool is_defined = find_definition(source, name, &arguments.definition);
    Buffer shim = {0};
    buffer_puts(&shim, SHIM_START "#undef if\n#undef sizeof\n");
    /* C would let `int f() {...}` be called with anything. */
    if (is_defined && token_is(arguments.definition.next, ")") && signature->parameter_count > 0)
        buffer_puts(&shim, "#error the function takes no parameters\n");
    append_description(signature, may_return_null, &shim);
    add_arguments(&arguments, source, signature);
    buffer_puts(&shim, "void __grader_call(long long *__integers, double *__reals, void **__pointers) {\n");
    /* Inlined here, the function would be compiled twice. */
    buffer_printf(&shim, "__typeof__(*(%1$s)) *volatile __function = (%1$s);\n", name);
    bool is_void = signature->result.output_name || signature->result.in_place;
    buffer_printf(&shim, "%s__function(%s);\n",
                  is_void ? "(void)" : "__auto_type __result = ", buffer_finish(&arguments.text, arena).data);
    if (signature->result.in_place)
        append_in_place_result(signature->result.type, &arguments, &shim);
    else if (!is_void)
        append_result(signature->result.type, &shim);
    buffer_puts(&shim, "}\n");
    return buffer_finish(&shim, arena).data;
}

/* What a main that does not return an int leaves in its register is no exit status. */
const char *shim_for_main(void) {
    return SHIM_START
        "int __grader_main(int __count, char **__arguments, char **__environment) {\n"
        "int (*volatile __start)(int, char **, char **) = (int (*)(int, char **, char **))(void (*)(void))&main;\n"
        "int __status = __start(__count, __arguments, __environment);\n"
        "return __builtin_types_compatible_p(__typeof__(main), int()) ? __status : 0;\n"
        "}\n";
}

const char *shim_for_generator(void) {
    return SHIM_START "int __grader_generate(void (*)(void));\n"
                      "int __grader_main(int __count, char **__arguments, char **__environment) {\n"
                      "return __grader_generate(generate);\n"
                      "}\n";
}
