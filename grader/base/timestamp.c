#include "base/timestamp.h"

#include <regex.h>
#include <string.h>
#include <time.h>

typedef struct tm *SplitTime(const time_t *seconds, struct tm *parts);

static const char *format_time(int64_t seconds, SplitTime *split, const char *format, Arena *arena) {
    struct tm parts = {0};
    char text[64];
    split(&(time_t){seconds}, &parts);
    return arena_copy(arena, text, strftime(text, sizeof text, format, &parts));
}

const char *timestamp_utc(int64_t seconds, Arena *arena) {
    return format_time(seconds, gmtime_r, "%Y-%m-%dT%H:%M:%SZ", arena);
}

const char *timestamp_with_offset(int64_t seconds, Arena *arena) {
    const char *text = format_time(seconds, localtime_r, "%Y-%m-%dT%H:%M:%S%z", arena);
    int minutes_at = (int)strlen(text) - 2;
    return arena_printf(arena, "%.*s:%s", minutes_at, text, text + minutes_at);
}

const char *timestamp_local(int64_t seconds, Arena *arena) {
    return format_time(seconds, localtime_r, "%Y-%m-%d %H:%M", arena);
}

/* strptime alone would also take a year of two digits, or an offset of 99 hours. */
static bool has_rfc_3339_shape(const char *text) {
    regex_t shape;
    if (regcomp(&shape,
                "^[0-9]{4}(-[0-9]{2}){2}[T ][0-9]{2}(:[0-9]{2}){2}(\\.[0-9]+)?(Z|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",
                REG_EXTENDED | REG_ICASE | REG_NOSUB) != 0)
        memory_or_exit(NULL);
    bool matches = regexec(&shape, text, 0, NULL, 0) == 0;
    regfree(&shape);
    return matches;
}

bool timestamp_parse(const char *text, int64_t *seconds, Error *error) {
    if (!has_rfc_3339_shape(text))
        return fail_input(error, "must be a date and time with an offset (RFC 3339), such as "
                                 "\"2027-03-08T23:59:00+01:00\", or with Z for UTC");
    struct tm parts = {0};
    const char *rest = strptime(text, "%Y-%m-%d", &parts);
    rest = rest ? strptime(rest + 1, "%H:%M:%S", &parts) : NULL;
    struct tm normal = parts;
    time_t local = timegm(&normal);
    if (!rest || normal.tm_mday != parts.tm_mday)
        return fail_input(error, "there is no such day or time as %.19s", text);
    if (strpbrk(rest, "+-"))
        strptime(strpbrk(rest, "+-"), "%z", &parts);
    *seconds = local - parts.tm_gmtoff;
    return true;
}
