/* What the compiler reads before a source: the headers that LeetCode would include for it. */
#pragma once

#include "toolchain/source/source.h"
#include "value/type.h"

typedef struct {
    bool is_omitted;          /* the file is compiled as it stands */
    const char *hidden_names; /* left to the file, whose own use of them clashes; a space between each two, or NULL */
    const char *declarations; /* the problem's own, or NULL */
} Prelude;

/* Includes the documented headers. It is the same for every source, so that it can be precompiled. */
#define HEADERS_FILE "grader-headers.h"
extern const char PRELUDE_HEADERS[];

/* The structs of nodes that the signature or the source uses. A plain problem has no signature, and gets none. */
const char *prelude_declarations(const Source *source, const Signature *signature, Arena *arena);

/* The rest of the prelude. If `*follows_headers`, the compiler is to read HEADERS_FILE first; otherwise the text has
 * the headers in it, since something must come before them. */
const char *prelude_text(const Source *source, const Prelude *prelude, Arena *arena, bool *follows_headers);
