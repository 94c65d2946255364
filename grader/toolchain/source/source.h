/* A C file, decoded and ready to compile; or several that make one program. */
#pragma once

#include "base/hash.h"

enum { SOURCE_LIMIT_BYTES = 1024 * 1024, SOURCE_MOST_FILES = 32 };

typedef struct Source {
    const char *name; /* as the user gave it; messages carry it */
    Bytes text;       /* UTF-8 with LF line ends, and the user's line numbers */
    /* Why it cannot be compiled at all (empty, binary, too large), or NULL. That is a compile error. */
    const char *refusal;
    bool is_legacy; /* it was not Unicode: `text` is its reading as Windows-1252, but its literals keep their bytes */
    bool is_fixed;  /* the teacher's, so the course's rules do not apply to it */
    const struct Source *others; /* the program's further files, from source_join */
    size_t other_count;
} Source;

/* A line of one of a source's files. Line 0 is nowhere. */
typedef struct {
    size_t file; /* for source_file */
    int line;
} SourcePlace;

Source source_from_bytes(const char *name, Bytes raw, Arena *arena);
/* "-" is standard input. A missing or unreadable file and a folder are input errors. */
bool source_load(const char *path, Arena *arena, Source *source, Error *error);
/* source_load for each, then source_join. */
bool source_load_all(const char *const *paths, size_t count, Arena *arena, Source *source, Error *error);
/* One program from `count` > 0 files, which include each other by the last part of their names. A fixed file replaces
 * a student's of the same name. The student's first .c file comes first, and names the whole. What is wrong with a
 * file, or with the set, becomes the refusal. */
Source source_join(const Source *files, size_t count, Arena *arena);

size_t source_file_count(const Source *source);
/* File 0 is `source` itself. */
const Source *source_file(const Source *source, size_t index);
/* The printable name for the `file` of a message; NULL if the source is one file. */
const char *source_file_name(const Source *source, size_t index, Arena *arena);
bool source_is_header(const Source *file);
/* Line `number`, from 1, without its newline; empty past the end. */
Bytes source_line(const Source *source, int number);
/* All that a build depends on. */
void source_hash(Hasher *hasher, const Source *source);
/* Whether any file has `first`, followed by `second` unless that is NULL. */
bool source_mentions(const Source *source, const char *first, const char *second);
