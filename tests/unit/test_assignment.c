#include "assignment/arithmetic.h"
#include "base/timestamp.h"
#include "unit.h"

static const int64_t MINUTE = 60 * 1000, DAY = 24 * 60 * 60 * 1000;
static const int64_t DUE = 1804546740000; /* 2027-03-08T22:59:00Z */

static const char WHOLE[] =
    "{'format': 1, 'id': 'hw1', 'title': 'Tables', 'seed': '18446744073709551615', 'feedback': 'verdict',"
    " 'problems': [{'id': 'first', 'points': 10}, {'id': '../sets/sum/', 'points': 30, 'files': ['main.c', 'add.h'],"
    "               'provided': ['given/io.c'], 'starter': ['start/main.c']}], 'credit': 'tests',"
    " 'opens': '2027-03-01T09:00:00+01:00', 'due': '2027-03-08T23:59:00+01:00', 'closes': '2027-03-12T23:59:00+01:00',"
    " 'late_percent_per_day': 10, 'minutes': 60, 'attempts': 2, 'seconds_between_attempts': 30,"
    " 'rules': {'std': 'c99', 'warnings': 'error', 'banned': ['qsort'], 'leaks': 'fail'},"
    " 'students': {'slow': {'extra_minutes': 15}, 'ill': {'due': '2027-03-20T23:59:00+01:00', 'points': {'sum': 0}},"
    "              'dated': {'submitted': '2027-03-10T00:00:00+01:00'}}}";

static bool parse(const char *text, Arena *arena, Assignment *assignment, Error *error) {
    char *quoted = arena_strdup(arena, text);
    for (char *at = quoted; *at; at++)
        *at = *at == '\'' ? '"' : *at;
    SCOPED_JSON json = NULL;
    return json_parse(bytes_of(quoted), &json, error) && assignment_from_json(json, NULL, arena, assignment, error);
}

#define WITH_WHOLE_ASSIGNMENT                                                                                          \
    SCOPED_ARENA arena = {0};                                                                                          \
    Assignment assignment;                                                                                             \
    Error error;                                                                                                       \
    REQUIRE(parse(WHOLE, &arena, &assignment, &error))

