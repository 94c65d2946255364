/* The ways to make arguments smaller. Each move drops items or brings values nearer to zero, so that
 * shrinking ends. A move may break the bounds and constraints: the caller repairs and checks. */
#pragma once

#include "base/random.h"
#include "value/value.h"

typedef enum {
    MOVE_DROP,            /* `length` items from `start` */
    MOVE_DROP_EVERYWHERE, /* the same from every argument that is a list, for lists that belong together */
    MOVE_DROP_COLUMNS,    /* the same from every row */
    MOVE_DROP_IN_ROW,     /* the same from row `amount` */
    MOVE_DROP_AND_STEP,   /* MOVE_DROP, and each scalar argument, such as a capacity, steps by 1 */
    MOVE_DIVIDE,          /* `length` scalars from `start` come `amount` times nearer to the simplest value */
    MOVE_STEP,            /* they come nearer by `amount` */
    MOVE_TRIM,            /* they come nearer by one part in `amount` */
    MOVE_CAP,             /* they come to within `amount` of it */
    MOVE_RANK,            /* all become the simplest values that keep their order */
} MoveKind;

typedef struct {
    MoveKind kind;
    size_t parameter;
    size_t start;
    size_t length;
    uint64_t amount;
} Move;

/* The boldest first. */
Move *moves_list(const Signature *signature, const Value *arguments, Arena *arena, size_t *count);
/* Changes `arguments` in place; false if that changed nothing. */
bool move_apply(const Signature *signature, Move move, Value *arguments);

/* A repair can undo a move, so by this the caller sees whether the two together made progress. */
typedef struct {
    size_t items;
    long double distance; /* of all scalars from their simplest values */
} Weight;

Weight arguments_weight(const Signature *signature, Value *arguments);
bool weight_is_less(Weight left, Weight right);

/* Fills `items` with a short list that may fail as the long `list` of scalars does. It too may break the bounds. */
void moves_draw_short(const Parameter *parameter, Value list, Random *random, Value *items, size_t length);
