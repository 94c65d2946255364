/* Which files a tool or a sanitized program can reach, as the list that protocol.h describes. */
#pragma once

#include "sandbox/sandbox.h"

/* The compilers, headers and libraries of the system and of the tool's own installation, less whatever of the
 * grader's lies among them; then the tool itself, spec->readable and spec->folder. */
const char **view_for_tool(const ToolSpec *spec, const char *workspace, Arena *arena);
/* The system's libraries. */
const char **view_for_sanitized(const char *workspace, Arena *arena);
