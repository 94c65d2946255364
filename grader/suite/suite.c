#include "suite/suite.h"

#include "base/cache.h"
#include "base/file.h"
#include "base/machine.h"
#include "suite/derived_limit.h"
#include "suite/generate.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* Made on first use, since --quick never needs it. */
typedef struct {
    pthread_mutex_t lock;
    bool is_loaded;
    Arena arena;
    InputSet inputs;
} Sweep;

struct Suite {
    Arena arena;
    Toolchain *toolchain;
    const Problem *problem;
    Oracle *oracle;
    uint64_t seed;
    int jobs;
    Digest digest;
    double time_limit_ms;
    const char *time_limit_origin;
    TestCase *tests;
    size_t test_count;
    const TestFile **files; /* of each test of a plain problem */
    int records_fd;
    RecordPlace *places; /* the tests come first */
    size_t place_count;
    Sweep *sweep;
};

typedef enum { RECORDS_TESTS, RECORDS_SWEEP } RecordsKind;

static bool open_records(const Suite *suite, RecordsKind kind, int *fd, off_t *size, Error *error) {
    const char *name = kind == RECORDS_TESTS ? "tests" : "sweeps";
    if (cache_open(name, suite->digest, fd, size))
        return true;
    SCOPED_FD made = memfd_create(name, MFD_CLOEXEC);
    if (made < 0)
        return fail_errno(error, "cannot make a memory file for the %s", name);
    if (kind == RECORDS_TESTS ? !generate_tests(suite->problem, suite->oracle, suite->seed, suite->jobs, made, error)
                              : !generate_sweep(suite->problem, suite->oracle, suite->seed, made, error))
        return false;
    *size = lseek(made, 0, SEEK_END);
    cache_put_file(name, suite->digest, made, *size);
    *fd = fd_take(&made);
    return true;
}

static bool list_generated_tests(Suite *suite, Error *error) {
    off_t size;
    if (!open_records(suite, RECORDS_TESTS, &suite->records_fd, &size, error) ||
        !records_index(suite->records_fd, size, &suite->arena, &suite->places, &suite->place_count, error))
        return false;
    size_t number = 0;
    for (size_t i = 0; i < suite->place_count && suite->places[i].header.group < suite->problem->group_count; i++) {
        const RecordPlace *place = &suite->places[i];
        number = i > 0 && place[-1].header.group == place->header.group ? number + 1 : 1;
        *ARENA_PUSH(&suite->arena, suite->tests, suite->test_count) = (TestCase){
            .name = arena_printf(&suite->arena, "%s-%02zu", suite->problem->groups[place->header.group].name, number),
            .group = place->header.group,
            .shape = *place->shape ? place->shape : NULL,
            .size = place->header.size};
    }
    return true;
}

static bool list_test_files(Suite *suite, Error *error) {
    const Problem *problem = suite->problem;
    suite->files = ARENA_NEW(&suite->arena, const TestFile *, problem->test_file_count);
    for (size_t group = 0; group < problem->group_count; group++) {
        for (size_t i = 0; i < problem->test_file_count; i++) {
            const TestFile *file = &problem->test_files[i];
            if (file->group != group)
                continue;
            struct stat status = {0};
            stat(file->input_path, &status);
            suite->files[suite->test_count] = file;
            *ARENA_PUSH(&suite->arena, suite->tests, suite->test_count) =
                (TestCase){.name = file->name, .group = group, .size = (size_t)status.st_size / sizeof(int)};
        }
    }
    return suite->time_limit_ms > 0 || derive_time_limit(problem, suite->oracle, suite->digest, &suite->arena,
                                                         &suite->time_limit_ms, &suite->time_limit_origin, error);
}

/* An empty group would give its points away. */
static bool check_groups(const Suite *suite, Error *error) {
    const Problem *problem = suite->problem;
    for (size_t group = 0; group < problem->group_count; group++) {
        bool has_test = false;
        for (size_t i = 0; i < suite->test_count; i++)
            has_test |= suite->tests[i].group == group;
        if (!has_test && problem->groups[group].weight > 0)
            return fail_input(error,
                              "problem \"%s\" is faulty: the group \"%s\" has no valid test; make some in a generator",
                              problem->id, problem->groups[group].name);
    }
    return true;
}

static Digest digest_suite(Toolchain *toolchain, const Problem *problem, uint64_t seed) {
    Hasher hasher;
    hash_start(&hasher);
    hash_number(&hasher, RECORDS_VERSION);
    hash_text(&hasher, GRADER_VERSION " " GRADER_SOURCE_DIGEST);
    hash_text(&hasher, problem->digest.hex);
    hash_text(&hasher, toolchain_digest(toolchain).hex);
    hash_number(&hasher, problem->kind == PROBLEM_TYPED ? (int64_t)seed : 0);
    return hash_finish(&hasher);
}

