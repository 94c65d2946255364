#include "analysis/edits/edit.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

/* As in `a+-b` becoming `a--b`. */
static bool would_fuse(char left, char right) {
    if (isalnum((unsigned char)left) || left == '_')
        return isalnum((unsigned char)right) || right == '_';
    return left && right && ((left == right && strchr("+-&|", left)) || (left == '/' && strchr("*/", right)));
}

void edits_splice(Bytes text, const Edit *edits, size_t count, Buffer *out) {
    const char *at = text.data, *end = text.data + text.size;
    for (const Edit *edit = edits; edit < edits + count; edit++) {
        buffer_append(out, at, (size_t)(edit->before.data - at));
        at = edit->before.data + edit->before.size;
        size_t size = strlen(edit->after);
        char left = out->size > 0 ? out->data[out->size - 1] : '\0', right = at < end ? *at : '\0';
        bool needs_spaces = size > 0 ? would_fuse(left, *edit->after) || would_fuse(edit->after[size - 1], right)
                                     : would_fuse(left, right);
        buffer_printf(out, "%s%s%s", needs_spaces && left != ' ' ? " " : "", edit->after,
                      needs_spaces && size > 0 && right != ' ' ? " " : "");
    }
    buffer_append(out, at, (size_t)(end - at));
}

Source edits_apply(const Edit *edits, size_t count, Arena *arena) {
    Source edited = *edits->source;
    Buffer text = {0};
    edits_splice(edited.text, edits, count, &text);
    edited.text = buffer_finish(&text, arena);
    return edited;
}

Bytes edit_show(const Edit *edit, Arena *arena) {
    const char *start = edit->before.data, *rest = start + edit->before.size;
    while (start > edit->source->text.data && start[-1] != '\n')
        start--;
    return text_trim(bytes_of(arena_printf(arena, "%.*s%s%.*s", (int)(edit->before.data - start), start, edit->after,
                                           (int)strcspn(rest, "\n"), rest)));
}
