#include "toolchain/source/source.h"

#include "base/file.h"
#include "base/text.h"
#include "toolchain/source/legacy.h"
#include "toolchain/source/tokenize.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static const char EMPTY[] = "the file is empty; was it saved?";

/* What web pages and word processors put where a space seems to be, and the end-of-file mark of old editors. */
static bool looks_like_space(Token token) {
    uint32_t code = 0;
    if (token.kind != TOKEN_SYMBOL || text_next_character(token.text, &code) == 0)
        return false;
    return code == 0x1a || code == 0xa0 || (code >= 0x2000 && code <= 0x200f) || code == 0x202f || code == 0x205f ||
           code == 0x2060 || code == 0x3000 || code == 0xfeff;
}

/* Strings and comments keep theirs. */
static Bytes with_plain_spaces(Bytes text, Arena *arena) {
    Buffer plain = {0};
    const char *copied = text.data;
    for (Scanner scanner = scan_start(text); scan_next(&scanner);) {
        if (!looks_like_space(scanner.token))
            continue;
        buffer_append(&plain, copied, (size_t)(scanner.token.text.data - copied));
        buffer_putc(&plain, ' ');
        copied = scanner.token.text.data + scanner.token.text.size;
    }
    if (copied == text.data)
        return text;
    buffer_append(&plain, copied, (size_t)(text.data + text.size - copied));
    return buffer_finish(&plain, arena);
}

static bool starts_with(Bytes bytes, const char *mark) {
    return bytes.size >= strlen(mark) && memcmp(bytes.data, mark, strlen(mark)) == 0;
}

/* Why a file that is not plain text is refused, or NULL. */
static const char *refusal_of_format(Bytes raw, Bytes text) {
    if (starts_with(raw, "\177ELF"))
        return "the file is binary: a compiled program, not C source; submit the .c file";
    if (starts_with(raw, "PK\3\4"))
        return "the file is binary: a zip archive or a Word document, not C source; submit the .c file";
    if (starts_with(raw, "%PDF-") || starts_with(raw, "{\\rtf"))
        return "the file is a PDF or rich-text document, not C source; save the code as plain text";
    if (text.size > 0 && memchr(text.data, '\0', text.size))
        return "the file is binary, not C source; submit the .c file, saved as plain text";
    return NULL;
}

Source source_from_bytes(const char *name, Bytes raw, Arena *arena) {
    Source source = {.name = arena_strdup(arena, name), .text = bytes_of("")};
    if (raw.size > SOURCE_LIMIT_BYTES) {
        source.refusal = "the file is too large: a source may hold at most 1 MiB";
        return source;
    }
    Bytes text = text_normalize(raw, arena);
    source.is_legacy = text_valid_prefix(text) < text.size;
    text = source.is_legacy ? text_decode(legacy_escape_trail_bytes(text, arena), arena) : text;
    source.refusal = refusal_of_format(raw, text);
    if (source.refusal)
        return source;
    source.text = with_plain_spaces(text, arena);
    if (text_trim(source.text).size == 0)
        source.refusal = EMPTY;
    return source;
}

bool source_load(const char *path, Arena *arena, Source *source, Error *error) {
    SCOPED_ARENA scratch = {0};
    bool is_stdin = strcmp(path, "-") == 0;
    const char *shown = is_stdin ? "standard input" : text_printable_name(path, &scratch);
    if (!is_stdin && folder_exists(path))
        return fail_input(error, "%s is a directory, not a file; name the .c file in it", shown);
    SCOPED_FD file = is_stdin ? -1 : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    Bytes raw;
    if ((!is_stdin && file < 0) || !fd_read_up_to(is_stdin ? STDIN_FILENO : file, SOURCE_LIMIT_BYTES, &scratch, &raw))
        return fail_input_errno(error, "cannot read %s", shown);
    *source = source_from_bytes(path, bytes_copy(arena, raw), arena);
    return true;
}

