/* Making one input from a recipe: the part of drafting that the tests and the sweep share.
 * Every scalar type is drawn as an integer code: a char's place in its alphabet, a double's on a grid. */
#pragma once

#include "base/random.h"
#include "suite/drafts.h"

typedef enum {
    SHAPE_RANDOM,
    SHAPE_EQUAL,
    SHAPE_ASCENDING,
    SHAPE_DESCENDING,
    SHAPE_INCREASING,
    SHAPE_DISTINCT,
    SHAPE_ALTERNATING,
    SHAPE_FEW,
    SHAPE_MIRRORED,
    SHAPE_PEAK,
    SHAPE_RUNS,
    SHAPE_REPEATING,
    SHAPE_ONE_DIFFERS,
    SHAPE_ROWS_INCREASING, /* each innermost list by itself, as intervals are */
    SHAPE_COUNT,
    /* For trees alone, which these make all but search trees. */
    SHAPE_ONE_SWAP,
    SHAPE_ONE_REPEAT,
} Shape;

/* Which part of the bounds the values come from. */
typedef enum {
    SPREAD_TINY,
    SPREAD_DIGITS,
    SPREAD_LENGTH, /* up to the length of the list */
    SPREAD_ANY,
    SPREAD_EDGES, /* the bounds, and either side of powers of two */
    SPREAD_EXTREMES,
    SPREAD_HIGHEST,
    SPREAD_LOWEST,
    SPREAD_COUNT,
} Spread;

/* How parameters that are not lists are chosen. */
typedef enum {
    SCALARS_SMALL,   /* related to the first list, if that keeps them small */
    SCALARS_RELATED, /* an item of the first list, a sum of items, a position */
    SCALARS_SPREAD,  /* like the items of a list */
    SCALARS_HIGHEST,
    SCALARS_LOWEST,
    SCALARS_GROWING, /* in proportion to the length */
    /* Of the first list. */
    SCALARS_FIRST_ITEM,
    SCALARS_LAST_ITEM,
    SCALARS_LEAST_ITEM,
    SCALARS_GREATEST_ITEM,
    SCALARS_NEAR_ITEM, /* just above one, and so mostly absent */
} ScalarChoice;

/* A tree has one of this many forms (balanced, a chain and so on), and so has the mix of methods in calls.
 * The first few measure growth. */
enum { FORM_COUNT = 8, GROWING_FORMS = 4 };

typedef struct {
    int64_t lengths[TYPE_MAX_DEPTH]; /* wished for at each depth; the bounds prevail */
    bool uneven;                     /* later lists, ragged rows and the strings in a list may be shorter */
    Shape shape;
    Spread spread;
    ScalarChoice scalars;
} Recipe;

typedef struct {
    const Signature *signature;
    Random random;
    DraftSink sink;
    void *context;
    Error *error;
    uint64_t *seen; /* a hash table of the inputs sent */
    size_t sent;
    size_t sent_bytes;
    unsigned turn; /* picks the form of the next tree or calls */
} Drafter;

enum { DRAFTER_CAPACITY = 8192 };

Drafter drafter_start(const Problem *problem, uint64_t seed, DraftSink sink, void *context, Arena *arena, Error *error);
/* These two repair an input, and leave it out if it still breaks a constraint. They also leave out one that was sent
 * before, except to "growth", and all past the capacity. */
bool drafter_send(Drafter *drafter, const char *group, const char *shape, Value *arguments);
bool drafter_follow(Drafter *drafter, const char *group, Recipe recipe);
/* Lets earlier inputs be sent again. */
void drafter_forget(Drafter *drafter);
int64_t drafter_pick(Drafter *drafter, int64_t low, int64_t high);

/* The depth of the deepest parameter: 0 if there is no list. */
int signature_depth(const Signature *signature);
Range parameter_codes(const Parameter *parameter);
Value parameter_value(const Parameter *parameter, int64_t code);
int64_t range_clamp(Range range, int64_t number);
/* At most `count` codes, as close to zero as `codes` allows. */
Range range_near_zero(Range codes, int64_t count);
