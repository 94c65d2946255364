/* The facts about a failure by which a hint is chosen. docs/interview-format.md says what each means.
 * Some stand alone, as "overflow"; the others have a value, as "verdict=WA". */
#pragma once

#include <string.h>

typedef enum {
    FACT_VERDICT,
    FACT_DIAGNOSIS,
    FACT_OVERFLOW,
    FACT_RECURSIVE,
    FACT_MEMO_NEVER_WRITTEN,
    FACT_MEMO_NEVER_READ,
    FACT_MISPRINTED,
    FACT_LONG_COUNTEREXAMPLE,
    FACT_COUNTEREXAMPLE,
    FACT_EXPECTED,
    FACT_GOT,
    FACT_OPPOSITE_SIGN,
    FACT_TOO_HIGH,
    FACT_TOO_LOW,
    FACT_LENGTH,
    FACT_FIRST,
    FACT_LAST,
    FACT_HAS_ZERO,
    FACT_HAS_NEGATIVE,
    FACT_ALL_EQUAL,
    FACT_LARGEST_INSIDE,
    FACT_COUNT,
} Fact;

static inline const char *fact_name(Fact fact) {
    static const char *const names[FACT_COUNT] = {
        [FACT_VERDICT] = "verdict",
        [FACT_DIAGNOSIS] = "diagnosis",
        [FACT_OVERFLOW] = "overflow",
        [FACT_RECURSIVE] = "recursive",
        [FACT_MEMO_NEVER_WRITTEN] = "memo-never-written",
        [FACT_MEMO_NEVER_READ] = "memo-never-read",
        [FACT_MISPRINTED] = "misprinted",
        [FACT_LONG_COUNTEREXAMPLE] = "long-counterexample",
        [FACT_COUNTEREXAMPLE] = "counterexample",
        [FACT_EXPECTED] = "expected",
        [FACT_GOT] = "got",
        [FACT_OPPOSITE_SIGN] = "opposite-sign",
        [FACT_TOO_HIGH] = "too-high",
        [FACT_TOO_LOW] = "too-low",
        [FACT_LENGTH] = "length",
        [FACT_FIRST] = "first",
        [FACT_LAST] = "last",
        [FACT_HAS_ZERO] = "has-zero",
        [FACT_HAS_NEGATIVE] = "has-negative",
        [FACT_ALL_EQUAL] = "all-equal",
        [FACT_LARGEST_INSIDE] = "largest-inside",
    };
    return names[fact];
}

/* The fact that a condition such as "length=2" is about; FACT_COUNT if there is none. */
static inline Fact fact_of_condition(const char *condition) {
    size_t length = strcspn(condition, "=");
    Fact fact = 0;
    while (fact < FACT_COUNT && (strncmp(condition, fact_name(fact), length) != 0 || fact_name(fact)[length] != '\0'))
        fact++;
    return fact;
}
