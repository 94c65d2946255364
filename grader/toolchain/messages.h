/* Reads the diagnostics of gcc and clang. */
#pragma once

#include "toolchain/toolchain.h"

/* The name under which a source's first file is compiled. The others are "submission-1.c" and so on, headers too. */
#define SOURCE_FILE "submission.c"
#define PRELUDE_FILE "grader-prelude.h"

const char *compiled_name(size_t file, Arena *arena);
/* Reads "submission-2.c:12" at the start of `text`. The line is 0 if it has anything else. */
SourcePlace compiled_place(const char *text);

typedef struct {
    size_t in_source; /* headers included */
    bool mentions_shim;
    bool mentions_prelude;
    bool is_fatal; /* a header is missing, which no prelude mends */
} ErrorCounts;

/* A line of the compiler's output that gives a warning or an error. */
typedef struct {
    Bytes line;
    SourcePlace place; /* line 0 if it is not in the user's files */
    int column;
    bool is_error;
    const char *text;
} RawMessage;

/* Takes a line from `*rest`, without its newline; false if there is none. */
bool messages_next_line(Bytes *rest, Bytes *line);
/* Takes lines from `*output` up to and including the next message; false if there is none. */
bool messages_next(Bytes *output, Arena *arena, RawMessage *message);
ErrorCounts messages_count_errors(Bytes output);
/* Sets the build's output and messages, which name the user's files. */
void messages_present(Bytes output, const Source *source, Arena *arena, Build *build);
/* Adds an error of the grader's own to both, as the compiler would put it. */
void messages_add_error(const Source *source, SourcePlace place, const char *text, Arena *arena, Build *build);
