#include "report/json.h"

#include "base/text.h"
#include "report/fields.h"

#include <string.h>

#define REQUIRED(type, member, kind)                                                                                   \
    { #member, FIELD_##kind, offsetof(type, member), true }
#define OPTIONAL(type, member, kind)                                                                                   \
    { #member, FIELD_##kind, offsetof(type, member), false }
#define RENAMED(key, type, member, kind)                                                                               \
    { key, FIELD_##kind, offsetof(type, member), false }

/* clang-format off */
#define COMPARISON(type) \
    RENAMED("expected_literal", type, comparison.expected_literal, TEXT), \
    RENAMED("got_literal", type, comparison.got_literal, TEXT), RENAMED("output_line", type, comparison.line, ORDINAL), \
    RENAMED("expected_line", type, comparison.expected_line, TEXT), RENAMED("got_line", type, comparison.got_line, TEXT), \
    RENAMED("drawing", type, comparison.drawing, TEXT)

static const Field REPORT[] = {
    REQUIRED(Report, problem, NAME), REQUIRED(Report, submission, NAME), OPTIONAL(Report, student, NAME),
    OPTIONAL(Report, style, STYLE), OPTIONAL(Report, seed, TEXT), REQUIRED(Report, verdict, VERDICT),
    OPTIONAL(Report, partial, TEXT), RENAMED("exam", Report, is_for_exam, FLAG),
    RENAMED("source_warnings", Report, source_warning_count, ORDINAL), {0}};
static const Field OUTCOME[] = {REQUIRED(Report, score, INT), OPTIONAL(Report, compiler_output, TEXT), {0}};
static const Field LIMITS[] = {
    RENAMED("cpu_ms", Report, time_limit_ms, MILLISECONDS), RENAMED("memory_kib", Report, memory_limit_kib, INT64),
    RENAMED("time_origin", Report, time_limit_origin, TEXT), {0}};
static const Field MESSAGE[] = {
    OPTIONAL(CompilerMessage, line, INT), OPTIONAL(CompilerMessage, column, INT),
    OPTIONAL(CompilerMessage, is_error, BOOL), REQUIRED(CompilerMessage, text, TEXT), OPTIONAL(CompilerMessage, file, TEXT), {0}};
static const Field GROUP[] = {
    REQUIRED(GroupReport, name, TEXT), REQUIRED(GroupReport, verdict, VERDICT), REQUIRED(GroupReport, score, INT),
    REQUIRED(GroupReport, max_score, INT), OPTIONAL(GroupReport, passed, INT), OPTIONAL(GroupReport, total, INT), {0}};
static const Field TEST[] = {
    REQUIRED(TestReport, name, TEXT), REQUIRED(TestReport, group, TEXT), REQUIRED(TestReport, verdict, VERDICT),
    OPTIONAL(TestReport, cpu_ms, MILLISECONDS), OPTIONAL(TestReport, wall_ms, MILLISECONDS),
    OPTIONAL(TestReport, memory_kib, INT64), {0}};
static const Field FAILURE[] = {
    OPTIONAL(Failure, test, TEXT), OPTIONAL(Failure, shape, TEXT), OPTIONAL(Failure, input, TEXT),
    OPTIONAL(Failure, expected, TEXT), OPTIONAL(Failure, got, TEXT), REQUIRED(Failure, message, TEXT),
    OPTIONAL(Failure, output, TEXT), COMPARISON(Failure), {0}};
static const Field COUNTEREXAMPLE[] = {
    RENAMED("input", Counterexample, input_json, JSON), REQUIRED(Counterexample, input_text, TEXT),
    OPTIONAL(Counterexample, expected, TEXT), OPTIONAL(Counterexample, got, TEXT),
    OPTIONAL(Counterexample, message, TEXT), OPTIONAL(Counterexample, output, TEXT),
    RENAMED("explanation", Counterexample, explanation_json, JSON), OPTIONAL(Counterexample, command, TEXT),
    COMPARISON(Counterexample), {0}};
static const Field DIAGNOSIS[] = {
    REQUIRED(Diagnosis, kind, TEXT), OPTIONAL(Diagnosis, line, ORDINAL), REQUIRED(Diagnosis, message, TEXT),
    OPTIONAL(Diagnosis, file, TEXT), OPTIONAL(Diagnosis, source_line, TEXT), RENAMED("on_example", Diagnosis, is_on_example, FLAG), {0}};
static const Field COMPLEXITY[] = {
    {"time", FIELD_TEXT, offsetof(Complexity, measured.time), true},
    {"space", FIELD_TEXT, offsetof(Complexity, measured.space), true},
    RENAMED("shape", Complexity, measured.shape, TEXT), OPTIONAL(Complexity, best_time, TEXT),
    OPTIONAL(Complexity, best_space, TEXT), OPTIONAL(Complexity, advice, TEXT),
    RENAMED("at_least", Complexity, measured.is_lower_bound, FLAG), {0}};
static const Field POINT[] = {
    REQUIRED(GrowthPoint, size, INT64), REQUIRED(GrowthPoint, steps, INT64), REQUIRED(GrowthPoint, bytes, INT64), {0}};
static const Field CUSTOM_RUN[] = {
    REQUIRED(CustomRun, problem, NAME), REQUIRED(CustomRun, submission, NAME), OPTIONAL(CustomRun, style, STYLE),
    REQUIRED(CustomRun, verdict, VERDICT), RENAMED("input", CustomRun, input_text, TEXT), OPTIONAL(CustomRun, expected, TEXT),
    OPTIONAL(CustomRun, got, TEXT), OPTIONAL(CustomRun, message, TEXT), OPTIONAL(CustomRun, output, TEXT),
    OPTIONAL(CustomRun, compiler_output, TEXT), OPTIONAL(CustomRun, cpu_ms, MILLISECONDS),
    OPTIONAL(CustomRun, memory_kib, INT64), COMPARISON(CustomRun), {0}};
/* clang-format on */

static cJSON *start_document(const Field *fields, const void *part) {
    cJSON *json = memory_or_exit(cJSON_CreateObject());
    cJSON_AddNumberToObject(json, "format", REPORT_FORMAT);
    fields_write(fields, part, json);
    return json;
}

cJSON *report_to_json(const Report *report) {
    cJSON *json = start_document(REPORT, report);
    if (report->verdict != VERDICT_IE) {
        fields_write(OUTCOME, report, json);
        cJSON_AddNumberToObject(json, "max_score", MAX_SCORE);
    }
    fields_write_list(MESSAGE, report->compiler_messages, report->compiler_message_count, sizeof(CompilerMessage), json,
                      "compiler_messages");
    fields_write_part(LIMITS, report->time_limit_ms > 0 ? report : NULL, json, "limits");
    cJSON *checks = cJSON_AddArrayToObject(json, "checks");
    for (Check check = 0; check < CHECK_COUNT; check++)
        if (report->checks[check])
            cJSON_AddItemToArray(checks, cJSON_CreateString(check_name(check)));
    fields_write_list(GROUP, report->groups, report->group_count, sizeof(GroupReport), json, "groups");
    fields_write_list(TEST, report->tests, report->test_count, sizeof(TestReport), json, "tests");
    fields_write_part(FAILURE, report->failure, json, "failure");
    fields_write_part(COUNTEREXAMPLE, report->counterexample, json, "counterexample");
    fields_write_part(DIAGNOSIS, report->diagnosis, json, "diagnosis");
    cJSON *complexity = fields_write_part(COMPLEXITY, report->complexity, json, "complexity");
    if (report->complexity)
        fields_write_list(POINT, report->complexity->measured.points, report->complexity->measured.point_count,
                          sizeof(GrowthPoint), complexity, "points");
    if (report->warning_count)
        cJSON_AddItemToObject(json, "warnings", cJSON_CreateStringArray(report->warnings, (int)report->warning_count));
    return json;
}

static void read_checks_and_warnings(const cJSON *json, Arena *arena, Report *report) {
    const cJSON *item, *checks = json_get(json, "checks"), *warnings = json_get(json, "warnings");
    cJSON_ArrayForEach(item, checks) {
        for (Check check = 0; check < CHECK_COUNT; check++)
            report->checks[check] |= item->valuestring && strcmp(item->valuestring, check_name(check)) == 0;
    }
    cJSON_ArrayForEach(item, warnings) {
        if (item->valuestring)
            *ARENA_PUSH(arena, report->warnings, report->warning_count) =
                text_printable(bytes_of(item->valuestring), SIZE_MAX, arena);
    }
}

#define READ_PART(member, fields)                                                                                      \
    report->member = fields_read_part(fields, json_get(json, #member), sizeof *report->member, arena, &valid, error)
#define READ_LIST(owner, object, member, count, fields)                                                                \
    (owner)->member = fields_read_list(fields, json_get(object, #member), sizeof *(owner)->member, arena,              \
                                       &(owner)->count, &valid, error)

bool report_from_json(const cJSON *json, Arena *arena, Report *report, Error *error) {
    double format = json_number(json, "format", 0);
    if (format > REPORT_FORMAT)
        return fail_input(error, "this report has format %g, from a newer grader; upgrade to read it", format);
    if (format != REPORT_FORMAT)
        return fail_input(error, "not a report: \"format\" is missing");
    *report = (Report){0};
    bool valid = fields_read(REPORT, json, arena, report, error) &&
                 (report->verdict == VERDICT_IE || fields_read(OUTCOME, json, arena, report, error)) &&
                 fields_read(LIMITS, json_get(json, "limits"), arena, report, error);
    READ_LIST(report, json, compiler_messages, compiler_message_count, MESSAGE);
    READ_LIST(report, json, groups, group_count, GROUP);
    READ_LIST(report, json, tests, test_count, TEST);
    READ_PART(failure, FAILURE);
    READ_PART(counterexample, COUNTEREXAMPLE);
    READ_PART(diagnosis, DIAGNOSIS);
    READ_PART(complexity, COMPLEXITY);
    if (report->complexity)
        READ_LIST(&report->complexity->measured, json_get(json, "complexity"), points, point_count, POINT);
    read_checks_and_warnings(json, arena, report);
    if (valid && report->verdict != VERDICT_AC && !report->failure)
        return fail_input(error, "not a report: \"failure\" is missing");
    return valid;
}

cJSON *custom_run_to_json(const CustomRun *custom) {
    cJSON *json = start_document(CUSTOM_RUN, custom);
    fields_write_list(MESSAGE, custom->compiler_messages, custom->compiler_message_count, sizeof(CompilerMessage), json,
                      "compiler_messages");
    fields_write_part(DIAGNOSIS, custom->diagnosis, json, "diagnosis");
    return json;
}
