#include "toolchain/source/code.h"

#include "base/file.h"
#include "base/text.h"
#include "toolchain/source/tokenize.h"

#include <string.h>

static Bytes without_folders(const Source *source, Bytes quoted, Arena *arena) {
    char *path = arena_copy(arena, quoted.data + 1, quoted.size > 1 ? quoted.size - 2 : 0);
    for (char *backslash = path; (backslash = strchr(backslash, '\\'));)
        *backslash = '/';
    for (size_t i = 0; i < source_file_count(source); i++)
        if (strcmp(path_name(source_file(source, i)->name), path_name(path)) == 0)
            return bytes_of(arena_printf(arena, "\"%s\"", path_name(path)));
    return quoted;
}

/* A wide literal holds characters rather than bytes. */
static bool is_wide(const Scanner *scanner) {
    Bytes prefix = scanner->previous.text;
    return token_is_among(scanner->previous, "L u U u8") && prefix.data + prefix.size == scanner->token.text.data;
}

void code_append(const Source *source, size_t index, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    const Source *file = source_file(source, index);
    const char *copied = file->text.data;
    bool may_differ = file->is_legacy || source->other_count > 0;
    for (Scanner scanner = scan_start(file->text); may_differ && scan_next(&scanner);) {
        Bytes text = scanner.token.text, code = text;
        if (scanner.token.kind != TOKEN_QUOTED)
            continue;
        if (scanner.token.in_directive && token_is(scanner.previous, "include"))
            code = source->other_count > 0 ? without_folders(source, text, &scratch) : text;
        else if (file->is_legacy && !is_wide(&scanner))
            code = text_encode_legacy(text, &scratch);
        buffer_append(out, copied, (size_t)(text.data - copied));
        buffer_append(out, code.data, code.size);
        copied = text.data + text.size;
    }
    buffer_append(out, copied, (size_t)(file->text.data + file->text.size - copied));
}
