/* Colour on a terminal. */
#pragma once

#include "base/buffer.h"

typedef enum { PAINT_BOLD, PAINT_DIM, PAINT_GOOD, PAINT_BAD, PAINT_WARN, PAINT_CODE } Paint;

/* True if `fd` is a terminal, NO_COLOR is unset or empty, and TERM is not "dumb". */
bool paint_wanted(int fd);
/* buffer_printf, in `paint` if `colour` is on. */
void paint_printf(Buffer *out, bool colour, Paint paint, const char *format, ...) PRINTF_LIKE(4);
