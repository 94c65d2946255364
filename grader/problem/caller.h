/* A main for somebody's solution, to run it outside the judge. */
#pragma once

#include "value/value.h"

/* Appends, to go after the solution's source, helpers and a main that builds `arguments` on the heap as the driver
 * would, calls `function` and prints the answer. It needs no header, but the structs of node_structs_write. */
void caller_write(const Signature *signature, const char *function, const Value *arguments, Buffer *out);
