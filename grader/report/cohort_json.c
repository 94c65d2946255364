/* A class as JSON, and back. docs/reports.md describes the fields. */
#include "base/spelling.h"
#include "base/text.h"
#include "report/formats.h"
#include "report/grades.h"
#include "report/json.h"
#include "report/quote.h"

#include <inttypes.h>
#include <limits.h>
#include <sodium/utils.h>
#include <string.h>

static const char *const platform_names[PLATFORM_COUNT] = {[PLATFORM_CANVAS] = "canvas", [PLATFORM_MOODLE] = "moodle"};

static const char *const timing_names[TIMING_KIND_COUNT] = {[TIMING_NONE] = "none",
                                                            [TIMING_SUBMITTED] = "submitted",
                                                            [TIMING_COMMITTED] = "committed",
                                                            [TIMING_PAST_DUE] = "past-due",
                                                            [TIMING_PAST_EXTENSION] = "past-extension",
                                                            [TIMING_MARKED_ON_TIME] = "marked-on-time",
                                                            [TIMING_MARKED_LATE] = "marked-late"};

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
        json_add_text(item, "upload", cohort->students[i].upload);
        json_add_text(item, "assignment_name", cohort->students[i].terms_name);
        if (cohort->students[i].is_absent)
            cJSON_AddTrueToObject(item, "absent");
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
    list = cJSON_AddArrayToObject(root, "copies");
    for (size_t i = 0; i < cohort->copies_count; i++) {
        cJSON *item = json_push_object(list);
        Texts students = cohort->copies[i].students;
        json_add_text(item, "problem", cohort->copies[i].problem);
        cJSON_AddItemToObject(item, "students", cJSON_CreateStringArray(students.items, (int)students.count));
    }
}

static void add_grade(cJSON *json, const Cohort *cohort, const CohortEntry *entry) {
    Grade grade;
    if (cohort_grade(cohort, entry->report.student, entry->report.problem, &grade))
        cJSON_AddNumberToObject(json, "points", grade.points);
    cJSON_AddNumberToObject(json, "max_points", grade.max_points);
    if (grade.lateness.days > 0)
        cJSON_AddNumberToObject(json, "days_late", (double)grade.lateness.days);
    if (grade.is_overridden)
        cJSON_AddTrueToObject(json, "overridden");
}

/* Sources travel for `merge` alone. Encoded, they do not turn up in a log or a search of the report. */
static const char *to_base64(const char *text, Arena *arena) {
    size_t room = sodium_base64_encoded_len(strlen(text), sodium_base64_VARIANT_ORIGINAL);
    return sodium_bin2base64(arena_alloc(arena, room, 1), room, (const unsigned char *)text, strlen(text),
                             sodium_base64_VARIANT_ORIGINAL);
}

static const char *from_base64(const char *encoded, Arena *arena) {
    size_t length = strlen(encoded);
    unsigned char *text = arena_alloc(arena, length + 1, 1);
    return sodium_base642bin(text, length, encoded, length, NULL, NULL, NULL, sodium_base64_VARIANT_ORIGINAL) == 0
               ? (const char *)text
               : "";
}

static void add_attempt(cJSON *json, const CohortEntry *entry) {
    SCOPED_ARENA scratch = {0};
    if (entry->late)
        cJSON_AddTrueToObject(json, "late");
    if (entry->timing.kind != TIMING_NONE) {
        cJSON *timing = cJSON_AddObjectToObject(json, "timing");
        json_add_text(timing, "kind", timing_names[entry->timing.kind]);
        cJSON_AddNumberToObject(timing, "ms", (double)entry->timing.ms);
    }
    if (entry->sequence != 0)
        json_add_text(json, "sequence", arena_printf(&scratch, "%" PRId64, entry->sequence));
    json_add_text(json, "commit", entry->commit);
    json_add_text(json, "fingerprint", entry->fingerprint);
    if (entry->fix_json)
        cJSON_AddItemToObject(json, "fix", cJSON_Parse(entry->fix_json));
    cJSON *sources =
        entry->file_count > 0 && !entry->report.is_for_exam ? cJSON_AddArrayToObject(json, "sources") : NULL;
    for (size_t i = 0; sources && i < entry->file_count; i++) {
        cJSON *item = json_push_object(sources);
        json_add_text(item, "name", entry->files[i].name);
        json_add_text(item, "path", entry->files[i].path);
        json_add_text(item, "base64", to_base64(entry->files[i].text, &scratch));
    }
}

