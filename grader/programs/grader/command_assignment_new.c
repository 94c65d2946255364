#include "base/file.h"
#include "base/text.h"
#include "base/timestamp.h"
#include "problem/folder.h"
#include "programs/grader/assignment_options.h"
#include "programs/grader/handlers.h"

#include <inttypes.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>

enum { DAYS_TO_DUE = 7, USUAL_POINTS = 10 };

/* Paths in the file start from its folder. */
static bool name_problem(const Catalog *catalog, const char *name, const char *file, Arena *arena, const char **written,
                         Error *error) {
    const Problem *problem = NULL;
    Catalog by_id = *catalog;
    by_id.ids_only = true;
    *written = name;
    if (catalog_find(&by_id, name, arena, &problem, error))
        return true;
    if (!catalog_find(catalog, name, arena, &problem, error))
        return false;
    const char *whole = path_resolve(name, arena);
    const char *folder = path_resolve(path_parent(arena, file), arena);
    if (whole && folder)
        *written = text_starts_with(whole, path_join(arena, folder, ""))
                       ? path_join(arena, ".", whole + strlen(path_join(arena, folder, "")))
                       : whole;
    return true;
}

static bool write_problems(const Invocation *invocation, const Catalog *catalog, const char *file, Buffer *out,
                           Error *error) {
    Arena *arena = invocation->arena;
    OptionValues names = invocation->options[OPTION_PROBLEM];
    const Problem **known = NULL;
    size_t known_count = 0;
    if (names.count == 0 && !catalog_list(catalog, arena, &known, &known_count, error))
        return false;
    if (known_count > 0)
        *ARENA_PUSH(arena, names.values, names.count) = known[0]->id;
    for (size_t i = 0; i < names.count; i++) {
        const char *written = NULL;
        if (!name_problem(catalog, names.values[i], file, arena, &written, error))
            return false;
        SCOPED_JSON id = cJSON_CreateString(written);
        buffer_puts(out, i ? ",\n    {\"id\": " : "    {\"id\": ");
        json_print(id, false, out);
        buffer_printf(out, ", \"points\": %d}", USUAL_POINTS);
    }
    return true;
}

/* The end of a day next week, in this machine's time zone. */
static const char *next_week(Arena *arena) {
    struct tm parts = {0};
    localtime_r(&(time_t){time(NULL)}, &parts);
    parts = (struct tm){.tm_year = parts.tm_year,
                        .tm_mon = parts.tm_mon,
                        .tm_mday = parts.tm_mday + DAYS_TO_DUE,
                        .tm_hour = 23,
                        .tm_min = 59,
                        .tm_isdst = -1};
    return timestamp_with_offset(mktime(&parts), arena);
}

/* The file's own name, if that would suit a server's address. */
static const char *id_for(const char *file, Arena *arena) {
    const char *name = path_name(file);
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-");
    return length > 0 && length == strcspn(name, ".") ? arena_copy(arena, name, length) : "assignment";
}

bool command_assignment_new(const Invocation *invocation, ExitStatus *status, Error *error) {
    (void)status;
    Arena *arena = invocation->arena;
    const char *file = invocation->operand_count > 0 ? invocation->operands[0] : "assignment.json";
    SCOPED_SETUP setup = {0};
    SCOPED_BUFFER text = {0};
    uint64_t seed = 0;
    if (getrandom(&seed, sizeof seed, 0) != sizeof seed)
        return fail_errno(error, "cannot draw a random seed");
    buffer_printf(&text, "{\n  \"format\": 1,\n  \"id\": \"%s\",\n  \"problems\": [\n", id_for(file, arena));
    if (!setup_read(invocation, &setup, error) || !write_problems(invocation, &setup.catalog, file, &text, error))
        return false;
    buffer_printf(
        &text,
        "\n  ],\n  \"seed\": \"%" PRIu64
        "\",\n  \"feedback\": \"full\",\n  \"credit\": \"groups\",\n  \"due\": \"%s\",\n"
        "  \"late_percent_per_day\": 10,\n  \"rules\": {\"warnings\": \"ignore\", \"banned\": [], \"leaks\": \"ignore\"},\n  \"students\": {}\n}\n",
        seed, next_week(arena));
    SCOPED_JSON json = NULL;
    Assignment checked;
    if (!json_parse(buffer_view(&text), &json, error) || !assignment_from_json(json, NULL, arena, &checked, error) ||
        !file_create(file, buffer_view(&text), error))
        return false;
    SCOPED_BUFFER quoted = {0};
    text_shell_quote(&quoted, text_printable_name(file, arena));
    return write_output(invocation,
                        bytes_of(arena_printf(
                            arena,
                            "Wrote %s. Edit its problems, points and due date. Its seed is a secret:\n"
                            "delete that line, and \"students\" if you add it, from any copy that students get.\n\n"
                            "Then: grader grade DOWNLOAD --assignment %s --roster ROSTER.csv --gradebook grades.csv\n",
                            quoted.data, quoted.data)),
                        error);
}
