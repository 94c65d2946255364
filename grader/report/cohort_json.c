/* A class as JSON, and back. docs/formats.md describes the fields. */
#include "report/formats.h"
#include "report/json.h"
#include "report/quote.h"

#include <limits.h>
#include <string.h>

static const char *const platform_names[PLATFORM_COUNT] = {[PLATFORM_CANVAS] = "canvas", [PLATFORM_MOODLE] = "moodle"};

static void add_shard(cJSON *root, const Shard *shard) {
    cJSON *json = cJSON_AddObjectToObject(root, "shard");
    cJSON_AddNumberToObject(json, "index", shard->index);
    cJSON_AddNumberToObject(json, "count", shard->count);
    json_add_text(json, "seed_check", shard->seed_check);
    json_add_text(json, "options_check", shard->options_check);
    json_add_text(json, "class_check", shard->class_check);
}

static void add_lists(cJSON *root, const Cohort *cohort) {
    cJSON *list = cJSON_AddArrayToObject(root, "problems");
    for (size_t i = 0; i < cohort->problem_count; i++)
        json_add_text(json_push_object(list), "id", cohort->problems[i]);
    list = cJSON_AddArrayToObject(root, "students");
    for (size_t i = 0; i < cohort->student_count; i++) {
        cJSON *item = json_push_object(list);
        json_add_text(item, "name", cohort->students[i].name);
        json_add_text(item, "id", cohort->students[i].id);
        json_add_text(item, "roster_name", cohort->students[i].roster_name);
    }
    list = cJSON_AddArrayToObject(root, "missing");
    for (size_t i = 0; i < cohort->missing_count; i++) {
        cJSON *item = json_push_object(list);
        json_add_text(item, "student", cohort->missing[i].student);
        json_add_text(item, "problem", cohort->missing[i].problem);
        json_add_text(item, "reason", cohort->missing[i].reason);
    }
    list = cJSON_AddArrayToObject(root, "unplaced");
    for (size_t i = 0; i < cohort->unplaced_count; i++) {
        cJSON *item = json_push_object(list);
        json_add_text(item, "path", cohort->unplaced[i].path);
        json_add_text(item, "student", cohort->unplaced[i].student);
        json_add_text(item, "reason", cohort->unplaced[i].reason);
    }
    list = cJSON_AddArrayToObject(root, "ignored");
    for (size_t i = 0; i < cohort->ignored_count; i++)
        json_add_text(json_push_object(list), "path", cohort->ignored[i]);
}

static void write_entry(Buffer *out, const CohortEntry *entry, bool pretty) {
    SCOPED_JSON json = report_to_json(&entry->report);
    if (entry->late)
        cJSON_AddTrueToObject(json, "late");
    quote_json(out, json, pretty);
}

/* Reports are printed one at a time, a line each: a tree of them all would take ten times the memory. */
void cohort_to_json(const Cohort *cohort, Buffer *out) {
    if (cohort->single && cohort->entry_count == 1) {
        write_entry(out, &cohort->entries[0], true);
        buffer_putc(out, '\n');
        return;
    }
    SCOPED_JSON rest = cJSON_CreateObject();
    json_add_text(rest, "platform", platform_names[cohort->platform]);
    if (cohort->shard.count > 0)
        add_shard(rest, &cohort->shard);
    add_lists(rest, cohort);

    buffer_printf(out, "{\"format\": %d, \"reports\": [", REPORT_FORMAT);
    for (size_t i = 0; i < cohort->entry_count; i++) {
        buffer_puts(out, i ? ",\n" : "\n");
        write_entry(out, &cohort->entries[i], false);
    }
    buffer_puts(out, "\n]");
    for (const cJSON *member = rest->child; member; member = member->next) {
        buffer_printf(out, ",\n\"%s\": ", member->string);
        quote_json(out, member, false);
    }
    buffer_puts(out, "}\n");
}

typedef struct {
    Arena *arena;
    const char *lacking; /* a field that should have been there */
} CohortReader;

static const char *optional_text(CohortReader *reader, const cJSON *object, const char *key) {
    return arena_strdup(reader->arena, json_text(object, key));
}