TEST(a_time_needs_an_offset_and_a_real_day) {
    int64_t seconds = 0;
    Error error;
    const char *const same[] = {"2027-03-08T22:59:00Z", "2027-03-09 04:29:00.75+05:30", "2027-03-08t14:59:00-08:00"};
    for (size_t i = 0; i < COUNT_OF(same); i++)
        CU_ASSERT(timestamp_parse(same[i], &seconds, &error) && seconds * 1000 == DUE);
    const char *const bad[] = {"2027-03-08T22:59:00",  "2027-03-08",           "2027-02-29T00:00:00Z",     "",
                               "2027-13-01T00:00:00Z", "2027-03-08T24:00:00Z", "2027-03-08T22:59:00+25:00"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        CU_ASSERT_FALSE(timestamp_parse(bad[i], &seconds, &error));
}

TEST(an_assignment_written_as_json_reads_back_the_same) {
    WITH_WHOLE_ASSIGNMENT;
    SCOPED_JSON first = assignment_to_json(&assignment);
    Assignment again;
    REQUIRE(assignment_from_json(first, NULL, &arena, &again, &error));
    SCOPED_JSON second = assignment_to_json(&again);
    CU_ASSERT(cJSON_Compare(first, second, true));
    CU_ASSERT(again.seed == UINT64_MAX && again.due_ms == DUE && again.credit == CREDIT_TESTS);
    CU_ASSERT(again.feedback == FEEDBACK_VERDICT && again.attempts == 2 && again.rules.banned_count == 1);
    ASSERT_TEXT(again.problems[1].id, "sum");
    CU_ASSERT(assignment_student(&again, "ill")->override_count == 1 && again.problems[1].provided.count == 1);
}

TEST(a_mistake_in_an_assignment_names_its_key) {
    static const char *const cases[][2] = {
        {"'deu': 1", "did you mean \"due\""},
        {"'due': '2027-03-08T23:59:00'", "\"due\": must be a date and time with an offset"},
        {"'due': '2027-03-08T23:59:00Z', 'closes': '2027-03-01T00:00:00Z'", "\"closes\" must not be before \"due\""},
        {"'seed': -1", "\"seed\" must be"},
        {"'seed': '18446744073709551616'", "\"seed\" must be"},
        {"'credit': 'all'", "groups, tests"},
        {"'late_percent_per_day': 101", "from 0 to 100"},
        {"'format': 2", "newer grader"},
        {"'rules': {'banned': ['qsort()']}", "\"rules\": \"banned\""},
        {"'students': {'a': {'points': {'first': 11}}}", "\"a\": \"points\": \"first\" must be a number from 0 to 10"},
        {"'students': {'a': {'points': {'frist': 1}}}", "did you mean \"first\""},
        {"'students': []", "\"students\": must be an object"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        SCOPED_ARENA arena = {0};
        Assignment assignment;
        Error error = {0};
        const char *text = arena_printf(&arena, "{'problems': [{'id': 'first', 'points': 10}], %s}", cases[i][0]);
        CU_ASSERT_FALSE(parse(text, &arena, &assignment, &error));
        ASSERT_CONTAINS(error.message, cases[i][1]);
    }
}

static double percent_off(const Assignment *assignment, const char *student, TimingKind kind, int64_t ms) {
    return assignment_lateness(assignment, assignment_student(assignment, student), (Timing){kind, ms}).percent_off;
}

TEST(each_day_begun_counts_until_the_close) {
    WITH_WHOLE_ASSIGNMENT;
    const int64_t cases[][2] = {{0, 0}, {1, 10}, {DAY, 10}, {DAY + 1, 20}, {4 * DAY, 40}, {4 * DAY + 1, 100}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CU_ASSERT(percent_off(&assignment, NULL, TIMING_SUBMITTED, DUE + cases[i][0]) == cases[i][1]);
        CU_ASSERT(percent_off(&assignment, NULL, TIMING_PAST_DUE, cases[i][0]) == cases[i][1]);
    }
    CU_ASSERT(percent_off(&assignment, "ill", TIMING_PAST_DUE, 12 * DAY) == 0);
    CU_ASSERT(percent_off(&assignment, "ill", TIMING_PAST_EXTENSION, 1) == 100);
    CU_ASSERT(percent_off(&assignment, "slow", TIMING_SUBMITTED, DUE + 15 * MINUTE) == 0);
    CU_ASSERT(percent_off(&assignment, "dated", TIMING_MARKED_LATE, 0) == 20);
    Lateness unknown = assignment_lateness(&assignment, NULL, (Timing){.kind = TIMING_MARKED_LATE});
    CU_ASSERT(unknown.is_late && unknown.days == 0 && unknown.percent_off == 0);
}

TEST(the_attempt_worth_most_counts_unless_overridden) {
    WITH_WHOLE_ASSIGNMENT;
    const AssignedProblem *sum = &assignment.problems[1];
    ScoredAttempt attempts[] = {
        {85, {TIMING_SUBMITTED, DUE - 1}}, {20, {TIMING_SUBMITTED, DUE}}, {100, {TIMING_SUBMITTED, DUE + 2 * DAY}}};
    Grade grade = assignment_grade(&assignment, sum, NULL, attempts, 3);
    CU_ASSERT(grade.attempt == 0 && grade.points == 25.5 && grade.max_points == 30);
    for (size_t i = 0; i < COUNT_OF(attempts); i++)
        attempts[i].timing.kind = TIMING_COMMITTED;
    grade = assignment_grade(&assignment, sum, NULL, attempts, 3);
    CU_ASSERT(grade.attempt == 2 && grade.earned == 30 && grade.points == 24 && grade.lateness.days == 2);
    grade = assignment_grade(&assignment, sum, assignment_student(&assignment, "ill"), attempts, 3);
    CU_ASSERT(grade.is_overridden && grade.points == 0 && grade.earned == 30);
    CU_ASSERT(assignment_grade(&assignment, sum, NULL, NULL, 0).points == 0);
}

TEST(the_personal_clock_and_the_attempts_bound_what_is_admitted) {
    WITH_WHOLE_ASSIGNMENT;
    const StudentTerms *slow = assignment_student(&assignment, "slow");
    int64_t start = DUE - DAY;
    const struct {
        const StudentTerms *student;
        Participation so_far;
        int64_t now_ms;
        Admission expected;
    } cases[] = {
        {NULL, {0}, assignment.opens_ms - 1, REFUSED_NOT_OPEN},
        {NULL, {0}, start, REFUSED_NOT_STARTED},
        {NULL, {start}, start + 60 * MINUTE, ADMITTED},
        {NULL, {start}, start + 60 * MINUTE + 1, REFUSED_TIME_OVER},
        {slow, {start}, start + 75 * MINUTE, ADMITTED},
        {NULL, {assignment.closes_ms - 1}, assignment.closes_ms + 1, REFUSED_TIME_OVER},
        {NULL, {start, 1, start}, start + 29999, REFUSED_TOO_SOON},
        {NULL, {start, 1, start}, start + 30000, ADMITTED},
        {NULL, {start, 2, start}, start + MINUTE, REFUSED_NO_ATTEMPTS_LEFT},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CU_ASSERT(assignment_admit(&assignment, cases[i].student, cases[i].so_far, cases[i].now_ms) ==
                  cases[i].expected);
}
