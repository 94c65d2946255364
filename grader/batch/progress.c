#include "batch/progress.h"

#include <math.h>

enum { BAR_WIDTH = 30, SECONDS_SHOWN_UP_TO = 90, MINUTES_SHOWN_UP_TO = 90 };

static void write_duration(Buffer *out, double seconds) {
    if (seconds <= SECONDS_SHOWN_UP_TO)
        buffer_printf(out, "%.0f s", ceil(seconds));
    else if (seconds / 60 <= MINUTES_SHOWN_UP_TO)
        buffer_printf(out, "%.0f min", seconds / 60);
    else
        buffer_printf(out, "%.1f h", seconds / 3600);
}

void progress_to_text(BatchProgress progress, Buffer *out) {
    size_t filled = progress.total ? progress.done * BAR_WIDTH / progress.total : BAR_WIDTH;
    buffer_putc(out, '[');
    for (size_t i = 0; i < BAR_WIDTH; i++)
        buffer_putc(out, i < filled ? '#' : '-');
    buffer_printf(out, "] %zu/%zu", progress.done, progress.total);
    size_t judged = progress.done - progress.reused;
    if (judged == 0 || progress.done == progress.total)
        return;
    buffer_puts(out, ", about ");
    write_duration(out, progress.elapsed_ms / 1000 / (double)judged * (double)(progress.total - progress.done));
    buffer_puts(out, " left");
}