bool suite_open(Toolchain *toolchain, const Problem *problem, uint64_t seed, int jobs, Suite **opened, Error *error) {
    Suite *suite = memory_or_exit(malloc(sizeof *suite));
    *suite = (Suite){.toolchain = toolchain,
                     .problem = problem,
                     .oracle = oracle_open(toolchain, problem),
                     .seed = seed,
                     .jobs = jobs > 0 ? jobs : machine_cores(),
                     .digest = digest_suite(toolchain, problem, seed),
                     .time_limit_ms = problem->time_limit_ms,
                     .time_limit_origin = problem->time_limit_origin,
                     .records_fd = -1};
    suite->sweep = ARENA_NEW(&suite->arena, Sweep, 1);
    pthread_mutex_init(&suite->sweep->lock, NULL);
    bool listed = problem->kind == PROBLEM_TYPED ? list_generated_tests(suite, error) : list_test_files(suite, error);
    if (listed && check_groups(suite, error)) {
        *opened = suite;
        return true;
    }
    suite_close(suite);
    return false;
}

void suite_close(Suite *suite) {
    if (!suite)
        return;
    oracle_close(suite->oracle);
    fd_close(&suite->records_fd);
    arena_free(&suite->sweep->arena);
    arena_free(&suite->arena);
    free(suite);
}

const Problem *suite_problem(const Suite *suite) { return suite->problem; }
Toolchain *suite_toolchain(const Suite *suite) { return suite->toolchain; }
uint64_t suite_seed(const Suite *suite) { return suite->seed; }
Digest suite_digest(const Suite *suite) { return suite->digest; }
Oracle *suite_oracle(const Suite *suite) { return suite->oracle; }

double suite_time_limit_ms(const Suite *suite, const char **origin) {
    if (origin)
        *origin = suite->time_limit_origin;
    return suite->time_limit_ms;
}

const TestCase *suite_tests(const Suite *suite, size_t *count) {
    *count = suite->test_count;
    return suite->tests;
}

bool suite_read(const Suite *suite, size_t test, Arena *arena, TestData *data, Error *error) {
    if (suite->files)
        return test_data_read_file(suite->files[test], arena, data, error);
    Record record;
    if (!record_read(suite->records_fd, &suite->places[test], arena, &record, error))
        return false;
    *data = (TestData){record.input, record.answer};
    return true;
}

const TokenRules *suite_token_rules(const Suite *suite, size_t test) {
    return suite->files ? &suite->files[test]->rules : NULL;
}

static InputSet reserve_set(size_t capacity, Arena *arena) {
    return (InputSet){.inputs = ARENA_NEW(arena, Bytes, capacity),
                      .expected = ARENA_NEW(arena, Bytes, capacity),
                      .shapes = ARENA_NEW(arena, const char *, capacity),
                      .sizes = ARENA_NEW(arena, size_t, capacity)};
}

static void add_to_set(InputSet *set, const Record *record) {
    set->inputs[set->count] = record->input;
    set->expected[set->count] = record->answer;
    set->shapes[set->count] = record->shape;
    set->sizes[set->count++] = record->size;
}

static bool add_group_to_set(const Suite *suite, size_t group, Arena *arena, InputSet *set, Error *error) {
    for (size_t i = suite->test_count; i < suite->place_count; i++) {
        Record record;
        if (suite->places[i].header.group != group)
            continue;
        if (!record_read(suite->records_fd, &suite->places[i], arena, &record, error))
            return false;
        add_to_set(set, &record);
    }
    return true;
}

static bool load_sweep(const Suite *suite, Sweep *sweep, Error *error) {
    SCOPED_FD fd = -1;
    off_t size;
    if (!open_records(suite, RECORDS_SWEEP, &fd, &size, error))
        return false;
    char *data = arena_alloc(&sweep->arena, (size_t)size, 1);
    if (!fd_read_at(fd, data, (size_t)size, 0))
        return fail_errno(error, "cannot read the stored sweep");
    Bytes rest = {data, (size_t)size};
    sweep->inputs = reserve_set(rest.size / sizeof(StoredRecordHeader) + suite->place_count, &sweep->arena);
    for (Record record; record_next(&rest, &record);)
        add_to_set(&sweep->inputs, &record);
    return add_group_to_set(suite, GROUP_SWEEP, &sweep->arena, &sweep->inputs, error);
}

bool suite_read_sweep(const Suite *suite, InputSet *inputs, Error *error) {
    Sweep *sweep = suite->sweep;
    pthread_mutex_lock(&sweep->lock);
    bool is_loaded = sweep->is_loaded = sweep->is_loaded || suite->files || load_sweep(suite, sweep, error);
    pthread_mutex_unlock(&sweep->lock);
    if (!is_loaded)
        return false;
    *inputs = sweep->inputs;
    return true;
}

bool suite_read_growth(const Suite *suite, Arena *arena, InputSet *growth, Error *error) {
    *growth = reserve_set(suite->place_count, arena);
    return add_group_to_set(suite, GROUP_GROWTH, arena, growth, error);
}

bool suite_has_worst_cases(const Suite *suite) {
    for (size_t i = suite->test_count; i < suite->place_count; i++)
        if (suite->places[i].header.group == GROUP_GROWTH && suite->places[i].header.order >> 32 == ORIGIN_GENERATOR)
            return true;
    return false;
}
