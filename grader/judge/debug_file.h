/* A solution and one input as a single C file, for a debugger. It needs no flag, library or other file. */
#pragma once

#include "base/buffer.h"
#include "problem/problem.h"
#include "toolchain/toolchain.h"

typedef struct {
    const Problem *problem;
    const Source *source;
    const Build *build; /* of the source, which compiled */
    Bytes input;        /* wire bytes for a typed problem, text for a plain one */
    /* Where the debugger is to look for the solution's lines, and for those around them. */
    const char *source_path;
    const char *own_path;
} DebugRequest;

bool debug_file_write(const DebugRequest *request, Buffer *out, Error *error);
/* The function in which the solution starts. */
const char *debug_entry(const DebugRequest *request);
/* The whole of an input, in a form that --input takes: as the program reads it for the stdin style. */
bool input_write_whole(const Problem *problem, Style style, Bytes input, Buffer *out, Error *error);
