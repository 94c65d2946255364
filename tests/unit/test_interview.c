/* The interviewer's knowledge: its files, the hints that it fits to failures, answers, and review. */
#include "unit.h"

#include "base/file.h"
#include "practice/advice.h"
#include "practice/memo.h"
#include "practice/quiz.h"
#include "practice/review.h"
#include "problem/load/catalog.h"

#include <stdlib.h>

static bool load_built_in(const char *id, Arena *arena, Interview *interview) {
    const Problem *problem;
    Error error;
    return catalog_find(&(Catalog){0}, id, arena, &problem, &error) &&
           interview_load(problem, arena, interview, &error);
}

TEST(every_built_in_problem_has_an_interview_whose_follow_ups_exist) {
    SCOPED_ARENA arena = {0};
    const Problem **problems;
    size_t count;
    Error error;
    REQUIRE(catalog_list(&(Catalog){0}, &arena, &problems, &count, &error) && count > 0);
    for (size_t i = 0; i < count; i++) {
        Interview interview, other;
        REQUIRE(interview_load(problems[i], &arena, &interview, &error));
        CU_ASSERT(interview.editorial && interview.solution && interview.failure_hint_count > 0);
        for (size_t stage = 0; stage < interview.follow_up_count; stage++)
            CU_ASSERT(!interview.follow_ups[stage].problem ||
                      load_built_in(interview.follow_ups[stage].problem, &arena, &other));
    }
}

/* With ' for ". */
static const char *fault_of(const char *json, Arena *arena) {
    const char *folder = memory_or_exit(mkdtemp(arena_strdup(arena, "/tmp/grader-interview-XXXXXX")));
    char *text = arena_strdup(arena, json);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    Problem problem = {.id = "mine", .folders = &folder, .folder_count = 1};
    Interview interview;
    Error error;
    bool loaded = file_create(path_join(arena, folder, "interview.json"), bytes_of(text), &error) &&
                  interview_load(&problem, arena, &interview, &error);
    folder_remove(folder);
    return loaded ? "no fault" : arena_strdup(arena, error.message);
}

#define FOLLOW_UP(rest) "{'format': 1, 'follow_ups': [{'id': 'a', 'title': 'A', 'question': '?', " rest "}]}"

TEST(a_faulty_interview_file_is_refused_with_its_fault) {
    static const char *const cases[][2] = {
        {FOLLOW_UP("'kind': 'complexity'"), "no fault"},
        {"[]", "must be an object"},
        {"{'format': 2, 'new': 1}", "upgrade the grader"},
        {"{'format': 1, 'hints': ['a', 2]}", "\"hints\" must be a list of strings"},
        {"{'format': 1, 'solution': 'gone.c'}", "no reference whose file is named gone.c"},
        {"{'format': 1, 'failure_hints': [{'when': ['slow']}]}", "failure hint 1: \"slow\" is no fact"},
        {FOLLOW_UP("'kind': 'essay'"), "follow-up 1: \"kind\" must be"},
        {FOLLOW_UP("'kind': 'code'"), "\"problem\" is missing"},
        {FOLLOW_UP("'kind': 'code', 'problem': 'b', 'starts_from': 'a'"), "an earlier follow-up"},
        {FOLLOW_UP("'kind': 'complexity', 'time': 'fast'"), "must be a growth class"},
        {FOLLOW_UP("'kind': 'choice', 'choices': ['x', 'y'], 'correct': 'z'"), "one of the choices"},
        {FOLLOW_UP("'kind': 'table', 'length': 99"), "\"length\" must be from 1 to 12"},
        {FOLLOW_UP("'kind': 'table', 'length': 3, 'values': [1, 2], 'cells': [[1]]"), "[ROW, COLUMN]"},
    };
    SCOPED_ARENA arena = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ASSERT_CONTAINS(fault_of(cases[i][0], &arena), cases[i][1]);
}

