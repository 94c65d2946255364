/* A problem's tests for one seed, with the problem's own programs that stand behind them.
 * One Suite serves any number of threads and judgings. Faults in the problem's code are input errors. */
#pragma once

#include "base/json.h"
#include "suite/test_data.h"
#include "toolchain/call.h"

typedef struct Suite Suite;

#define DEFAULT_SEED 1

typedef struct {
    const char *name; /* such as "small-07" */
    size_t group;
    const char *shape; /* such as "all values equal", or NULL */
    size_t size;       /* arguments_size; for a plain problem, a guess from the file */
} TestCase;

/* Small inputs held in memory, in parallel arrays. */
typedef struct {
    Bytes *inputs;
    Bytes *expected; /* the sweep only */
    const char **shapes;
    size_t *sizes;
    size_t count;
} InputSet;

/* Generates the tests, or takes them from the cache. The toolchain and the problem must outlive the suite. */
bool suite_open(Toolchain *toolchain, const Problem *problem, uint64_t seed, int jobs, Suite **suite, Error *error);
/* NULL is fine. */
void suite_close(Suite *suite);

const Problem *suite_problem(const Suite *suite);
Toolchain *suite_toolchain(const Suite *suite);
uint64_t suite_seed(const Suite *suite);
/* Changes with the problem, the seed and the toolchain. */
Digest suite_digest(const Suite *suite);
/* The problem's limit; for a plain problem that states none, the one derived, and where it came from. */
double suite_time_limit_ms(const Suite *suite, const char **origin);

/* In judging order, group by group. */
const TestCase *suite_tests(const Suite *suite, size_t *count);
bool suite_read(const Suite *suite, size_t test, Arena *arena, TestData *data, Error *error);
/* How a plain problem compares this test; NULL for a typed one. */
const TokenRules *suite_token_rules(const Suite *suite, size_t test);
/* The set is the suite's own, shared by all callers. */
bool suite_read_sweep(const Suite *suite, InputSet *sweep, Error *error);
/* Families of one shape each, at doubling sizes, smallest first. */
bool suite_read_growth(const Suite *suite, Arena *arena, InputSet *growth, Error *error);

/* Whether the problem's generator made any of those, as its worst cases. */
bool suite_has_worst_cases(const Suite *suite);

/* The problem's own programs, built on first use. */
struct Oracle *suite_oracle(const Suite *suite);
