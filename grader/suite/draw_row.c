/* A row of codes: its values, and its shape. */
#include "suite/draw_parts.h"

#include <stdlib.h>

int64_t add_within(Range range, int64_t number, int64_t step) {
    int64_t sum;
    if (__builtin_add_overflow(number, step, &sum))
        return step < 0 ? range.min : range.max;
    return range_clamp(range, sum);
}

static int64_t draw_edge(Drafter *drafter, Range bounds) {
    uint64_t reach = (uint64_t)(bounds.max > 0 ? bounds.max : 0) | (bounds.min < 0 ? 0 - (uint64_t)bounds.min : 0) | 1;
    int bits = 64 - __builtin_clzll(reach);
    int64_t power = INT64_C(1) << drafter_pick(drafter, 0, bits < 62 ? bits : 62);
    int64_t edge = power + drafter_pick(drafter, -1, 1);
    return range_clamp(bounds, bounds.min < 0 && drafter_pick(drafter, 0, 1) ? -edge : edge);
}

static Range spread_window(const DrawnRow *row) {
    Range bounds = row->bounds;
    switch (row->spread) {
    case SPREAD_TINY: return range_near_zero(bounds, 3);
    case SPREAD_DIGITS: return range_near_zero(bounds, bounds.min < 0 ? 19 : 10);
    case SPREAD_LENGTH: return range_near_zero(bounds, row->count + 1);
    case SPREAD_HIGHEST: return (Range){add_within(bounds, bounds.max, -2), bounds.max};
    case SPREAD_LOWEST: return (Range){bounds.min, add_within(bounds, bounds.min, 2)};
    default: return bounds;
    }
}

int64_t draw_code(Drafter *drafter, const DrawnRow *row) {
    if (row->spread == SPREAD_EDGES)
        return draw_edge(drafter, row->bounds);
    if (row->spread == SPREAD_EXTREMES)
        return drafter_pick(drafter, 0, 1) ? row->bounds.max : row->bounds.min;
    Range window = spread_window(row);
    return drafter_pick(drafter, window.min, window.max);
}

/* Another code than `code`, if a few draws find one. */
static int64_t draw_other(Drafter *drafter, const DrawnRow *row, int64_t code) {
    int64_t other = code;
    for (int tries = 0; other == code && tries < 8; tries++)
        other = draw_code(drafter, row);
    return other;
}

