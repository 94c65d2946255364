/* Runs the unit tests: all of them, or those whose file or name holds the first argument. */
#include "unit.h"

#include <CUnit/Basic.h>
#include <stdlib.h>

enum { MAX_TESTS = 2000 };

static struct {
    const char *file;
    const char *name;
    CU_TestFunc test;
} tests[MAX_TESTS];
static size_t test_count;

void unit_register(const char *file, const char *name, CU_TestFunc test) {
    if (test_count == MAX_TESTS)
        abort();
    tests[test_count].file = file;
    tests[test_count].name = name;
    tests[test_count++].test = test;
}

void unit_assert_text(const char *actual, const char *expected, bool whole, const char *file, unsigned line) {
    bool held = actual && (whole ? strcmp(actual, expected) == 0 : strstr(actual, expected) != NULL);
    char message[1024];
    snprintf(message, sizeof message, "wanted \"%.400s\", got \"%.400s\"", expected, actual ? actual : "(null)");
    CU_assertImplementation(held, line, message, file, "", CU_FALSE);
}

int main(int argc, char **argv) {
    const char *only = argc > 1 ? argv[1] : "";
    if (CU_initialize_registry() != CUE_SUCCESS)
        return EXIT_FAILURE;
    for (size_t i = 0; i < test_count; i++) {
        if (!strstr(tests[i].file, only) && !strstr(tests[i].name, only))
            continue;
        CU_pSuite suite = CU_get_suite(tests[i].file);
        if (!CU_add_test(suite ? suite : CU_add_suite(tests[i].file, NULL, NULL), tests[i].name, tests[i].test))
            return EXIT_FAILURE;
    }
    /* A run returns success even when assertions fail. */
    bool passed = CU_basic_run_tests() == CUE_SUCCESS && CU_get_number_of_failure_records() == 0 &&
                  CU_get_number_of_suites_failed() == 0 && CU_get_number_of_tests_run() > 0;
    CU_cleanup_registry();
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
