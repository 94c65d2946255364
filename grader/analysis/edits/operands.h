/* The parts of an expression, and a guess at their types. Positions are tokens, and an `end` is left out. */
#pragma once

#include "analysis/edits/outline.h"

typedef struct {
    size_t first, end;
} TokenRange;

enum {
    BINDS_NOT = 0, /* no binary operator */
    BINDS_COMMA,
    BINDS_ASSIGNMENT,
    BINDS_CHOICE,
    BINDS_OR,
    BINDS_AND,
    BINDS_BITS,
    BINDS_EQUALITY,
    BINDS_ORDER,
    BINDS_SHIFT,
    BINDS_SUM,
    BINDS_PRODUCT,
    BINDS_TIGHTEST,
};

/* How tightly the binary operator at a token binds. */
int operator_binding(const SourceOutline *outline, size_t at);
/* That of the loosest operator outside any brackets. */
int range_binding(const SourceOutline *outline, TokenRange range);
/* The operands of the binary operator at a token, within `bounds`. */
TokenRange operand_before(const SourceOutline *outline, size_t at, TokenRange bounds);
TokenRange operand_after(const SourceOutline *outline, size_t at, TokenRange bounds);
/* A name, a literal or parentheses, with any stars before it and subscripts, arguments and members after it.
 * Empty if none starts at the token. */
TokenRange term_at(const SourceOutline *outline, size_t at);
DeclaredType range_type(const SourceOutline *outline, TokenRange range);
/* Whether it is assigned to, stepped, or has its address taken. */
bool term_is_target(const SourceOutline *outline, TokenRange term);
/* Whether each name in it means the same at another token. */
bool range_is_visible(const SourceOutline *outline, TokenRange range, size_t at);

/* How many operators have the same text on both sides to no purpose, as in `x < x`, and how many variables are read
 * twice by one scanf. */
size_t count_pointless_operands(const SourceOutline *outline);

bool type_is_number(DeclaredType type);
/* Whether one can stand where the other does. Whole and real numbers differ. */
bool types_match(DeclaredType left, DeclaredType right);
