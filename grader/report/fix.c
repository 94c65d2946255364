#include "report/fix.h"

#include "base/text.h"
#include "judge/fix/changed_lines.h"
#include "report/quote.h"

enum { CONTEXT_LINES = 3, SHOWN_BYTES = 2000 };

const char *fix_claim(const Fix *fix) { return fix->has_reference ? "gets it accepted" : "makes it pass these tests"; }

static const char *place_of(const FixEdit *edit, Arena *arena) {
    return arena_printf(arena, "%s line %d", edit->removed_lines == 0 ? "before" : "on", edit->line);
}

const char *fix_hint_lines(const Fix *fix, Arena *arena) {
    if (fix->edit_count == 1)
        return arena_printf(arena, "One small change %s %s.", place_of(fix->edits, arena), fix_claim(fix));
    return arena_printf(arena, "A small change %s, with another %s, %s.", place_of(&fix->edits[0], arena),
                        place_of(&fix->edits[1], arena), fix_claim(fix));
}

static void append_code(const char *code, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    quote_markdown_block(out, text_printable(text_trim(bytes_of(code)), SHOWN_BYTES, &scratch));
    buffer_putc(out, '\n');
}

const char *fix_hint_change(const Fix *fix, Arena *arena) {
    Buffer text = {0};
    for (const FixEdit *edit = fix->edits; edit < fix->edits + fix->edit_count; edit++) {
        const char *action = edit->removed_lines == 0 ? "Before line %d, add:\n\n"
                             : edit->added_lines == 0 ? "At line %d, remove:\n\n"
                                                      : "At line %d, change:\n\n";
        buffer_printf(&text, action, edit->line);
        append_code(edit->removed_lines > 0 ? edit->before : edit->after, &text);
        if (edit->removed_lines > 0 && edit->added_lines > 0) {
            buffer_puts(&text, "to:\n\n");
            append_code(edit->after, &text);
        }
    }
    return buffer_finish(&text, arena).data;
}

static void append_lines(char mark, const Bytes *lines, size_t first, size_t end, Buffer *out) {
    for (size_t i = first; i < end; i++) {
        buffer_putc(out, mark);
        buffer_append(out, lines[i].data, lines[i].size);
        if (lines[i].data[lines[i].size - 1] != '\n')
            buffer_puts(out, "\n\\ No newline at end of file\n");
    }
}

static size_t first_of(const FixEdit *edit) { return (size_t)edit->line - 1; }

static size_t end_of(const FixEdit *edit) { return first_of(edit) + edit->removed_lines; }

void fix_to_diff(const Fix *fix, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    size_t count, new_count, shift = 0; /* from an old line's number to its new one, modulo SIZE_MAX + 1 */
    const Bytes *old = split_lines(fix->original.text, &scratch, &count);
    const Bytes *new = split_lines(fix->mended.text, &scratch, &new_count);
    buffer_printf(out, "--- %1$s\n+++ %1$s\n", text_printable_name(fix->original.name, &scratch));
    for (const FixEdit *edit = fix->edits, *end = edit + fix->edit_count; edit < end;) {
        SCOPED_BUFFER hunk = {0};
        size_t first = first_of(edit) > CONTEXT_LINES ? first_of(edit) - CONTEXT_LINES : 0, at = first,
               first_shift = shift;
        do {
            append_lines(' ', old, at, first_of(edit), &hunk);
            append_lines('-', old, first_of(edit), at = end_of(edit), &hunk);
            append_lines('+', new, first_of(edit) + shift, first_of(edit) + shift + edit->added_lines, &hunk);
            shift += edit->added_lines - edit->removed_lines;
        } while (++edit < end && first_of(edit) <= at + 2 * CONTEXT_LINES);
        size_t last = at + CONTEXT_LINES < count ? at + CONTEXT_LINES : count;
        append_lines(' ', old, at, last, &hunk);
        buffer_printf(out, "@@ -%zu,%zu +%zu,%zu @@\n", first + 1, last - first, first + first_shift + 1,
                      last - first + shift - first_shift);
        buffer_append(out, hunk.data, hunk.size);
    }
}

cJSON *fix_to_json(const Fix *fix) {
    cJSON *json = cJSON_CreateObject(), *edits = cJSON_AddArrayToObject(json, "edits");
    for (const FixEdit *edit = fix->edits; edit < fix->edits + fix->edit_count; edit++) {
        cJSON *item = json_push_object(edits);
        cJSON_AddNumberToObject(item, "line", edit->line);
        json_add_text(item, "before", edit->before);
        json_add_text(item, "after", edit->after);
    }
    if (fix->file)
        json_add_text(json, "file", fix->file);
    json_add_text(json, "source", fix->mended.text.data);
    return json;
}