bool source_load_all(const char *const *paths, size_t count, Arena *arena, Source *source, Error *error) {
    Source *files = ARENA_NEW(arena, Source, count);
    for (size_t i = 0; i < count; i++)
        if (!source_load(paths[i], arena, &files[i], error))
            return false;
    *source = source_join(files, count, arena);
    return true;
}

static bool have_same_name(const Source *left, const Source *right) {
    return strcmp(path_name(left->name), path_name(right->name)) == 0;
}

static bool is_replaced(const Source *file, const Source *files, size_t count) {
    for (size_t i = 0; i < count && !file->is_fixed; i++)
        if (files[i].is_fixed && have_same_name(&files[i], file))
            return true;
    return false;
}

/* An empty file among others is harmless. */
static const char *refusal_of_set(const Source *files, size_t count, Arena *arena) {
    size_t size = 0;
    bool has_code = false;
    for (size_t i = 0; i < count; i++) {
        const char *name = text_printable_name(files[i].name, arena);
        if (files[i].refusal && files[i].refusal != EMPTY)
            return arena_printf(arena, "%s: %s", name, files[i].refusal);
        for (size_t earlier = 0; earlier < i; earlier++)
            if (have_same_name(&files[earlier], &files[i]))
                return arena_printf(arena, "%s and %s have the same name; rename one, or leave it out",
                                    text_printable_name(files[earlier].name, arena), name);
        size += files[i].text.size;
        has_code |= !source_is_header(&files[i]);
    }
    return size > SOURCE_LIMIT_BYTES ? "the files are too large: together they may hold at most 1 MiB"
           : has_code                ? NULL
                                     : "the files are all headers; add the .c file";
}

Source source_join(const Source *files, size_t count, Arena *arena) {
    Source joined = files[0];
    if (count > SOURCE_MOST_FILES)
        joined.refusal = arena_printf(arena, "there are %zu files; a program may have %d", count, SOURCE_MOST_FILES);
    if (count == 1 || count > SOURCE_MOST_FILES)
        return joined;
    Source *kept = NULL;
    size_t kept_count = 0;
    for (int rank = 0; rank < 4; rank++)
        for (size_t i = 0; i < count; i++)
            if (2 * files[i].is_fixed + source_is_header(&files[i]) == rank && !is_replaced(&files[i], files, count))
                *ARENA_PUSH(arena, kept, kept_count) = files[i];
    joined = kept[0];
    joined.others = kept + 1;
    joined.other_count = kept_count - 1;
    joined.refusal = kept_count > 1 ? refusal_of_set(kept, kept_count, arena) : joined.refusal;
    return joined;
}

size_t source_file_count(const Source *source) { return 1 + source->other_count; }

const Source *source_file(const Source *source, size_t index) {
    return index == 0 || index > source->other_count ? source : &source->others[index - 1];
}

const char *source_file_name(const Source *source, size_t index, Arena *arena) {
    return source->other_count > 0 ? text_printable_name(source_file(source, index)->name, arena) : NULL;
}

bool source_is_header(const Source *file) {
    return text_ends_with(file->name, ".h") || text_ends_with(file->name, ".H");
}

void source_hash(Hasher *hasher, const Source *source) {
    hash_text(hasher, source->refusal);
    for (size_t i = 0; i < source_file_count(source); i++) {
        const Source *file = source_file(source, i);
        hash_text(hasher, source->other_count > 0 ? path_name(file->name) : NULL);
        hash_bytes(hasher, file->text);
        hash_number(hasher, 2 * file->is_fixed + file->is_legacy);
    }
}

Bytes source_line(const Source *source, int number) {
    const char *end = source->text.data + source->text.size;
    for (const char *start = source->text.data; number > 0 && start < end; number--) {
        const char *newline = memchr(start, '\n', (size_t)(end - start));
        if (number == 1)
            return (Bytes){start, (size_t)((newline ? newline : end) - start)};
        start = newline ? newline + 1 : end;
    }
    return bytes_of("");
}

bool source_mentions(const Source *source, const char *first, const char *second) {
    for (size_t i = 0; i < source_file_count(source); i++)
        if (scan_find(source_file(source, i)->text, first, second))
            return true;
    return false;
}
