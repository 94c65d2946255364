/* JUnit XML: a suite for each report. A single judging has a case for each test, and a class one for each group. */
#include "base/hash.h"
#include "report/formats.h"
#include "report/quote.h"
#include "report/tally.h"

#include <ctype.h>
#include <string.h>

/* GitLab refuses a file of 30 MB, so past this size failures keep their message and lose their details. */
enum { DETAILS_UP_TO_BYTES = 16 * 1000 * 1000 };

typedef struct {
    size_t tests;
    size_t failures;
    size_t errors;
    size_t skipped;
    double time_ms;
} CaseCounts;

typedef struct {
    const char *name;
    const char *group; /* or NULL */
    double time_ms;
    const char *fault; /* a verdict's code or "missing"; NULL if it passed */
    bool is_skipped;
    const char *message;
    const char *details;
} Case;

typedef struct {
    const char *name;
    const char *file; /* or NULL */
    Case *cases;
    size_t case_count;
} TestSuite;

typedef struct {
    Buffer suites;
    CaseCounts counts;
} JunitDocument;

static bool is_error(const Case *item) { return item->fault && strcmp(item->fault, verdict_code(VERDICT_IE)) == 0; }

static void write_attribute(Buffer *out, const char *name, const char *value) {
    buffer_printf(out, " %s=\"", name);
    quote_markup_line(out, value);
    buffer_putc(out, '"');
}

static void write_counts(Buffer *out, CaseCounts counts) {
    buffer_printf(out, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" time=\"%.3f\"", counts.tests, counts.failures,
                  counts.errors, counts.time_ms / 1000);
}

static void count_case(CaseCounts *counts, const Case *item) {
    counts->tests++;
    counts->skipped += item->is_skipped;
    counts->errors += is_error(item);
    counts->failures += item->fault && !is_error(item);
    counts->time_ms += item->time_ms;
}

static void write_case(Buffer *out, const TestSuite *suite, const Case *item, Arena *arena) {
    buffer_puts(out, "    <testcase");
    write_attribute(out, "classname",
                    item->group ? arena_printf(arena, "%s.%s", suite->name, item->group) : suite->name);
    write_attribute(out, "name", item->name);
    if (suite->file) /* GitLab reads it here, and others from the suite */
        write_attribute(out, "file", suite->file);
    buffer_printf(out, " time=\"%.3f\"", item->time_ms / 1000);
    if (item->is_skipped) {
        buffer_puts(out, ">\n      <skipped");
        write_attribute(out, "message", item->message);
        buffer_puts(out, "/>\n    </testcase>\n");
        return;
    }
    if (!item->fault) {
        buffer_puts(out, "/>\n");
        return;
    }
    const char *element = is_error(item) ? "error" : "failure";
    buffer_printf(out, ">\n      <%s type=\"%s\"", element, item->fault);
    write_attribute(out, "message", item->message);
    buffer_putc(out, '>');
    quote_markup_block(out, item->details && out->size < DETAILS_UP_TO_BYTES ? item->details : item->message);
    buffer_printf(out, "</%s>\n    </testcase>\n", element);
}

static void write_suite(JunitDocument *document, const TestSuite *suite, Arena *arena) {
    Buffer *out = &document->suites;
    CaseCounts counts = {0};
    for (size_t i = 0; i < suite->case_count; i++) {
        count_case(&counts, &suite->cases[i]);
        count_case(&document->counts, &suite->cases[i]);
    }
    buffer_puts(out, "  <testsuite");
    write_attribute(out, "name", suite->name);
    if (suite->file)
        write_attribute(out, "file", suite->file);
    write_counts(out, counts);
    buffer_printf(out, " skipped=\"%zu\">\n", counts.skipped);
    for (size_t i = 0; i < suite->case_count; i++)
        write_case(out, suite, &suite->cases[i], arena);
    buffer_puts(out, "  </testsuite>\n");
}

