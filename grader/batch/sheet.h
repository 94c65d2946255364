/* CSV as spreadsheets save it: in any encoding, with commas, semicolons or tabs. */
#pragma once

#include "base/arena.h"

typedef struct {
    const char **cells; /* without blanks at their ends */
    size_t count;
} Row;

typedef struct {
    Row *rows; /* empty ones are left out */
    size_t count;
} Sheet;

/* A binary file and an unclosed quote are input errors. */
bool sheet_parse(Bytes raw, Arena *arena, Sheet *sheet, Error *error);
