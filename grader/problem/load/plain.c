#include "problem/load/plain.h"

#include "base/file.h"
#include "base/text.h"
#include "problem/folder.h"
#include "problem/tokens.h"
#include "value/scalar.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* Links between folders could make a walk endless. */
enum { MAX_DEPTH = 8, MAX_ENTRIES = 400000 };
#define STANDARD_OUTPUT_LIMIT_BYTES (8 * 1024 * 1024)

static const char *const ANSWER_ENDINGS[] = {".ans", ".out", ".ANS", ".OUT"};

static size_t stem_size(const char *path) {
    size_t size = strlen(path);
    return size > 3 && strcasecmp(path + size - 3, ".in") == 0 ? size - 3 : size;
}

/* A test's path without ".in", or NULL if `path` is no input. */
static const char *test_stem(const char *path, Arena *arena) {
    size_t size = stem_size(path);
    return path[size] != '\0' ? arena_copy(arena, path, size) : NULL;
}

static const char *answer_name(const char *folder, const char *stem, Arena *arena) {
    for (size_t i = 0; i < COUNT_OF(ANSWER_ENDINGS); i++) {
        const char *name = arena_printf(arena, "%s%s", stem, ANSWER_ENDINGS[i]);
        struct stat status;
        if (lstat(path_join(arena, folder, name), &status) == 0)
            return name;
    }
    return NULL;
}

static bool holds_tests(const char *folder) {
    SCOPED_ARENA scratch = {0};
    const char **names;
    size_t count;
    Error unlisted;
    if (!folder_list(folder, &scratch, &names, &count, &unlisted))
        return false;
    for (size_t i = 0; i < count; i++) {
        const char *stem = names[i][0] != '.' ? test_stem(names[i], &scratch) : NULL;
        if (stem && answer_name(folder, stem, &scratch))
            return true;
    }
    return false;
}

bool is_plain_folder(const char *folder) {
    SCOPED_ARENA scratch = {0};
    return holds_tests(folder) || holds_tests(path_join(&scratch, folder, "sample")) ||
           holds_tests(path_join(&scratch, folder, "secret"));
}

static bool read_seconds(PlainLoader *loader, Bytes text, const char *file) {
    double seconds;
    if (!real_read(text, &seconds) || seconds < 0.001 || seconds > LONGEST_TIME_LIMIT_S)
        return fail_input(loader->error, "%s: the time limit \"%s\" must be a number of seconds from 0.001 to %g",
                          text_printable_name(path_join(loader->arena, loader->folder, file), loader->arena),
                          word_shown(text, loader->arena), LONGEST_TIME_LIMIT_S);
    loader->problem->time_limit_ms = seconds * 1000;
    loader->problem->time_limit_origin = arena_printf(loader->arena, "from %s", file);
    return true;
}

/* The value on a line `KEY = VALUE`, without its quotes or comment; NULL data if there is none. */
static Bytes ini_value(Bytes text, const char *key) {
    for (const char *line = text.data; line && *line; line += strcspn(line, "\n"), line += *line != '\0') {
        const char *equals = line + strcspn(line, "=\n");
        if (*equals != '=' || !bytes_equal(text_trim((Bytes){line, (size_t)(equals - line)}), bytes_of(key)))
            continue;
        const char *value = equals + 1 + strspn(equals + 1, " \t");
        if (*value == '"' || *value == '\'')
            return (Bytes){value + 1, strcspn(value + 1, *value == '"' ? "\"\n" : "'\n")};
        return text_trim((Bytes){value, strcspn(value, ";#\n")});
    }
    return (Bytes){0};
}

static bool read_domjudge_files(PlainLoader *loader) {
    Bytes stated, ini;
    if (!folder_read_text(loader->folder, ".timelimit", loader->arena, &stated, loader->error) ||
        !folder_read_text(loader->folder, "domjudge-problem.ini", loader->arena, &ini, loader->error))
        return false;
    Bytes name = ini_value(ini, "name"), seconds = ini_value(ini, "timelimit");
    if (name.size > 0)
        loader->problem->title = text_printable_name(bytes_copy(loader->arena, name).data, loader->arena);
    loader->problem->is_unsupported =
        ini_value(ini, "special_run").size > 0 || ini_value(ini, "special_compare").size > 0;
    if (loader->problem->is_unsupported)
        return fail_input(loader->error, "%s needs a custom run or compare script, which this grader does not run",
                          loader->problem->id);
    if (stated.data)
        return read_seconds(loader, text_trim(stated), ".timelimit");
    return !seconds.data || read_seconds(loader, seconds, "domjudge-problem.ini");
}