static const char *required_text(CohortReader *reader, const cJSON *object, const char *key) {
    const char *text = optional_text(reader, object, key);
    if (!text)
        reader->lacking = key;
    return text ? text : "";
}

static const cJSON *first_of(const cJSON *object, const char *key) {
    const cJSON *list = json_get(object, key);
    return cJSON_IsArray(list) ? list->child : NULL;
}

static void read_lists(CohortReader *reader, const cJSON *root, Cohort *cohort) {
    Arena *arena = reader->arena;
    for (const cJSON *item = first_of(root, "problems"); item; item = item->next)
        cohort_add_problem(cohort, required_text(reader, item, "id"), arena);
    for (const cJSON *item = first_of(root, "students"); item; item = item->next)
        *ARENA_PUSH(arena, cohort->students, cohort->student_count) =
            (Student){required_text(reader, item, "name"), optional_text(reader, item, "id"),
                      optional_text(reader, item, "roster_name")};
    for (const cJSON *item = first_of(root, "missing"); item; item = item->next)
        *ARENA_PUSH(arena, cohort->missing, cohort->missing_count) =
            (Missing){required_text(reader, item, "student"), required_text(reader, item, "problem"),
                      required_text(reader, item, "reason")};
    for (const cJSON *item = first_of(root, "unplaced"); item; item = item->next)
        *ARENA_PUSH(arena, cohort->unplaced, cohort->unplaced_count) =
            (Unplaced){required_text(reader, item, "path"), optional_text(reader, item, "student"),
                       required_text(reader, item, "reason")};
    for (const cJSON *item = first_of(root, "ignored"); item; item = item->next)
        *ARENA_PUSH(arena, cohort->ignored, cohort->ignored_count) = required_text(reader, item, "path");
}

static bool read_shard(CohortReader *reader, const cJSON *json, Shard *shard, Error *error) {
    double index = json_number(json, "index", 0);
    double count = json_number(json, "count", 0);
    if (!(index >= 1 && index <= count && count <= INT_MAX))
        return fail_input(error, "its shard is not numbered from 1 to a count");
    *shard = (Shard){(int)index, (int)count, required_text(reader, json, "seed_check"),
                     required_text(reader, json, "options_check"), required_text(reader, json, "class_check")};
    return true;
}

static bool read_entry(const cJSON *json, Arena *arena, Cohort *cohort, Error *error) {
    CohortEntry *entry = ARENA_PUSH(arena, cohort->entries, cohort->entry_count);
    if (!report_from_json(json, arena, &entry->report, error))
        return false;
    entry->late = cJSON_IsTrue(json_get(json, "late"));
    if (!entry->report.student)
        entry->report.student = entry->report.submission;
    cohort_add_problem(cohort, entry->report.problem, arena);
    return true;
}

bool cohort_from_json(const cJSON *json, Arena *arena, Cohort *cohort, Error *error) {
    *cohort = (Cohort){0};
    double format = json_number(json, "format", 0);
    if (format > REPORT_FORMAT)
        return fail_input(error, "it has format %g, and this grader reads format %d; use a newer grader", format,
                          REPORT_FORMAT);
    if (json_get(json, "verdict"))
        return read_entry(json, arena, cohort, error);
    if (format != REPORT_FORMAT || !cJSON_IsArray(json_get(json, "reports")))
        return fail_input(error, "it is not a report; write one with `grader grade --format json`");

    for (const cJSON *item = first_of(json, "reports"); item; item = item->next)
        if (!read_entry(item, arena, cohort, error))
            return fail_within(error, "report %zu", cohort->entry_count);
    const char *platform = json_text(json, "platform");
    for (Platform known = PLATFORM_CANVAS; platform && known < PLATFORM_COUNT; known++)
        if (strcmp(platform, platform_names[known]) == 0)
            cohort->platform = known;
    CohortReader reader = {.arena = arena};
    read_lists(&reader, json, cohort);
    if (json_get(json, "shard") && !read_shard(&reader, json_get(json, "shard"), &cohort->shard, error))
        return false;
    return !reader.lacking || fail_input(error, "it is damaged: a \"%s\" is lacking", reader.lacking);
}
