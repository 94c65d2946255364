/* Reads the diagnostics of gcc and clang. */
#pragma once

#include "toolchain/toolchain.h"

/* The name under which a source's first file is compiled. The others are "submission-1.c" and so on, headers too. */
#define SOURCE_FILE "submission.c"
#define PRELUDE_FILE "prelude.h"

const char *compiled_name(size_t file, Arena *arena);
/* Reads "submission-2.c:12" at the start of `text`. The line is 0 if it has anything else. */
SourcePlace compiled_place(const char *text);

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
