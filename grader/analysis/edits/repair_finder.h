/* What the files that find repairs share. */
#pragma once

#include "analysis/edits/name_uses.h"
#include "analysis/edits/operands.h"
#include "analysis/edits/repairs.h"

typedef struct {
    TokenRange *items;
    size_t count;
} TokenRanges;

typedef struct {
    const RepairRequest *request;
    const SourceOutline *outline;
    const TokenList *list;
    Arena *arena;
    Repairs repairs;
    size_t site_index; /* the site at hand, or NO_SITE */
    const EditSite *site;
    TokenRanges terms; /* the distinct variables, items and members that can be named there, nearest first */
    size_t *slots;     /* a hash set of the repairs */
} RepairFinder;

#define PRINT_FUNCTIONS "printf puts putchar"

const char *range_text(const RepairFinder *finder, TokenRange range);
const char *tokens_text(const RepairFinder *finder, size_t first, size_t end);
/* Replaces tokens of the site at hand. */
void add_repair(RepairFinder *finder, const char *kind, int cost, TokenRange range, const char *format, ...)
    PRINTF_LIKE(5);
/* Replaces any text, at the site at hand if there is a `variant`. NULL if there is such a repair already; else it
 * lasts until the next is added. */
Repair *add_text_repair(RepairFinder *finder, const char *kind, int cost, Bytes before, const char *after,
                        const char *variant);
bool is_empty_statement(const RepairFinder *finder);
/* Into a gap, into an empty clause or statement, or after a body that has no braces. */
Repair *add_statement(RepairFinder *finder, int cost, const char *statement);
/* The name of the call among whose arguments the token is, outside further brackets; else list->count. */
size_t enclosing_call(const RepairFinder *finder, size_t at);

/* For the site at hand. */
void find_expression_repairs(RepairFinder *finder);
void find_pointer_repairs(RepairFinder *finder);
void find_statement_repairs(RepairFinder *finder);
void find_literal_repairs(RepairFinder *finder, size_t at);
void find_composed_statements(RepairFinder *finder, const NameUse *uses);
/* For the whole file. */
void find_control_repairs(RepairFinder *finder);
void find_declaration_repairs(RepairFinder *finder);

/* Gives the conversion `%...` that starts at `at` in a format; empty if none does. */
Bytes format_conversion(Bytes format, size_t at);
