/* What a C file defines, mentions and includes, by its tokens. It is a hint for sorting files, and decides no verdict.
 */
#pragma once

#include "base/json_fields.h"
#include "problem/problem.h"

typedef struct {
    Source source;
    Texts functions; /* that it defines */
    Texts includes;  /* the last part of each name in quotes */
} Outline;

/* A file that cannot be read has an empty one. */
Outline outline_read(const char *file, Arena *arena);
bool outline_defines(const Outline *outline, const char *function);
/* Whether it defines the problem's function, under any of its names. */
bool outline_solves(const Outline *outline, const Problem *problem);
/* Whether `user` mentions a function of `helper` that it does not define itself. */
bool outline_uses(const Outline *user, const Outline *helper);
