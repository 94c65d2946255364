#include "toolchain/build/warnings.h"

#include "toolchain/build/build_errors.h"
#include "toolchain/source/tokenize.h"

/* The one time is where it is declared. */
static bool never_uses(const Source *source, const char *name) {
    int times = 0;
    for (size_t i = 0; i < source_file_count(source); i++)
        for (Scanner scanner = scan_start(source_file(source, i)->text); scan_next(&scanner);)
            times += token_is(scanner.token, name);
    return times == 1;
}

static const char *warning_on_result(const BuildRequest *request, const Object *object, Arena *arena) {
    const Signature *signature = request->signature;
    if (object->has_narrow_result)
        return arena_printf(arena,
                            "%s returns an int or narrower, but the answer may need a long long: the problem has %s",
                            signature->function, quoted_signature(signature, arena));
    if (type_rank(signature->result.type) > 0 && never_uses(request->source, "returnSize"))
        return "*returnSize is never set, so the returned array counts as empty; set it to the array's length";
    return NULL;
}

/* Where the style that was detected may not be the one that was meant. */
static const char *warning_on_style(const BuildRequest *request, const Object *object, Style style, Arena *arena) {
    bool reads_input = object_reads_input(object);
    if (style == STYLE_STDIN && !reads_input)
        return arena_printf(arena, "main was run, though it reads no input, because the file does not define %s",
                            quoted_signature(request->signature, arena));
    if (style == STYLE_FUNCTION && reads_input && scan_find(request->source->text, "main", "("))
        return "main was not run, because the file defines the problem's function; --style stdin runs main instead";
    return NULL;
}

void warnings_add(const BuildRequest *request, const Object *object, Arena *arena, Build *build) {
    if (!request->signature)
        return;
    Style style = build->program.style;
    const char *warnings[] = {style == STYLE_FUNCTION ? warning_on_result(request, object, arena) : NULL,
                              request->style == STYLE_DETECT ? warning_on_style(request, object, style, arena) : NULL};
    for (size_t i = 0; i < COUNT_OF(warnings); i++)
        if (warnings[i])
            *ARENA_PUSH(arena, build->warnings, build->warning_count) = warnings[i];
}
