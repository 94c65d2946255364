/* `TEST(name_that_says_the_behaviour) { CU_ASSERT(...); }` registers itself in a suite named after its file. */
#pragma once

#include "base/error.h"

#include <CUnit/CUnit.h>
#include <stdio.h>
#include <string.h>

void unit_register(const char *file, const char *name, CU_TestFunc test);

#define TEST(name)                                                                                                     \
    static void name(void);                                                                                            \
    __attribute__((constructor)) static void register_##name(void) { unit_register(__FILE__, #name, name); }           \
    static void name(void)

/* Leaves the test by returning, so that scoped cleanups run; CUnit's fatal assertions jump past them. */
#define REQUIRE(condition)                                                                                             \
    do {                                                                                                               \
        bool held = (condition);                                                                                       \
        CU_assertImplementation(held, __LINE__, #condition, __FILE__, "", CU_FALSE);                                   \
        if (!held)                                                                                                     \
            return;                                                                                                    \
    } while (0)

#define ASSERT_TEXT(actual, expected) unit_assert_text(actual, expected, true, __FILE__, __LINE__)
#define ASSERT_CONTAINS(actual, part) unit_assert_text(actual, part, false, __FILE__, __LINE__)

void unit_assert_text(const char *actual, const char *expected, bool whole, const char *file, unsigned line);
