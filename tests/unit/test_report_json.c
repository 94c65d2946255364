#include "report/json.h"
#include "unit.h"

/* Every field of format 1. Stored reports must open in each later release, so this text only grows. */
static const char *const STORED =
    "{\"format\":1,\"problem\":\"tiles\",\"submission\":\"a b.c\",\"student\":\"s1\",\"style\":\"function\","
    "\"seed\":\"18446744073709551615\",\"verdict\":\"WA\",\"score\":30,\"compiler_output\":\"w\",\"max_score\":100,"
    "\"compiler_messages\":[{\"line\":2,\"column\":3,\"is_error\":false,\"text\":\"w\"}],"
    "\"limits\":{\"cpu_ms\":1000,\"memory_kib\":262144,\"time_origin\":\".timelimit\"},"
    "\"checks\":[\"tests\",\"sweep\",\"sanitizers\",\"growth\"],"
    "\"groups\":[{\"name\":\"small\",\"verdict\":\"AC\",\"score\":30,\"max_score\":30,\"passed\":4,\"total\":4}],"
    "\"tests\":[{\"name\":\"large-01\",\"group\":\"large\",\"verdict\":\"WA\",\"cpu_ms\":0.5,\"wall_ms\":1.5,"
    "\"memory_kib\":620}],"
    "\"failure\":{\"test\":\"large-01\",\"shape\":\"equal\",\"input\":\"1\\n4\\n\",\"expected\":\"4\",\"got\":\"0\","
    "\"message\":\"m\",\"output\":\"o\"},"
    "\"counterexample\":{\"input\":{\"tiles\":[1]},\"input_text\":\"[1]\",\"expected\":\"1\",\"got\":\"0\","
    "\"message\":\"m\",\"output\":\"o\",\"explanation\":{\"answer\":\"1\"},\"command\":\"grader run\"},"
    "\"diagnosis\":{\"kind\":\"signed-overflow\",\"line\":12,\"message\":\"m\",\"source_line\":\"a + b\"},"
    "\"complexity\":{\"time\":\"O(n^2)\",\"space\":\"O(n)\",\"shape\":\"equal\",\"best_time\":\"O(n)\","
    "\"best_space\":\"O(n)\",\"advice\":\"a\",\"points\":[{\"size\":8,\"steps\":90,\"bytes\":64}]},"
    "\"warnings\":[\"w\"]}";

TEST(a_stored_report_of_format_1_opens_whole) {
    SCOPED_ARENA arena = {0};
    SCOPED_JSON stored = NULL;
    Report report;
    Error error;
    REQUIRE(json_parse(bytes_of(STORED), &stored, &error) && report_from_json(stored, &arena, &report, &error));
    SCOPED_JSON written = report_to_json(&report);
    CU_ASSERT(cJSON_Compare(stored, written, true));
}

TEST(a_report_from_a_newer_grader_is_refused) {
    SCOPED_ARENA arena = {0};
    SCOPED_JSON stored = NULL;
    Report report;
    Error error;
    REQUIRE(json_parse(bytes_of("{\"format\":2}"), &stored, &error));
    CU_ASSERT_FALSE(report_from_json(stored, &arena, &report, &error));
    ASSERT_CONTAINS(error.message, "upgrade");
}

TEST(an_internal_error_has_no_score) {
    SCOPED_ARENA arena = {0};
    Report report = report_internal_error("tiles", "a.c", &(Error){ERROR_INTERNAL, "disk full"}, &arena);
    SCOPED_JSON json = report_to_json(&report);
    ASSERT_TEXT(json_text(json, "verdict"), "IE");
    CU_ASSERT_PTR_NULL(json_get(json, "score"));
}
