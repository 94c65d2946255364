/* What the files behind draw.h share. */
#pragma once

#include "suite/draw.h"

/* The codes of one parameter's scalars, in a flat row. */
typedef struct {
    Range bounds;
    Spread spread;
    int64_t *codes;
    int64_t count;
    int64_t width; /* of the innermost lists */
} DrawnRow;

/* One input in the making. */
typedef struct {
    Drafter *drafter;
    const Recipe *recipe;
    Arena *arena;
    DrawnRow first; /* of the first list */
    Scalar first_scalar;
    bool was_repaired; /* so the first list has lost its shape */
    const char *form;  /* of the first tree or the calls, in words */
} Draft;

/* draw_row.c */
int64_t add_within(Range range, int64_t number, int64_t step);
int64_t draw_code(Drafter *drafter, const DrawnRow *row);
/* Gives the row its `count` codes, in this shape. */
void draw_row(Drafter *drafter, DrawnRow *row, Shape shape, Arena *arena);
/* Makes a later row a piece of the first, perhaps with one change: searches and comparisons then find something. */
void echo_row(Drafter *drafter, const DrawnRow *row, const DrawnRow *first);
/* Brings the codes of each innermost list close together, as those of short intervals are. */
void narrow_rows(Drafter *drafter, const DrawnRow *row);

/* draw_tree.c: sets the levels of the nodes, in the form whose turn it is. */
void draw_tree_form(Draft *draft, Value tree);

/* draw_calls.c: `capacity` is the constructor's first integer, or 0. */
Value draw_calls(Draft *draft, const Parameter *parameter, int64_t capacity);
