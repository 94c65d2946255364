/* The shape of a tree, which follows from its nodes' levels (see value.h). Nothing here recurses, since a tree may be
 * as deep as it is large. */
#pragma once

#include "value/value.h"

#define NO_NODE SIZE_MAX

/* By a node's place from the left. */
typedef struct {
    size_t (*children)[2]; /* left and right, or NO_NODE */
    size_t *from_top;      /* every node, level by level */
} TreeLinks;

TreeLinks tree_links(Value tree, Arena *arena);
/* Makes each node's level its depth, so that equal trees have equal items. */
void tree_settle(Value tree);
/* As a tree is typed: level by level, with an item whose level is NO_NODE for each null. */
Value tree_to_levels(Value tree, Arena *arena);
