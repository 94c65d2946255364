/* The expressions that can be put together at a site from the names in scope: items, members and constants. */
#pragma once

#include "analysis/edits/repair_finder.h"

typedef struct {
    const char *text;
    DeclaredType type;
    int cost;       /* 0 for what the function already says, and more for each part that is a guess */
    int dimensions; /* as declared with brackets; those parts cannot be assigned to */
    bool is_assignable;
    bool is_array;    /* it may be indexed */
    bool is_constant; /* and so is all that it leads to */
    bool is_unset;    /* nothing in the file sets it */
    bool is_unread;   /* or reads it */
    bool is_name;
    bool has_step; /* as in `queue[count++]` */
} SiteOperand;

typedef struct {
    SiteOperand *items;
    size_t count;
} SiteOperands;

/* Their number is bounded. */
SiteOperands site_operands_find(const RepairFinder *finder, const NameUse *uses, Arena *arena);
/* As types_match, but it tells structs without a tag apart. */
bool is_same_type(DeclaredType left, DeclaredType right);
