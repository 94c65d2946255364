#include "practice/short_explanation.h"

#include "report/explanation.h"
#include "report/wrap.h"

#include <string.h>

enum { MOST_ROWS = 16, MOST_MOVES = 16, MOST_TEXT_BYTES = 400 };

/* Gives how many it dropped. */
static int keep_first(cJSON *list, int count) {
    int dropped = 0;
    for (cJSON *item; (item = cJSON_GetArrayItem(list, count)); dropped++)
        cJSON_Delete(cJSON_DetachItemViaPointer(list, item));
    return dropped;
}

static cJSON *member(cJSON *object, const char *key) { return cJSON_GetObjectItemCaseSensitive(object, key); }

static size_t widest_line(Bytes text) {
    size_t widest = 0;
    for (const char *line = text.data, *end; *line; line = end + (*end != '\0')) {
        end = strchrnul(line, '\n');
        size_t width = wrap_width((Bytes){line, (size_t)(end - line)});
        widest = width > widest ? width : widest;
    }
    return widest;
}

static bool cut_table(cJSON *table) {
    SCOPED_JSON alone = cJSON_CreateObject();
    cJSON_AddItemReferenceToObject(alone, "table", table);
    int dropped = keep_first(member(table, "rows"), MOST_ROWS) + keep_first(member(table, "cells"), MOST_ROWS);
    for (int columns = TERMINAL_COLUMNS / 3; columns > 0; columns--) {
        SCOPED_BUFFER text = {0};
        cJSON *row;
        dropped += keep_first(member(table, "columns"), columns);
        cJSON_ArrayForEach(row, member(table, "cells")) { dropped += keep_first(row, columns); }
        explanation_to_text(alone, false, &text);
        if (widest_line(buffer_view(&text)) <= TERMINAL_COLUMNS)
            break;
    }
    return dropped > 0;
}

static bool cut_text(cJSON *text) {
    char *words = cJSON_GetStringValue(text);
    if (!words || strlen(words) <= MOST_TEXT_BYTES)
        return false;
    char *space = memrchr(words, ' ', MOST_TEXT_BYTES - sizeof " ...");
    memcpy(space ?: words + MOST_TEXT_BYTES - sizeof " ...", " ...", sizeof " ...");
    return true;
}

void short_explanation_to_text(cJSON *explanation, bool colour, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER text = {0};
    int dropped_moves = keep_first(member(explanation, "moves"), MOST_MOVES);
    double left_out = json_number(explanation, "moves_left_out", 0) + dropped_moves;
    cJSON_DeleteItemFromObjectCaseSensitive(explanation, "moves_left_out");
    cJSON_AddNumberToObject(explanation, "moves_left_out", left_out);
    bool was_cut = member(explanation, "table") && cut_table(member(explanation, "table"));
    was_cut |= cut_text(member(explanation, "summary"));
    was_cut |= cut_text(member(explanation, "answer"));
    explanation_to_text(explanation, colour, &text);
    for (const char *line = buffer_view(&text).data, *end; *line; line = end + (*end != '\0')) {
        end = strchrnul(line, '\n');
        size_t size = (size_t)(end - line), indent = strspn(line, " ");
        if (wrap_width((Bytes){line, size}) <= TERMINAL_COLUMNS)
            buffer_printf(out, "%.*s\n", (int)size, line);
        else
            wrap_paragraph(out, arena_copy(&scratch, line, indent), arena_copy(&scratch, line + indent, size - indent));
    }
    if (was_cut || dropped_moves > 0)
        wrap_paragraph(out, "", "Cut to fit. Try a shorter input, or `grader explain` for all of it.");
}
