/* Reads the diagnostics of gcc and clang. */
#pragma once

#include "toolchain/toolchain.h"

/* The name under which every source is compiled. */
#define SOURCE_FILE "submission.c"
#define PRELUDE_FILE "prelude.h"

typedef struct {
    size_t in_source; /* headers included */
    bool mentions_shim;
    bool mentions_prelude;
    bool is_fatal; /* a header is missing, which no prelude mends */
    bool declares_implicitly;
} ErrorCounts;

ErrorCounts messages_count_errors(Bytes output);
/* Sets the build's output and messages, which name the user's file. */
void messages_present(Bytes output, const Source *source, Arena *arena, Build *build);
