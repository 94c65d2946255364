/* For a problem's explainer: `const char *explain(ARGUMENTS)` describes the DP table and the optimal play with
 * these functions, and returns explanation(). That is JSON, with the parts that were given:
 *
 *   {"picture": "row", "summary": "...",
 *    "table": {"title": "...", "rows": ["0", "1"], "columns": ["0", "1"], "cells": [["5", "2"], [null, "3"]]},
 *    "moves": [{"action": "take", "player": 1, "index": 1, "text": "..."},
 *              {"action": "pass", "player": 2, "text": "..."},
 *              {"action": "jump", "from": 0, "to": 1, "text": "..."},
 *              {"action": "note", "text": "..."}],
 *    "moves_left_out": 0}
 */
#pragma once

/* A table with more rows or columns is left out, and so are further moves. */
enum { EXPLAIN_MAX_TABLE_SIDE = 24, EXPLAIN_MAX_MOVES = 10000 };

/* Asks for the first array to be drawn, under any name. The moves say how: with arcs if any has a `to`. */
void explain_picture(const char *picture);
void explain_summary(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Rows and columns are labelled by their index unless explain_row_label says otherwise. */
void explain_table(const char *title, int rows, int columns);
void explain_row_label(int row, const char *label);
void explain_cell(int row, int column, const char *format, ...) __attribute__((format(printf, 3, 4)));

/* Players count from 1, indices from 0. */
void explain_take(int player, int index, const char *format, ...) __attribute__((format(printf, 3, 4)));
void explain_pass(int player, const char *format, ...) __attribute__((format(printf, 2, 3)));
void explain_jump(int from, int to, const char *format, ...) __attribute__((format(printf, 3, 4)));
void explain_note(const char *format, ...) __attribute__((format(printf, 1, 2)));

const char *explanation(void);