static void write_entry(Buffer *out, const Cohort *cohort, const CohortEntry *entry, bool counts) {
    SCOPED_JSON json = report_to_json(&entry->report);
    if (cohort->assignment && counts)
        add_grade(json, cohort, entry);
    if (!cohort->single)
        add_attempt(json, entry);
    quote_json(out, json, cohort->single);
}

/* Reports are printed one at a time, a line each: a tree of them all would take ten times the memory. */
static void write_entries(Buffer *out, const Cohort *cohort, const CohortEntry *entries, size_t count) {
    buffer_putc(out, '[');
    for (size_t i = 0; i < count; i++) {
        buffer_puts(out, i ? ",\n" : "\n");
        write_entry(out, cohort, &entries[i], entries == cohort->entries);
    }
    buffer_puts(out, "\n]");
}

void cohort_to_json(const Cohort *cohort, Buffer *out) {
    if (cohort->single && cohort->entry_count == 1) {
        write_entry(out, cohort, &cohort->entries[0], true);
        buffer_putc(out, '\n');
        return;
    }
    SCOPED_JSON rest = cJSON_CreateObject();
    if (cohort_partial_count(cohort) > 0)
        cJSON_AddTrueToObject(rest, "partial");
    json_add_text(rest, "platform", platform_names[cohort->platform]);
    if (cohort->max_grade > 0)
        cJSON_AddNumberToObject(rest, "max_grade", cohort->max_grade);
    if (cohort->shard.count > 0)
        add_shard(rest, &cohort->shard);
    if (cohort->assignment) {
        Assignment without_seed = *cohort->assignment;
        without_seed.has_seed = false;
        cJSON_AddItemToObject(rest, "assignment", assignment_to_json(&without_seed));
    }
    add_lists(rest, cohort);

    buffer_printf(out, "{\"format\": %d, \"reports\": ", REPORT_FORMAT);
    write_entries(out, cohort, cohort->entries, cohort->entry_count);
    if (cohort->other_attempt_count > 0) {
        buffer_puts(out, ",\n\"other_attempts\": ");
        write_entries(out, cohort, cohort->other_attempts, cohort->other_attempt_count);
    }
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
            (Student){.name = required_text(reader, item, "name"),
                      .id = optional_text(reader, item, "id"),
                      .roster_name = optional_text(reader, item, "roster_name"),
                      .upload = optional_text(reader, item, "upload"),
                      .terms_name = optional_text(reader, item, "assignment_name"),
                      .is_absent = cJSON_IsTrue(json_get(item, "absent"))};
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

static bool read_timing(const cJSON *json, CohortEntry *entry, Error *error) {
    const Range EXACT = {-(INT64_C(1) << 53), INT64_C(1) << 53};
    const cJSON *timing = json_get(json, "timing");
    const char *kind = json_text(timing, "kind");
    entry->timing.kind = cJSON_IsTrue(json_get(json, "late")) ? TIMING_MARKED_LATE : TIMING_NONE;
    if (kind)
        entry->timing.kind = (TimingKind)choice_index(kind, timing_names, TIMING_KIND_COUNT);
    if (entry->timing.kind == TIMING_KIND_COUNT)
        return fail_input(error, "its \"timing\" is of an unknown kind; use a newer grader");
    return field_integer(timing, "ms", EXACT, &entry->timing.ms, error) &&
           field_integer(json, "sequence", (Range){0, INT64_MAX}, &entry->sequence, error);
}

static bool read_entry(CohortReader *reader, const cJSON *json, Cohort *cohort, CohortEntry *entry, Error *error) {
    Arena *arena = reader->arena;
    if (!report_from_json(json, arena, &entry->report, error) || !read_timing(json, entry, error))
        return false;
    entry->late = cJSON_IsTrue(json_get(json, "late"));
    entry->commit = json_text(json, "commit") ? text_printable_name(json_text(json, "commit"), arena) : NULL;
    entry->fingerprint = optional_text(reader, json, "fingerprint");
    entry->fix_json = report_fix_json(json, arena);
    for (const cJSON *item = first_of(json, "sources"); item; item = item->next)
        *ARENA_PUSH(arena, entry->files, entry->file_count) =
            (JudgedFile){.name = required_text(reader, item, "name"),
                         .path = required_text(reader, item, "path"),
                         .text = from_base64(required_text(reader, item, "base64"), arena)};
    if (!entry->report.student)
        entry->report.student = entry->report.submission;
    cohort_add_problem(cohort, entry->report.problem, arena);
    return true;
}

const char *report_fix_json(const cJSON *report, Arena *arena) {
    Buffer text = {0};
    if (!cJSON_IsObject(json_get(report, "fix")))
        return NULL;
    json_print(json_get(report, "fix"), false, &text);
    return buffer_finish(&text, arena).data;
}

static bool read_entries(CohortReader *reader, const cJSON *json, Cohort *cohort, Error *error) {
    Arena *arena = reader->arena;
    for (const cJSON *item = first_of(json, "reports"); item; item = item->next)
        if (!read_entry(reader, item, cohort, ARENA_PUSH(arena, cohort->entries, cohort->entry_count), error))
            return fail_within(error, "report %zu", cohort->entry_count);
    for (const cJSON *item = first_of(json, "other_attempts"); item; item = item->next)
        if (!read_entry(reader, item, cohort, ARENA_PUSH(arena, cohort->other_attempts, cohort->other_attempt_count),
                        error))
            return fail_within(error, "other attempt %zu", cohort->other_attempt_count);
    return true;
}

static bool read_assignment(const cJSON *json, Arena *arena, Cohort *cohort, Error *error) {
    Assignment *assignment = ARENA_NEW(arena, Assignment, 1);
    cohort->assignment = assignment;
    return assignment_from_json(json, NULL, arena, assignment, error) || fail_within(error, "its assignment");
}

bool cohort_from_json(const cJSON *json, Arena *arena, Cohort *cohort, Error *error) {
    *cohort = (Cohort){0};
    double format = json_number(json, "format", 0);
    if (format > REPORT_FORMAT)
        return fail_input(error, "it has format %g, and this grader reads format %d; use a newer grader", format,
                          REPORT_FORMAT);
    CohortReader reader = {.arena = arena};
    if (json_get(json, "verdict"))
        return read_entry(&reader, json, cohort, ARENA_PUSH(arena, cohort->entries, cohort->entry_count), error);
    if (format != REPORT_FORMAT || !cJSON_IsArray(json_get(json, "reports")))
        return fail_input(error, "it is not a report; write one with `grader grade --format json`");

    const cJSON *assignment = json_get(json, "assignment");
    if (!read_entries(&reader, json, cohort, error) ||
        (assignment && !read_assignment(assignment, arena, cohort, error)) ||
        !field_real(json, "max_grade", 0, 1e9, &cohort->max_grade, error))
        return false;
    const char *platform = json_text(json, "platform");
    for (Platform known = PLATFORM_CANVAS; platform && known < PLATFORM_COUNT; known++)
        if (strcmp(platform, platform_names[known]) == 0)
            cohort->platform = known;
    read_lists(&reader, json, cohort);
    if (json_get(json, "shard") && !read_shard(&reader, json_get(json, "shard"), &cohort->shard, error))
        return false;
    return !reader.lacking || fail_input(error, "it is damaged: a \"%s\" is lacking", reader.lacking);
}
