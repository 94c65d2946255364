/* Writing anyone's text into a format so that it stays text. Any report may be printed into a CI log, so each
 * of these also keeps GitHub's runner from seeing a command: `::` at the start of a line, or `##[` anywhere.
 * NULL is the empty text. */
#pragma once

#include "base/json.h"

/* Printable, on one line. */
const char *quote_line(const char *text, Arena *arena);
/* XML or HTML: the first keeps line breaks, and the second suits attributes. */
void quote_markup_block(Buffer *out, const char *text);
void quote_markup_line(Buffer *out, const char *text);
/* A fenced block, and a code span that is safe in a table's cell. Neither can become a link or a mention. */
void quote_markdown_block(Buffer *out, const char *text);
void quote_markdown_span(Buffer *out, const char *text);
/* One cell, which no spreadsheet takes for a formula. */
void quote_csv(Buffer *out, const char *text);
/* json_print, with the same meaning to a JSON parser. */
void quote_json(Buffer *out, const cJSON *json, bool pretty);
