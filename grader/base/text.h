/* Text as people save it, and as it may be shown. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

/* Undoes how an editor saved a file: UTF-16 and UTF-32 become UTF-8, a BOM goes, and line ends become LF. Any other
 * bytes stay as they are, so that what is meant for a program reaches it unchanged. */
Bytes text_normalize(Bytes raw, Arena *arena);
/* The same for text that people read, and always UTF-8: what is not is taken for Windows-1252. Binary data keeps its
 * NULs, by which callers can tell it. */
Bytes text_decode(Bytes raw, Arena *arena);

/* Windows-1252 as UTF-8, with no other change: for a piece of a text. */
Bytes text_decode_legacy(Bytes piece, Arena *arena);
/* The bytes that text_decode read as Windows-1252 to give `text`. */
Bytes text_encode_legacy(Bytes text, Arena *arena);
/* The length of the valid UTF-8 character that `bytes` starts with, or 0. */
size_t text_next_character(Bytes bytes, uint32_t *code_point);
/* How many bytes at the start are valid UTF-8. */
size_t text_valid_prefix(Bytes bytes);
/* Appends `bytes`, with U+FFFD for each one that is not valid UTF-8. */
void text_append_valid(Buffer *out, Bytes bytes);
/* Valid UTF-8 that is harmless on a terminal: invalid bytes, direction overrides, and control characters
 * other than newline and tab are spelt out, as in \x1b. Past `limit` bytes it is cut, and says so. */
char *text_printable(Bytes bytes, size_t limit, Arena *arena);
/* The same for a name, on one line and uncut. */
char *text_printable_name(const char *name, Arena *arena);
/* Appends `word` so that a POSIX shell reads it as one word. */
void text_shell_quote(Buffer *out, const char *word);
/* Appends `text` escaped for XML and HTML, in content and in attributes. */
void text_escape_markup(Buffer *out, const char *text);
/* From offset `from` on, breaks with a backslash what a CI runner would take from its log as a command:
 * "::" at the start of a line, and "##[" anywhere. */
void text_defuse_commands(Buffer *text, size_t from);

Bytes text_trim(Bytes text);
/* The line of `text` that `place` points into, without its end. */
Bytes text_line_around(Bytes text, const char *place);
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);
/* The whole of `text` as a decimal integer. */
bool text_to_integer(const char *text, int64_t *number);
/* With a comma between each two. */
const char *text_join(const char *const *words, size_t count, Arena *arena);
