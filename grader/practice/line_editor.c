#include "practice/line_editor.h"

#include "base/text.h"

#include <histedit.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum { HISTORY_LINES = 200, INVISIBLE_MARK = '\1', CONTROL_D = '\4' };

struct LineEditor {
    EditLine *line;
    History *history;
    Buffer *keys;
    size_t keys_used;
    Buffer prompt;
};

static LineEditor *editor_of(EditLine *line) {
    void *editor = NULL;
    el_get(line, EL_CLIENTDATA, &editor);
    return editor;
}

static char *current_prompt(EditLine *line) { return editor_of(line)->prompt.data; }

static int next_key(EditLine *line, wchar_t *key) {
    LineEditor *editor = editor_of(line);
    while (editor->keys_used < editor->keys->size) {
        int size = mbtowc(key, editor->keys->data + editor->keys_used, editor->keys->size - editor->keys_used);
        editor->keys_used += size > 0 ? (size_t)size : 1;
        if (size > 0)
            return 1;
        mbtowc(NULL, NULL, 0);
    }
    return 0;
}

LineEditor *line_editor_open(Buffer *keys) {
    setlocale(LC_CTYPE, "C.UTF-8");
    LineEditor *editor = memory_or_exit(malloc(sizeof *editor));
    *editor = (LineEditor){.line = memory_or_exit(el_init("grader", stdin, stdout, stderr)),
                           .history = memory_or_exit(history_init()),
                           .keys = keys};
    history(editor->history, &(HistEvent){0}, H_SETSIZE, HISTORY_LINES);
    history(editor->history, &(HistEvent){0}, H_SETUNIQUE, 1);
    el_set(editor->line, EL_CLIENTDATA, editor);
    el_set(editor->line, EL_EDITOR, "emacs");
    el_set(editor->line, EL_HIST, history, editor->history);
    el_set(editor->line, EL_SIGNAL, 1);
    el_set(editor->line, EL_PROMPT_ESC, current_prompt, INVISIBLE_MARK);
    el_set(editor->line, EL_GETCFN, next_key);
    return editor;
}

void line_editor_close(LineEditor *editor) {
    if (!editor)
        return;
    el_end(editor->line);
    history_end(editor->history);
    buffer_free(&editor->prompt);
    free(editor);
}

void line_editor_begin(LineEditor *editor, const char *prompt) {
    buffer_resize(&editor->prompt, 0);
    for (int size; *prompt; prompt += size) {
        size = *prompt == '\033' ? (int)strcspn(prompt, "m") + 1 : 1;
        buffer_printf(&editor->prompt, size > 1 ? "\1%.*s\1" : "%.*s", size, prompt);
    }
    el_set(editor->line, EL_UNBUFFERED, 1);
}

Bytes line_editor_typed(LineEditor *editor) {
    const LineInfo *typed = el_line(editor->line);
    return (Bytes){typed->buffer, (size_t)(typed->lastchar - typed->buffer)};
}

/* Leaves in the keys `first`, then those not yet used. */
static void keep_keys(LineEditor *editor, Bytes first) {
    Buffer kept = {0};
    buffer_append(&kept, first.data, first.size);
    buffer_append(&kept, buffer_view(editor->keys).data + editor->keys_used, editor->keys->size - editor->keys_used);
    buffer_free(editor->keys);
    *editor->keys = kept;
    editor->keys_used = 0;
}

const char *line_editor_read(LineEditor *editor, Arena *arena, bool *ended) {
    const char *line = NULL;
    while (!line && !*ended && editor->keys_used < editor->keys->size) {
        el_wgets(editor->line, &(int){0});
        Bytes typed = line_editor_typed(editor);
        *ended = typed.size == 1 && typed.data[0] == CONTROL_D;
        if (typed.size > 0 && typed.data[typed.size - 1] == '\n')
            line = bytes_copy(arena, text_trim(typed)).data;
    }
    keep_keys(editor, bytes_of(""));
    if (line && *line)
        history(editor->history, &(HistEvent){0}, H_ENTER, line);
    if (line)
        el_set(editor->line, EL_UNBUFFERED, 0);
    return line;
}

void line_editor_suspend(LineEditor *editor) {
    keep_keys(editor, line_editor_typed(editor));
    el_set(editor->line, EL_UNBUFFERED, 0);
}