static Advice advice_on(const Interview *interview, const char *tiles, const char *expected, const char *got,
                        Failure failure, Arena *arena) {
    Counterexample example = {.input_json = arena_printf(arena, "{\"tiles\": %s}", tiles),
                              .input_text = tiles,
                              .expected = expected,
                              .got = got};
    Report report = {.verdict = VERDICT_WA, .failure = &failure, .counterexample = &example};
    return advice_for_failure(interview, &report, bytes_of(""), arena);
}

TEST(the_hint_fits_the_counterexample) {
    SCOPED_ARENA arena = {0};
    Interview tiles;
    REQUIRE(load_built_in("tiles", &arena, &tiles));
    Failure any = {.expected = "9", .got = "-1"}, mirrored = {.expected = "5", .got = "-5"};
    ASSERT_CONTAINS(advice_on(&tiles, "[7]", "7", "0", any, &arena).hint,
                    "`[7]`. The mover has to take it, so the answer is 7.");
    ASSERT_TEXT(advice_on(&tiles, "[0,0,2,1]", "1", "-1", any, &arena).mistake, "not looking past the ends");
    ASSERT_TEXT(advice_on(&tiles, "[0,0,2,1]", "1", "-1", mirrored, &arena).mistake, "the players swapped");
    ASSERT_TEXT(advice_on(&tiles, "[0,2,1]", "-1", "3", any, &arena).mistake, "an opponent who plays badly");
    ASSERT_TEXT(advice_on(&tiles, "[1,0,1]", "3000000000", "-1294967296", any, &arena).mistake, "integer overflow");
}

TEST(a_long_input_or_a_misprint_is_not_blamed_on_the_inputs_shape) {
    SCOPED_ARENA arena = {0};
    Interview tiles;
    REQUIRE(load_built_in("tiles", &arena, &tiles));
    const char *long_row = arena_printf(&arena, "[0,2,%80d]", 1);
    ASSERT_TEXT(advice_on(&tiles, long_row, "-1", "3", (Failure){0}, &arena).mistake, "a wrong answer on large inputs");
    Counterexample example = {.input_json = "{\"tiles\": [7]}", .input_text = "[7]", .expected = "7", .got = "Lead: 7"};
    Report report = {.verdict = VERDICT_WA, .style = STYLE_STDIN, .counterexample = &example};
    ASSERT_TEXT(advice_for_failure(&tiles, &report, bytes_of(""), &arena).mistake, "output in the wrong form");
    example.got = "-8";
    ASSERT_TEXT(advice_for_failure(&tiles, &report, bytes_of(""), &arena).mistake, "the base case");
}

TEST(every_kind_of_failure_has_a_hint_without_an_interview_file) {
    SCOPED_ARENA arena = {0};
    const Verdict verdicts[] = {VERDICT_WA, VERDICT_TLE, VERDICT_MLE, VERDICT_OLE, VERDICT_RE, VERDICT_SV, VERDICT_CE};
    for (size_t i = 0; i < COUNT_OF(verdicts); i++)
        CU_ASSERT(advice_for_failure(&(Interview){0}, &(Report){.verdict = verdicts[i]}, bytes_of(""), &arena).hint !=
                  NULL);
}

static MemoUse inspect_body(const char *body, Arena *arena) {
    return memo_find_use(bytes_of(arena_printf(arena, "int memo[9]; int f(int *a, int i) { %s }", body)), arena);
}

TEST(a_memo_that_is_half_used_is_found_and_a_whole_one_is_not_blamed) {
    SCOPED_ARENA arena = {0};
    ASSERT_TEXT(
        inspect_body("if (memo[i] == 1) return 1; /* memo[i] = 1; */ return f(a, i + a[i]);", &arena).never_written,
        "memo");
    ASSERT_TEXT(inspect_body("int r = f(a, i + 1); memo[i] = r; return memo[i];", &arena).never_read, "memo");
    const char *const sound[] = {"if (memo[i]) return memo[i]; return memo[i] = f(a, i + 1);",
                                 "int *at = &memo[i]; if (*at) return *at; return *at = f(a, i + 1);",
                                 "if (memo[i]++) return 0; return f(a, i + 1);", "return a[i] + f(a, i + 1);"};
    for (size_t i = 0; i < COUNT_OF(sound); i++) {
        MemoUse use = inspect_body(sound[i], &arena);
        CU_ASSERT(use.recursive && !use.never_written && !use.never_read);
    }
    CU_ASSERT(!inspect_body("puts(\"f(\"); return memo[i];", &arena).recursive);
}