void plain_warn(const PlainLoader *loader, const char *warning) {
    Problem *problem = loader->problem;
    *ARENA_PUSH(loader->arena, problem->warnings, problem->warning_count) =
        arena_printf(loader->arena, "Check the problem \"%s\": %s.", problem->id, warning);
}

bool plain_start(PlainLoader *loader, const char *samples_group, const char *tests_group) {
    Problem *problem = loader->problem;
    problem->kind = PROBLEM_PLAIN;
    problem->title = problem->id;
    problem->statement = "";
    problem->memory_limit_kib = DEFAULT_MEMORY_LIMIT_MIB * 1024;
    problem->time_multiplier = 5;
    problem->time_resolution_ms = 1000;
    *ARENA_PUSH(loader->arena, problem->folders, problem->folder_count) = arena_strdup(loader->arena, loader->folder);
    *ARENA_PUSH(loader->arena, problem->groups, problem->group_count) = (Group){samples_group, 0};
    *ARENA_PUSH(loader->arena, problem->groups, problem->group_count) = (Group){tests_group, 100};
    return read_domjudge_files(loader);
}

static bool add_test(PlainLoader *loader, const char *input, const char *stem, TestFile test) {
    SCOPED_ARENA scratch = {0};
    const char *answer = answer_name(loader->folder, stem, &scratch);
    if (!answer)
        return fail_input(loader->error, "%s has no answer; add a file of the same name that ends in .ans or .out",
                          text_printable_name(path_join(&scratch, loader->folder, input), &scratch));
    test.name = text_printable_name(text_starts_with(stem, "data/") ? stem + strlen("data/") : stem, loader->arena);
    if (!folder_find_file(loader->folder, input, loader->arena, &test.input_path, loader->error) ||
        !folder_find_file(loader->folder, answer, loader->arena, &test.answer_path, loader->error) ||
        (loader->adjust_rules && !loader->adjust_rules(loader, stem, true, &test.rules)))
        return false;
    *ARENA_PUSH(loader->arena, loader->problem->test_files, loader->problem->test_file_count) = test;
    return true;
}

/* By the tests' names, which lack the ending: "1.in" comes before "1-large.in". */
static int compare_entries(const void *left, const void *right) {
    const char *first = *(const char *const *)left, *second = *(const char *const *)right;
    size_t first_size = stem_size(first), second_size = stem_size(second);
    int order = memcmp(first, second, first_size < second_size ? first_size : second_size);
    if (order != 0)
        return order;
    return first_size != second_size ? (first_size < second_size ? -1 : 1) : strcmp(first, second);
}

/* A stray a.out is no answer, so only .ans is asked about. */
static bool is_orphan_answer(const char *path, Arena *arena) {
    if (!text_ends_with(path, ".ans"))
        return false;
    int stem = (int)(strlen(path) - strlen(".ans"));
    for (const char *const *ending = (const char *const[]){".in", ".IN", ".In", NULL}; *ending; ending++)
        if (lstat(arena_printf(arena, "%.*s%s", stem, path, *ending), &(struct stat){0}) == 0)
            return false;
    return true;
}

static bool walk(PlainLoader *loader, const char *subfolder, int depth, TestFile inherited) {
    SCOPED_ARENA scratch = {0};
    const char *folder = path_join(&scratch, loader->folder, subfolder), **names;
    size_t count;
    if ((loader->adjust_rules && !loader->adjust_rules(loader, subfolder, false, &inherited.rules)) ||
        !folder_list(folder, &scratch, &names, &count, loader->error))
        return false;
    loader->entries_seen += count;
    if (depth > MAX_DEPTH || loader->entries_seen > MAX_ENTRIES)
        return fail_input(loader->error, "%s: tests may lie at most %d folders deep, among at most %d files",
                          text_printable_name(folder, &scratch), MAX_DEPTH, MAX_ENTRIES);
    if (count > 0)
        qsort(names, count, sizeof *names, compare_entries);
    for (size_t i = 0; i < count; i++) {
        const char *name = subfolder[0] ? path_join(&scratch, subfolder, names[i]) : names[i];
        const char *stem = test_stem(name, &scratch);
        if (names[i][0] == '.')
            continue;
        if (is_orphan_answer(path_join(&scratch, folder, names[i]), &scratch))
            return fail_input(loader->error,
                              "%s has no input; add a file of the same name that ends in .in, or remove it",
                              text_printable_name(path_join(&scratch, folder, names[i]), &scratch));
        if (folder_exists(path_join(&scratch, folder, names[i])) ? !walk(loader, name, depth + 1, inherited)
                                                                 : stem && !add_test(loader, name, stem, inherited))
            return false;
    }
    return true;
}