/* GitLab drops cases whose names differ only in what is not an ASCII letter or digit. A digest keeps them apart. */
static const char *suite_name(const char *student, const char *problem, Arena *arena) {
    if (!student)
        return problem;
    for (const char *at = student; *at; at++)
        if (!isalnum((unsigned char)*at))
            return arena_printf(arena, "%s.%s #%.6s", student, problem, hash_of(bytes_of(student)).hex);
    return arena_printf(arena, "%s.%s", student, problem);
}

static Case *add_case(TestSuite *suite, const char *name, Verdict verdict, Arena *arena) {
    Case *item = ARENA_PUSH(arena, suite->cases, suite->case_count);
    *item = (Case){.name = name, .message = verdict_title(verdict)};
    item->fault = verdict == VERDICT_AC ? NULL : verdict_code(verdict);
    return item;
}

static void add_tests(TestSuite *suite, const Report *report, Arena *arena) {
    for (size_t i = 0; i < report->test_count; i++) {
        const TestReport *test = &report->tests[i];
        Case *item = add_case(suite, test->name, test->verdict, arena);
        item->group = test->group;
        item->time_ms = test->cpu_ms;
    }
}

static void add_groups(TestSuite *suite, const Report *report, Arena *arena) {
    for (size_t i = 0; i < report->group_count; i++) {
        Case *item = add_case(suite, report->groups[i].name, report->groups[i].verdict, arena);
        for (size_t j = 0; j < report->test_count; j++)
            if (strcmp(report->tests[j].group, item->name) == 0)
                item->time_ms += report->tests[j].cpu_ms;
    }
}

/* The first case that failed. A fault that no test showed, such as a compile error, gets a case of its own. */
static Case *deciding_case(TestSuite *suite, const Report *report, Arena *arena) {
    for (size_t i = 0; i < suite->case_count; i++)
        if (suite->cases[i].fault && strcmp(suite->cases[i].fault, verdict_code(report->verdict)) == 0)
            return &suite->cases[i];
    const char *stage = report->verdict == VERDICT_CE ? "compile" : "judge";
    if (report->failure && report->failure->test)
        stage = report->failure->test;
    return add_case(suite, stage, report->verdict, arena);
}

static void write_report(JunitDocument *document, const Report *report, bool each_test) {
    SCOPED_ARENA scratch = {0};
    TestSuite suite = {.file = report->submission};
    suite.name = suite_name(report->student, report->problem, &scratch);
    if (each_test)
        add_tests(&suite, report, &scratch);
    else if (report->verdict != VERDICT_CE)
        add_groups(&suite, report, &scratch);
    if (report->verdict != VERDICT_AC) {
        Case *item = deciding_case(&suite, report, &scratch);
        item->details = report_details(report, &scratch);
        if (report->failure)
            item->message = arena_printf(&scratch, "%s: %s", item->message, report->failure->message);
        if (report->verdict == VERDICT_IE)
            item->message = arena_printf(&scratch, "%s (the result is partial)", item->message);
    }
    if (report->partial)
        *ARENA_PUSH(&scratch, suite.cases, suite.case_count) =
            (Case){.name = "partial", .is_skipped = true, .message = report->partial};
    write_suite(document, &suite, &scratch);
}

static void write_missing(JunitDocument *document, const Missing *missing) {
    SCOPED_ARENA scratch = {0};
    Case item = {.name = "submission", .fault = "missing", .message = missing->reason};
    TestSuite suite = {.cases = &item, .case_count = 1};
    suite.name = suite_name(missing->student, missing->problem, &scratch);
    write_suite(document, &suite, &scratch);
}

void cohort_to_junit(const Cohort *cohort, Buffer *out) {
    JunitDocument document = {0};
    for (size_t i = 0; i < cohort->entry_count; i++)
        write_report(&document, &cohort->entries[i].report, cohort->single);
    for (size_t i = 0; i < cohort->missing_count; i++)
        write_missing(&document, &cohort->missing[i]);
    buffer_puts(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"grader\"");
    write_counts(out, document.counts);
    buffer_puts(out, ">\n");
    buffer_puts(out, buffer_view(&document.suites).data);
    buffer_puts(out, "</testsuites>\n");
    buffer_free(&document.suites);
}
