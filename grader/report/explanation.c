/* The text half of explanation.h. */
#include "report/explanation.h"

#include "base/text.h"
#include "report/paint.h"
#include "report/wrap.h"

#include <string.h>

static const char *text_of(const cJSON *item, Arena *arena) {
    return cJSON_IsString(item) ? text_printable_name(item->valuestring, arena) : "";
}

static int widest(const cJSON *texts, int width, Arena *arena) {
    const cJSON *item;
    cJSON_ArrayForEach(item, texts) {
        int length = (int)strlen(text_of(item, arena));
        width = length > width ? length : width;
    }
    return width;
}

static void put_row(const cJSON *cells, int width, Arena *arena, Buffer *out) {
    const cJSON *cell;
    cJSON_ArrayForEach(cell, cells) { buffer_printf(out, "  %*s", width, text_of(cell, arena)); }
}

static void put_table(const cJSON *table, bool colour, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER header = {0};
    const cJSON *row, *labels = json_get(table, "rows"), *cells = json_get(table, "cells");
    int label_width = widest(labels, 1, &scratch), width = widest(json_get(table, "columns"), 1, &scratch);
    cJSON_ArrayForEach(row, cells) { width = widest(row, width, &scratch); }
    wrap_paragraph(out, "", text_of(json_get(table, "title"), &scratch));
    put_row(json_get(table, "columns"), width, &scratch, &header);
    paint_printf(out, colour, PAINT_DIM, "  %*s%s", label_width, "", buffer_view(&header).data);
    const cJSON *label = labels ? labels->child : NULL;
    cJSON_ArrayForEach(row, cells) {
        buffer_puts(out, "\n  ");
        paint_printf(out, colour, PAINT_DIM, "%*s", label_width, text_of(label, &scratch));
        put_row(row, width, &scratch, out);
        label = label ? label->next : NULL;
    }
    buffer_puts(out, "\n\n");
}

void explanation_play_to_text(const cJSON *explanation, const char *indent, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    const cJSON *move, *moves = json_get(explanation, "moves");
    cJSON_ArrayForEach(move, moves) { buffer_printf(out, "%s%s\n", indent, text_of(json_get(move, "text"), &scratch)); }
    if (json_number(explanation, "moves_left_out", 0) > 0)
        buffer_printf(out, "%s... and %.0f more moves\n", indent, json_number(explanation, "moves_left_out", 0));
}

void explanation_to_text(const cJSON *explanation, bool colour, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    const char *answer = json_text(explanation, "answer");
    if (json_get(explanation, "table"))
        put_table(json_get(explanation, "table"), colour, out);
    if (cJSON_GetArraySize(json_get(explanation, "moves")) > 0) {
        buffer_puts(out, "Best play\n");
        explanation_play_to_text(explanation, "  ", out);
        buffer_putc(out, '\n');
    }
    if (json_text(explanation, "summary"))
        wrap_paragraph(out, "", text_of(json_get(explanation, "summary"), &scratch));
    if (!answer)
        return;
    paint_printf(out, colour, PAINT_BOLD, "Answer: %s", text_printable(bytes_of(answer), SIZE_MAX, &scratch));
    buffer_putc(out, '\n');
}
