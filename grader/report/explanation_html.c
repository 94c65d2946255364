/* The HTML half of explanation.h: the input drawn as SVG, the play and the table. */
#include "report/explanation.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

enum { MAX_DRAWN_CELLS = 64, CELL_TOP = 70, CELL_HEIGHT = 44, DIGIT_WIDTH = 10, GAP = 6, PLAYER_COLOURS = 3 };

static const char STYLE[] =
    ":root{color-scheme:light dark}body{font:16px/1.5 system-ui,sans-serif;max-width:60rem;margin:2rem auto;"
    "padding:0 1rem}.wide{overflow-x:auto}table{border-collapse:collapse;font-variant-numeric:tabular-nums}"
    "td,th{padding:.25rem .6rem;text-align:right}td{border:1px solid #8885}td:empty{border:0}th{opacity:.6}"
    "svg text{fill:currentColor;text-anchor:middle}svg .small{font-size:12px;opacity:.7}rect{fill:#8882;stroke:#8888}"
    "rect.p0{fill:#3b82f655}rect.p1{fill:#f59e0b55}rect.p2{fill:#10b98155}"
    "path{fill:none;stroke:#3b82f6;stroke-width:2.5}";

static void put_element(Buffer *out, const char *tag, const char *text) {
    buffer_printf(out, "<%s>", tag);
    text_escape_markup(out, text ? text : "");
    buffer_printf(out, "</%s>\n", tag);
}

/* The first move whose `key` is `index`, and its number from 1. */
static const cJSON *find_move(const cJSON *moves, const char *key, int index, int *number) {
    const cJSON *move;
    *number = 0;
    cJSON_ArrayForEach(move, moves) {
        ++*number;
        if (json_number(move, key, -1) == index)
            return move;
    }
    return NULL;
}

static void put_cell(const cJSON *moves, int index, double value, int width, Buffer *out) {
    int left = GAP + index * (width + GAP), middle = left + width / 2, number, unused;
    const cJSON *take = find_move(moves, "index", index, &number), *jump = find_move(moves, "from", index, &unused);
    int player = take ? (int)fmod(fabs(json_number(take, "player", 1) - 1), PLAYER_COLOURS)
                 : jump || find_move(moves, "to", index, &unused) ? 0
                                                                  : PLAYER_COLOURS;
    buffer_printf(out, "<rect class=\"p%d\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"6\"/>", player, left,
                  CELL_TOP, width, CELL_HEIGHT);
    buffer_printf(out, "<text x=\"%d\" y=\"%d\">%.15g</text>", middle, CELL_TOP + CELL_HEIGHT / 2 + GAP, value);
    buffer_printf(out, "<text class=\"small\" x=\"%d\" y=\"%d\">%d</text>\n", middle, CELL_TOP + CELL_HEIGHT + 3 * GAP,
                  index);
    if (take)
        buffer_printf(out, "<text class=\"small\" x=\"%d\" y=\"%d\">move %d</text>\n", middle, CELL_TOP - GAP, number);
    if (jump) {
        double span = (json_number(jump, "to", index) - index) * (width + GAP);
        buffer_printf(out, "<path d=\"M%d %d q%.0f %.0f %.0f 0\"/>\n", middle, CELL_TOP, span / 2,
                      -fmin(2 * (CELL_TOP - GAP), fabs(span)), span);
    }
}

static void put_picture(const cJSON *explanation, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    const cJSON *input = json_get(explanation, "input"), *value;
    const cJSON *values = input ? input->child : NULL;
    int count = cJSON_GetArraySize(values), width = CELL_HEIGHT + GAP, index = 0;
    if (!json_text(explanation, "picture") || count == 0 || count > MAX_DRAWN_CELLS)
        return;
    cJSON_ArrayForEach(value, values) {
        int needed = DIGIT_WIDTH * (int)(strlen(arena_printf(&scratch, "%.15g", value->valuedouble)) + 1);
        width = needed > width ? needed : width;
    }
    buffer_printf(
        out,
        "<div class=\"wide\"><svg role=\"img\" aria-label=\"The input and the best play\" width=\"%d\" height=\"%d\">\n",
        GAP + count * (width + GAP), CELL_TOP + CELL_HEIGHT + 4 * GAP);
    cJSON_ArrayForEach(value, values) {
        put_cell(json_get(explanation, "moves"), index++, value->valuedouble, width, out);
    }
    buffer_puts(out, "</svg></div>\n");
}

static void put_row(const char *label, const char *tag, const cJSON *cells, Buffer *out) {
    const cJSON *cell;
    buffer_puts(out, "<tr>");
    put_element(out, "th", label);
    cJSON_ArrayForEach(cell, cells) { put_element(out, tag, cell->valuestring); }
    buffer_puts(out, "</tr>\n");
}

static void put_table(const cJSON *table, Buffer *out) {
    const cJSON *row, *cells = json_get(table, "cells");
    int index = 0;
    put_element(out, "h2", "The table");
    put_element(out, "p", json_text(table, "title"));
    buffer_puts(out, "<div class=\"wide\"><table>\n");
    put_row("", "th", json_get(table, "columns"), out);
    cJSON_ArrayForEach(row, cells) {
        put_row(cJSON_GetStringValue(cJSON_GetArrayItem(json_get(table, "rows"), index++)), "td", row, out);
    }
    buffer_puts(out, "</table></div>\n");
}

void explanation_to_html(const cJSON *explanation, const char *title, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    const cJSON *move, *moves = json_get(explanation, "moves");
    buffer_printf(out,
                  "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width\">\n<style>%s</style>\n",
                  STYLE);
    put_element(out, "title", title);
    put_element(out, "h1", title);
    put_element(out, "strong", arena_printf(&scratch, "Answer: %s", json_text(explanation, "answer")));
    put_element(out, "p", json_text(explanation, "summary"));
    put_picture(explanation, out);
    if (cJSON_GetArraySize(moves) > 0) {
        put_element(out, "h2", "Best play");
        buffer_puts(out, "<ol>\n");
        cJSON_ArrayForEach(move, moves) { put_element(out, "li", json_text(move, "text")); }
        buffer_puts(out, "</ol>\n");
    }
    if (json_number(explanation, "moves_left_out", 0) > 0)
        buffer_printf(out, "<p>... and %.0f more moves</p>\n", json_number(explanation, "moves_left_out", 0));
    if (json_get(explanation, "table"))
        put_table(json_get(explanation, "table"), out);
    buffer_puts(out, "</html>\n");
}