static int compare_codes(const void *left, const void *right) {
    int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static void swap_codes(int64_t *codes, int64_t i, int64_t j) {
    int64_t kept = codes[i];
    codes[i] = codes[j];
    codes[j] = kept;
}

static void sort_codes(int64_t *codes, int64_t count, bool downwards) {
    qsort(codes, (size_t)count, sizeof *codes, compare_codes);
    for (int64_t i = 0; downwards && i < count / 2; i++)
        swap_codes(codes, i, count - 1 - i);
}

/* Sorts, then pushes equal neighbours apart as far as the bounds allow. */
static void make_increasing(const DrawnRow *row) {
    int64_t *codes = row->codes;
    sort_codes(codes, row->count, false);
    for (int64_t i = 1; i < row->count; i++)
        if (codes[i] <= codes[i - 1])
            codes[i] = add_within(row->bounds, codes[i - 1], 1);
    for (int64_t i = row->count - 1; i > 0; i--)
        if (codes[i - 1] >= codes[i])
            codes[i - 1] = add_within(row->bounds, codes[i], -1);
}

static void repeat_first(const DrawnRow *row, int64_t period) {
    for (int64_t i = period; i < row->count; i++)
        row->codes[i] = row->codes[i - period];
}

static void make_equal(const DrawnRow *row) {
    if (row->spread == SPREAD_HIGHEST || row->spread == SPREAD_LOWEST)
        row->codes[0] = row->spread == SPREAD_HIGHEST ? row->bounds.max : row->bounds.min;
    repeat_first(row, 1);
}

/* Neighbours in order are seldom parent and child, so comparing those two alone misses the fault. */
static void spoil_order(Drafter *drafter, const DrawnRow *row, int64_t place, Shape shape) {
    int64_t other = drafter_pick(drafter, 0, 3) > 0 ? place - 1 : drafter_pick(drafter, 0, place - 1);
    if (shape == SHAPE_ONE_SWAP)
        swap_codes(row->codes, place, other);
    else
        row->codes[place] = row->codes[place - 1];
}

/* Rearranges a row of two or more random codes. */
static void give_shape(Drafter *drafter, const DrawnRow *row, Shape shape) {
    int64_t *codes = row->codes, count = row->count;
    int64_t inside = drafter_pick(drafter, 1, count - 1);
    switch (shape) {
    case SHAPE_EQUAL: make_equal(row); break;
    case SHAPE_ASCENDING:
    case SHAPE_DESCENDING: sort_codes(codes, count, shape == SHAPE_DESCENDING); break;
    case SHAPE_INCREASING:
        /* With too few codes, pushing them apart would pile nearly all up at one bound. */
        if ((uint64_t)row->bounds.max - (uint64_t)row->bounds.min < (uint64_t)count - 1)
            sort_codes(codes, count, false);
        else
            make_increasing(row);
        break;
    case SHAPE_ONE_SWAP:
    case SHAPE_ONE_REPEAT:
        make_increasing(row);
        spoil_order(drafter, row, inside, shape);
        break;
    case SHAPE_DISTINCT:
        make_increasing(row);
        for (int64_t i = 1; i < count; i++)
            swap_codes(codes, i, drafter_pick(drafter, 0, i));
        break;
    case SHAPE_ALTERNATING:
        codes[1] = draw_other(drafter, row, codes[0]);
        repeat_first(row, 2);
        break;
    case SHAPE_FEW:
        for (int64_t i = 3; i < count; i++)
            codes[i] = codes[drafter_pick(drafter, 0, 2)];
        break;
    case SHAPE_MIRRORED:
        for (int64_t i = 0; i < count / 2; i++)
            codes[count - 1 - i] = codes[i];
        break;
    case SHAPE_PEAK:
        sort_codes(codes, inside, false);
        sort_codes(codes + inside, count - inside, true);
        break;
    case SHAPE_RUNS:
        for (int64_t i = 1; i < count; i++)
            if (drafter_pick(drafter, 0, 2 + count / 8) > 0)
                codes[i] = codes[i - 1];
        break;
    case SHAPE_REPEATING: repeat_first(row, 2 + inside % 6); break;
    case SHAPE_ONE_DIFFERS:
        make_equal(row);
        inside = (int64_t[]){0, inside, count - 1}[drafter_pick(drafter, 0, 2)];
        codes[inside] = draw_other(drafter, row, codes[0]);
        break;
    case SHAPE_ROWS_INCREASING:
        for (int64_t i = 0; i < count; i += row->width)
            make_increasing(&(DrawnRow){
                .bounds = row->bounds, .codes = codes + i, .count = count - i < row->width ? count - i : row->width});
        break;
    default: break;
    }
}

void echo_row(Drafter *drafter, const DrawnRow *row, const DrawnRow *first) {
    int64_t start = first->count > row->count ? drafter_pick(drafter, 0, first->count - row->count) : 0;
    for (int64_t i = 0; i < row->count; i++)
        row->codes[i] = range_clamp(row->bounds, first->codes[(start + i) % first->count]);
    int64_t place = drafter_pick(drafter, 0, row->count - 1);
    switch (drafter_pick(drafter, 0, 2)) {
    case 0: row->codes[place] = draw_code(drafter, row); break;
    case 1: swap_codes(row->codes, place, drafter_pick(drafter, 0, row->count - 1)); break;
    default: break;
    }
}

void draw_row(Drafter *drafter, DrawnRow *row, Shape shape, Arena *arena) {
    row->codes = ARENA_NEW(arena, int64_t, (size_t)row->count + 1);
    for (int64_t i = 0; i < row->count; i++)
        row->codes[i] = draw_code(drafter, row);
    if (row->count > 1)
        give_shape(drafter, row, shape);
    else if (shape == SHAPE_EQUAL)
        make_equal(row);
}

void narrow_rows(Drafter *drafter, const DrawnRow *row) {
    Range window = spread_window(row);
    int64_t gap = (int64_t)(((uint64_t)window.max - (uint64_t)window.min) / (uint64_t)(row->count + 2));
    int64_t most = (int64_t[]){1, 3, 1 + gap, 1 + gap}[drafter_pick(drafter, 0, 3)];
    for (int64_t i = 0; i < row->count; i++)
        if (i % row->width > 0)
            row->codes[i] = add_within(row->bounds, row->codes[i - 1], drafter_pick(drafter, 0, most));
}
