/* What a solver starts from. */
#pragma once

#include "problem/problem.h"
#include "toolchain/toolchain.h"

/* A file that compiles without warnings. STYLE_DETECT picks the function style where the problem has one. */
const char *problem_starter(const Problem *problem, Style style, Arena *arena);
/* The whole statement as Markdown: title, text, signature, bounds, limits, stdin format and examples. */
const char *problem_markdown(const Problem *problem, Arena *arena);
/* The same without the stdin format, which the function style does not need. */
const char *problem_markdown_brief(const Problem *problem, Arena *arena);
