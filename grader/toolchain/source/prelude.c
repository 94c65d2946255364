#include "toolchain/source/prelude.h"

#include "base/text.h"
#include "toolchain/source/tokenize.h"
#include "value/c_types.h"

#include <string.h>

/* The library declares the same under every -std. */
const char PRELUDE_HEADERS[] = "#ifndef _DEFAULT_SOURCE\n#define _DEFAULT_SOURCE 1\n#endif\n"
                               "#include <assert.h>\n#include <ctype.h>\n#include <errno.h>\n#include <float.h>\n"
                               "#include <inttypes.h>\n#include <limits.h>\n#include <math.h>\n#include <stdarg.h>\n"
                               "#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n#include <stdio.h>\n"
                               "#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n"
                               "#if __has_include(<uthash.h>)\n#include <uthash.h>\n#endif\n";

/* <assert.h> looks at NDEBUG when it is included, which is before the file could define it. This assert looks at each
 * use: only an undefined NDEBUG pastes to __assert_if_NDEBUG. The file's own #include replaces it. */
static const char ASSERT[] = "#undef assert\n"
                             "#define assert(e) __assert_choose(NDEBUG)(e, #e)\n"
                             "#define __assert_choose(v) __assert_pick(__assert_bracketed v, __assert_paste, ~)(v)\n"
                             "#define __assert_bracketed(...) ~, __assert_defined\n"
                             "#define __assert_defined(value) __assert_off\n"
                             "#define __assert_paste(value) __assert_pick(__assert_if_##value, __assert_off, ~)\n"
                             "#define __assert_pick(...) __assert_second(__VA_ARGS__)\n"
                             "#define __assert_second(first, second, ...) second\n"
                             "#define __assert_if_NDEBUG ~, __assert_on\n"
                             "#define __assert_off(e, text) ((void)0)\n"
                             "#define __assert_on(e, text) "
                             "((e) ? (void)0 : __assert_fail(text, __FILE__, __LINE__, __extension__ __func__))\n";

/* Newer compilers make errors of these. Naming a warning that a compiler lacks is harmless in a pragma. */
static const char *const OLD_WARNINGS[] = {"implicit-int",
                                           "implicit-function-declaration",
                                           "int-conversion",
                                           "incompatible-pointer-types",
                                           "incompatible-function-pointer-types",
                                           "return-type",
                                           "return-mismatch",
                                           "declaration-missing-parameter-type"};

static bool is_feature_macro(const char *name) {
    return text_starts_with(name, "__STDC_WANT_") ||
           (*name == '_' && text_ends_with(name, "_SOURCE") && strcmp(name, "_FORTIFY_SOURCE") != 0);
}

/* A feature-test macro works only before the first header. It only adds declarations, so one that the file defines
 * under a false #if does no harm. */
static void hoist_feature_macros(Bytes text, Buffer *before, Buffer *after) {
    SCOPED_ARENA scratch = {0};
    for (Scanner scanner = scan_start(text); scan_next(&scanner);) {
        Token word = scanner.token, value = scanner.next;
        if (!word.in_directive || !token_is(scanner.previous, "define") || word.kind != TOKEN_WORD)
            continue;
        const char *name = bytes_copy(&scratch, word.text).data;
        bool has_number = value.line == word.line && value.kind == TOKEN_WORD && *value.text.data <= '9';
        if (!is_feature_macro(name))
            continue;
        buffer_printf(before, "#undef %1$s\n#define %1$s %2$s\n", name,
                      has_number ? bytes_copy(&scratch, value.text).data : "1");
        buffer_printf(after, "#undef %s\n", name);
    }
}

/* The headers then declare the name under another, or define a macro that is taken back. */
static void hide_names(const char *names, Buffer *before, Buffer *after) {
    /* For log2, pow and the like, glibc's <math.h> pastes the name into that of a macro, once for each precision. */
    static const char *const PRECISIONS[] = {"", "f", "l", "f16", "f32", "f64", "f128", "f32x", "f64x", "f128x"};
    for (Scanner scanner = scan_start(bytes_of(names)); scan_next(&scanner);) {
        Bytes name = scanner.token.text;
        buffer_printf(before, "#define %2$.*1$s __hidden_%2$.*1$s\n", (int)name.size, name.data);
        for (size_t i = 0; i < COUNT_OF(PRECISIONS); i++)
            buffer_printf(before, "#define __DECL_SIMD___hidden_%.*s%s\n", (int)name.size, name.data, PRECISIONS[i]);
        buffer_printf(after, "#undef %.*s\n", (int)name.size, name.data);
    }
}

const char *prelude_declarations(const Source *source, const Signature *signature, Arena *arena) {
    Buffer text = {0};
    /* Solutions to other problems borrow a node, as for a queue. A definition that the scan misses is only a clash. */
    for (const NodeStruct *node = NODE_STRUCTS; signature && node < NODE_STRUCTS + NODE_STRUCT_COUNT; node++)
        if (signature_uses(signature, node->kind) ||
            (source_mentions(source, "struct", node->tag) && !source_mentions(source, node->tag, "{")))
            node_struct_write(node, &text);
    return buffer_finish(&text, arena).data;
}

const char *prelude_text(const Source *source, const Prelude *prelude, Arena *arena, bool *follows_headers) {
    Buffer text = {0};
    SCOPED_BUFFER before = {0};
    SCOPED_BUFFER after = {0};
    for (size_t i = 0; i < COUNT_OF(OLD_WARNINGS); i++)
        buffer_printf(&text, "#pragma GCC diagnostic warning \"-W%s\"\n", OLD_WARNINGS[i]);
    for (size_t i = 0; i < source_file_count(source); i++)
        hoist_feature_macros(source_file(source, i)->text, &before, &after);
    hide_names(prelude->hidden_names ? prelude->hidden_names : "", &before, &after);
    *follows_headers = !prelude->is_omitted && before.size == 0;
    if (!prelude->is_omitted)
        buffer_printf(&text, "#pragma GCC system_header\n%s%s%s%s\n%s", buffer_view(&before).data,
                      *follows_headers ? "" : PRELUDE_HEADERS, ASSERT,
                      prelude->declarations ? prelude->declarations : "", buffer_view(&after).data);
    return buffer_finish(&text, arena).data;
}
