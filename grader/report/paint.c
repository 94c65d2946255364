#include "report/paint.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool paint_wanted(int fd) {
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(fd) && !(no_colour && *no_colour) && !(terminal && strcmp(terminal, "dumb") == 0);
}

void paint_printf(Buffer *out, bool colour, Paint paint, const char *format, ...) {
    static const char *const CODES[] = {[PAINT_BOLD] = "1",   [PAINT_DIM] = "2",   [PAINT_GOOD] = "1;32",
                                        [PAINT_BAD] = "1;31", [PAINT_WARN] = "33", [PAINT_CODE] = "36"};
    va_list arguments;
    if (colour)
        buffer_printf(out, "\033[%sm", CODES[paint]);
    va_start(arguments, format);
    buffer_vprintf(out, format, arguments);
    va_end(arguments);
    if (colour)
        buffer_puts(out, "\033[0m");
}