TEST(source_that_is_cut_anywhere_is_inspected_safely) {
    const char *source = "int f(int i) { /* a */ if (dp[i]['\\''] >= 0) return dp[\"]\"]; return f(i); }";
    for (size_t size = 0; size <= strlen(source); size++) {
        SCOPED_ARENA arena = {0};
        CU_ASSERT(memo_find_use((Bytes){source, size}, &arena).recursive == (size >= strlen(source) - strlen("i); }")));
    }
}

TEST(a_choice_is_read_by_letter_text_or_beginning) {
    SCOPED_ARENA arena = {0};
    Stage stage = {.choices = {(const char *[]){"no", "one total", "one each"}, 3}};
    Quiz quiz = quiz_of_choice(&stage, &arena);
    static const char *const cases[][2] = {
        {"a", "no"},           {"(B)", "one total"}, {"c.", "one each"}, {"N", "no"},       {"No, never", "no"},
        {"one e", "one each"}, {"one", "-"},         {"d", "-"},         {"not sure", "-"}, {"(", "-"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ASSERT_TEXT(quiz_read_answer(&quiz, quiz.questions, cases[i][0], &arena) ?: "-", cases[i][1]);
}

TEST(a_cell_is_read_as_a_number_or_as_yes_or_no) {
    SCOPED_ARENA arena = {0};
    static const char *const cases[][3] = {{"-3", "−3", "-3"},  {"3", "+03", "3"},   {"3", "(a) 4", "4"},
                                           {"3", "a = 3", "3"}, {"3", "three", "-"}, {"yes", "T", "yes"},
                                           {"no", "0", "no"},   {"no", "maybe", "-"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Question question = {.kind = ANSWER_CELL, .label = "(a)", .right = cases[i][0]};
        ASSERT_TEXT(quiz_read_answer(NULL, &question, cases[i][1], &arena) ?: "-", cases[i][2]);
    }
}

TEST(review_comes_later_with_each_solve_and_sooner_after_help_or_failure) {
    const struct {
        bool solved, helped;
        int64_t days;
    } story[] = {{false, false, 0}, {true, true, 1}, {true, false, 3}, {true, false, 6},
                 {true, false, 12}, {true, true, 1}, {false, true, 0}};
    SCOPED_ARENA arena = {0};
    Sitting sittings[COUNT_OF(story)];
    for (size_t i = 0, count; i < COUNT_OF(story); i++) {
        sittings[i] = (Sitting){"tiles", (int64_t)i * 1000, story[i].solved, story[i].helped, 1, 1};
        ProblemProgress *progress = review_progress(sittings, i + 1, &arena, &count);
        CU_ASSERT(count == 1 && progress->due_at == sittings[i].at + story[i].days * SECONDS_PER_DAY);
    }
}

TEST(the_pick_is_the_longest_overdue_then_an_untried_base_problem_then_the_next_due) {
    const Problem variant = {.id = "a-more", .folder_count = 2}, a = {.id = "a", .folder_count = 1},
                  b = {.id = "b", .folder_count = 1};
    const Problem *problems[] = {&a, &variant, &b};
    const ProblemProgress progress[] = {
        {.problem = "a", .due_at = 20}, {.problem = "b", .due_at = 10}, {.problem = "a-more", .due_at = 30}};
    const char *reason;
    SCOPED_ARENA arena = {0};
    CU_ASSERT(review_pick(problems, 3, progress, 2, 25, &arena, &reason) == &b);
    CU_ASSERT(review_pick(problems, 3, progress, 1, 5, &arena, &reason) == &b);
    CU_ASSERT(review_pick(problems, 3, progress, 2, 5, &arena, &reason) == &variant);
    CU_ASSERT(review_pick(problems, 3, progress, 3, 5, &arena, &reason) == &b);
    ASSERT_CONTAINS(reason, "next to fall due");
}
