/* The other side of explainer.h: gathers the parts, and writes them as JSON. */
#include "runtime/explainer.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Sets `text` to the enclosing function's formatted arguments. */
#define FORMAT_INTO(text, format)                                                                                      \
    do {                                                                                                               \
        va_list arguments;                                                                                             \
        va_start(arguments, format);                                                                                   \
        if (vasprintf(&(text), format, arguments) < 0)                                                                 \
            abort();                                                                                                   \
        va_end(arguments);                                                                                             \
    } while (0)

typedef struct {
    const char *action;
    const char *keys[2]; /* of `numbers`; NULL where there is none */
    int numbers[2];
    char *text;
} PlayedMove;

static struct {
    char *picture;
    char *summary;
    char *title; /* NULL if there is no table */
    int rows;
    int columns;
    char *row_labels[EXPLAIN_MAX_TABLE_SIDE];
    char *cells[EXPLAIN_MAX_TABLE_SIDE][EXPLAIN_MAX_TABLE_SIDE];
    PlayedMove *moves;
    int move_count;
    long long moves_left_out;
} parts;

void explain_picture(const char *picture) { parts.picture = strdup(picture); }

void explain_summary(const char *format, ...) { FORMAT_INTO(parts.summary, format); }

void explain_table(const char *title, int rows, int columns) {
    bool fits = rows <= EXPLAIN_MAX_TABLE_SIDE && columns <= EXPLAIN_MAX_TABLE_SIDE;
    parts.title = fits ? strdup(title) : NULL;
    parts.rows = fits ? rows : 0;
    parts.columns = fits ? columns : 0;
}

void explain_row_label(int row, const char *label) {
    if (row >= 0 && row < parts.rows)
        parts.row_labels[row] = strdup(label);
}

void explain_cell(int row, int column, const char *format, ...) {
    if (row < 0 || row >= parts.rows || column < 0 || column >= parts.columns)
        return;
    free(parts.cells[row][column]);
    FORMAT_INTO(parts.cells[row][column], format);
}

/* NULL when the move is left out. */
static PlayedMove *add_move(PlayedMove move) {
    if (parts.move_count == EXPLAIN_MAX_MOVES) {
        parts.moves_left_out++;
        return NULL;
    }
    if (!parts.moves && !(parts.moves = calloc(EXPLAIN_MAX_MOVES, sizeof *parts.moves)))
        abort();
    parts.moves[parts.move_count] = move;
    return &parts.moves[parts.move_count++];
}

void explain_take(int player, int index, const char *format, ...) {
    PlayedMove *move =
        add_move((PlayedMove){.action = "take", .keys = {"player", "index"}, .numbers = {player, index}});
    if (move)
        FORMAT_INTO(move->text, format);
}

void explain_pass(int player, const char *format, ...) {
    PlayedMove *move = add_move((PlayedMove){.action = "pass", .keys = {"player"}, .numbers = {player}});
    if (move)
        FORMAT_INTO(move->text, format);
}

void explain_jump(int from, int to, const char *format, ...) {
    PlayedMove *move = add_move((PlayedMove){.action = "jump", .keys = {"from", "to"}, .numbers = {from, to}});
    if (move)
        FORMAT_INTO(move->text, format);
}

void explain_note(const char *format, ...) {
    PlayedMove *move = add_move((PlayedMove){.action = "note"});
    if (move)
        FORMAT_INTO(move->text, format);
}

/* Writes `before`, then `text` as a JSON string, or null. */
static void write_text(FILE *out, const char *before, const char *text) {
    fputs(before, out);
    if (!text) {
        fputs("null", out);
        return;
    }
    fputc('"', out);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at < ' ' || *at == '"' || *at == '\\')
            fprintf(out, "\\u%04x", *at);
        else
            fputc(*at, out);
    }
    fputc('"', out);
}

static const char *separator(int index) { return index == 0 ? "" : ","; }

static void write_table(FILE *out) {
    write_text(out, "\"table\":{\"title\":", parts.title);
    fputs(",\"rows\":[", out);
    for (int row = 0; row < parts.rows; row++) {
        if (parts.row_labels[row])
            write_text(out, separator(row), parts.row_labels[row]);
        else
            fprintf(out, "%s\"%d\"", separator(row), row);
    }
    fputs("],\"columns\":[", out);
    for (int column = 0; column < parts.columns; column++)
        fprintf(out, "%s\"%d\"", separator(column), column);
    fputs("],\"cells\":[", out);
    for (int row = 0; row < parts.rows; row++) {
        fprintf(out, "%s[", separator(row));
        for (int column = 0; column < parts.columns; column++)
            write_text(out, separator(column), parts.cells[row][column]);
        fputc(']', out);
    }
    fputs("]},", out);
}

static void write_moves(FILE *out) {
    fputs("\"moves\":[", out);
    for (int i = 0; i < parts.move_count; i++) {
        const PlayedMove *move = &parts.moves[i];
        fprintf(out, "%s{\"action\":\"%s\"", separator(i), move->action);
        for (int key = 0; key < 2 && move->keys[key]; key++)
            fprintf(out, ",\"%s\":%d", move->keys[key], move->numbers[key]);
        write_text(out, ",\"text\":", move->text);
        fputc('}', out);
    }
    fprintf(out, "],\"moves_left_out\":%lld", parts.moves_left_out);
}

static void write_member(FILE *out, const char *key, const char *text) {
    if (!text)
        return;
    write_text(out, key, text);
    fputc(',', out);
}

const char *explanation(void) {
    char *json = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&json, &size);
    if (!out)
        abort();
    fputc('{', out);
    write_member(out, "\"picture\":", parts.picture);
    write_member(out, "\"summary\":", parts.summary);
    if (parts.title)
        write_table(out);
    write_moves(out);
    fputc('}', out);
    if (fclose(out) != 0)
        abort();
    /* The next call of a batch starts afresh. The texts are left to the end of the process. */
    memset(&parts, 0, sizeof parts);
    return json;
}
