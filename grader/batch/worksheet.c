#include "batch/worksheet.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MINUTE_MS INT64_C(60000)
#define HOUR_MS (60 * MINUTE_MS)

enum { WIDEST_OFFSET_HOURS = 14, LARGEST_AMOUNT = 1000 };

static const struct {
    const char *name; /* without the plural's ending */
    int64_t ms;
} UNITS[] = {
    {" year", 365 * 24 * HOUR_MS}, {" day", 24 * HOUR_MS}, {" hour", HOUR_MS}, {" min", MINUTE_MS}, {" sec", 1000}};

/* Reads such as "2 days 3 hours" from between `start` and `end`. */
static void read_amounts(const char *start, const char *end, WorksheetRow *row) {
    for (const char *at = start; at < end; at++) {
        if (!isdigit((unsigned char)*at))
            continue;
        char *unit_name = NULL;
        int64_t amount = strtoll(at, &unit_name, 10);
        for (size_t unit = 0; unit < COUNT_OF(UNITS) && amount <= LARGEST_AMOUNT; unit++) {
            if (!text_starts_with(unit_name, UNITS[unit].name))
                continue;
            if (row->timing.ms == 0 && unit + 1 < COUNT_OF(UNITS))
                row->precision_ms = UNITS[unit + 1].ms;
            row->timing.ms += amount * UNITS[unit].ms;
        }
        at = unit_name;
    }
}

static int64_t read_local_time(const char *text) {
    static const char *const FORMATS[] = {"%A, %d %B %Y, %I:%M %p", "%A, %B %d, %Y, %I:%M %p", "%A, %d %B %Y, %H:%M"};
    for (size_t i = 0; text && i < COUNT_OF(FORMATS); i++) {
        struct tm parts = {0};
        if (strptime(text, FORMATS[i], &parts))
            return (int64_t)timegm(&parts) * 1000;
    }
    return NO_TIME;
}

WorksheetRow worksheet_read(const char *status, const char *modified) {
    WorksheetRow row = {.modified_ms = read_local_time(modified)};
    const char *late = status ? strstr(status, " late") : NULL;
    if (!late) {
        row.timing.kind = status && text_starts_with(status, "Submitted") ? TIMING_MARKED_ON_TIME : TIMING_NONE;
        return row;
    }
    read_amounts(status, late, &row);
    row.timing.kind = row.timing.ms == 0                    ? TIMING_MARKED_LATE
                      : strstr(status, "Extension granted") ? TIMING_PAST_EXTENSION
                                                            : TIMING_PAST_DUE;
    return row;
}

/* "1 day late" can be 24 hours and 40 minutes, which begins a second day. The worksheet's time zone is not known, but
 * whole hours of it do not change the minutes. */
Timing worksheet_timing(WorksheetRow row, int64_t due_ms) {
    int64_t gap_ms = row.modified_ms - due_ms / MINUTE_MS * MINUTE_MS - row.timing.ms;
    if (row.precision_ms == HOUR_MS && row.modified_ms != NO_TIME && due_ms != NO_TIME &&
        llabs(gap_ms) < (WIDEST_OFFSET_HOURS + 1) * HOUR_MS)
        row.timing.ms += (gap_ms % HOUR_MS + HOUR_MS) % HOUR_MS;
    return row.timing;
}
