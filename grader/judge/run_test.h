/* Running a compiled solution on inputs, and checking its answers. */
#pragma once

#include "analysis/subject.h"
#include "judge/solution.h"

/* Its text is printable and cut to length. */
typedef struct {
    Verdict verdict;
    double cpu_ms;
    double wall_ms;
    int64_t memory_kib;
    const char *got;     /* NULL if it gave no answer */
    const char *message; /* NULL for AC */
    const char *output;  /* its prints, or NULL */
    AnswerComparison comparison;
    bool was_idle;       /* stopped for sleeping */
    bool stack_overflow; /* as in RunResult */
    bool was_cancelled;  /* or never started, its budget being spent; the verdict is then AC, and means nothing */
} TestResult;

/* One input in a fresh process. `rules` are for a plain problem; `cancel` may be NULL. Without an expected
 * answer, any answer is right. */
bool run_test(const Solution *solution, TestData data, const TokenRules *rules, const atomic_bool *cancel, Arena *arena,
              TestResult *result, Error *error);

/* The same with a copy of the judged program, or with another build of it. */
bool run_test_with(const Solution *solution, const Program *program, TestData data, const TokenRules *rules,
                   const atomic_bool *cancel, Arena *arena, TestResult *result, Error *error);
/* Fills in `got`, and the verdict if it is not AC, from what a program gave. */
bool check_answer(const Solution *solution, TestData data, const TokenRules *rules, Bytes given, Arena *arena,
                  TestResult *result, Error *error);
/* Then the forms that people read: arrays as literals, and drawings. `given` has no data if there was no answer. */
void add_comparison(const Solution *solution, TestData data, Bytes given, Arena *arena, TestResult *result);

/* Checks what a program gave, as oracle_check does. For a plain problem, it finds no fault. */
bool check_answers(const Solution *solution, const Bytes *inputs, const Bytes *given, const Bytes *expected,
                   size_t count, Arena *arena, const char ***faults, Error *error);

/* A test's input in the stdin format, and an answer as the stdin style prints it: printable and cut. */
const char *show_input(const Problem *problem, Bytes input, Arena *arena);
const char *show_answer(const Problem *problem, Bytes answer, Arena *arena);

typedef struct {
    Solution *solution;
    Flavor flavor; /* of the program that screens, which must be built */
    Limits limits; /* of a whole batch */
    BatchMode mode;
    const TokenRules *rules; /* to screen a plain problem's answers by; without them none is suspect */
    Verdict wanted;          /* the failure that counts; VERDICT_AC for any */
    Arena *arena;
    TestResult confirmed; /* the latest failure that was */
    /* The first batch that gave a wrong answer, up to that answer. It points to what was screened. */
    InputSet first_wrong;
} Screener;

/* A screener of the judged program that counts any failure. */
Screener screener_of(Solution *solution, Arena *arena);
/* The solution, for sweeping and shrinking. */
Subject screener_subject(Screener *screener);