bool plain_add_tests(PlainLoader *loader, const char *subfolder, size_t group, TokenRules rules) {
    return walk(loader, subfolder, 0, (TestFile){.group = group, .rules = rules});
}

/* By its size and times: reading every test just to list the problems would be slow. */
static int64_t hash_file(Hasher *hasher, const char *path) {
    struct stat status = {0};
    stat(path, &status);
    int64_t facts[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_ctim.tv_sec,
                       status.st_ctim.tv_nsec};
    hash_bytes(hasher, (Bytes){(const char *)facts, sizeof facts});
    return status.st_size;
}

void plain_hash_settings(Hasher *hasher, const Problem *problem) {
    for (const TestFile *test = problem->test_files; test < problem->test_files + problem->test_file_count; test++) {
        const Group *group = &problem->groups[test->group];
        double facts[] = {(double)test->group,
                          group->weight,
                          test->rules.case_sensitive,
                          test->rules.space_change_sensitive,
                          test->rules.absolute_tolerance,
                          test->rules.relative_tolerance};
        hash_bytes(hasher, (Bytes){(const char *)facts, sizeof facts});
        hash_text(hasher, test->name);
    }
    for (size_t i = 0; i < problem->accepted_count; i++)
        hash_bytes(hasher, problem->accepted[i].text);
    double limits[] = {problem->time_limit_ms, problem->time_multiplier, problem->time_resolution_ms,
                       (double)problem->memory_limit_kib, (double)problem->output_limit_bytes};
    hash_bytes(hasher, (Bytes){(const char *)limits, sizeof limits});
}

bool plain_finish(PlainLoader *loader, const char *flags) {
    Problem *problem = loader->problem;
    Hasher hasher;
    hash_start(&hasher);
    int64_t largest_answer = 0;
    double tolerance = 0;
    for (size_t i = 0; i < problem->test_file_count; i++) {
        TestFile *test = &problem->test_files[i];
        if (flags && !token_rules_parse(flags, &test->rules, loader->error))
            return fail_within(loader->error, "--validator-flags");
        tolerance = fmax(tolerance, fmax(test->rules.absolute_tolerance, test->rules.relative_tolerance));
        hash_file(&hasher, test->input_path);
        int64_t size = hash_file(&hasher, test->answer_path);
        largest_answer = size > largest_answer ? size : largest_answer;
    }
    if (tolerance >= 1)
        plain_warn(loader,
                   arena_printf(loader->arena,
                                "its tolerance of %g accepts numbers that are far off; a small one is written as 1e-6",
                                tolerance));
    /* A right answer must never be too long. */
    if (problem->output_limit_bytes == 0 && 2 * largest_answer > STANDARD_OUTPUT_LIMIT_BYTES)
        problem->output_limit_bytes = 2 * largest_answer;
    plain_hash_settings(&hasher, problem);
    problem->digest = hash_finish(&hasher);
    return true;
}

static bool is_sample(const char *name) {
    name += strspn(name, "0123456789-_. ");
    return strncasecmp(name, "sample", strlen("sample")) == 0 || strncasecmp(name, "example", strlen("example")) == 0;
}

/* Samples first, and 2 before 10. */
static int compare_tests(const void *left, const void *right) {
    const TestFile *first = left, *second = right;
    return first->group != second->group ? (int)first->group - (int)second->group
                                         : strverscmp(first->name, second->name);
}

/* If every test is called a sample, they are the tests. */
static void sort_into_groups(Problem *problem) {
    size_t samples = 0;
    for (size_t i = 0; i < problem->test_file_count; i++)
        samples += is_sample(problem->test_files[i].name);
    for (size_t i = 0; samples < problem->test_file_count && i < problem->test_file_count; i++)
        if (is_sample(problem->test_files[i].name))
            problem->test_files[i].group = GROUP_OF_SAMPLES;
    if (problem->test_file_count > 0)
        qsort(problem->test_files, problem->test_file_count, sizeof *problem->test_files, compare_tests);
}

bool plain_problem_load(const char *folder, const char *flags, Arena *arena, Problem *problem, Error *error) {
    PlainLoader loader = {.folder = folder, .problem = problem, .arena = arena, .error = error};
    Bytes statement;
    if (!plain_start(&loader, "examples", "tests") ||
        !plain_add_tests(&loader, "", GROUP_OF_TESTS, DEFAULT_TOKEN_RULES) ||
        !folder_read_text(folder, "statement.md", arena, &statement, error))
        return false;
    problem->statement = statement.data ? statement.data : "";
    sort_into_groups(problem);
    return plain_finish(&loader, flags);
}
