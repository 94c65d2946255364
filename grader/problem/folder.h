/* A problem's files. Problems come from strangers too, so no path or link may lead out of the folder. */
#pragma once

#include "problem/problem.h"

enum { PROBLEM_FILE_LIMIT_BYTES = 4 * 1024 * 1024, DEFAULT_MEMORY_LIMIT_MIB = 256 };

/* The absolute path without links, or NULL with errno set. */
const char *path_resolve(const char *path, Arena *arena);
/* The path of the regular file `name`, which may be in a subfolder. */
bool folder_find_file(const char *folder, const char *name, Arena *arena, const char **path, Error *error);
/* Decoded text, without trailing blanks. If the file is not there, the text's data is NULL. */
bool folder_read_text(const char *folder, const char *name, Arena *arena, Bytes *text, Error *error);
/* Fails for a file that could not be compiled at all, too. */
bool folder_read_source(const char *folder, const char *name, Arena *arena, Source *source, Error *error);
