#include "batch/grade.h"

#include "base/cache.h"
#include "base/file.h"
#include "base/machine.h"
#include "base/parallel.h"
#include "base/text.h"
#include "report/json.h"

#include <math.h>
#include <pthread.h>
#include <string.h>

static const char CACHE_KIND[] = "results";
enum { LARGEST_PROGRAM_BYTES = 256 * 1024 * 1024 };

typedef struct {
    const GradeOptions *options;
    Digest program;
    double started_ms;

    /* The problem in hand. */
    const Suite *suite;
    JudgeOptions judge;
    const Work **work;

    pthread_mutex_t lock; /* guards all below */
    Arena *arena;
    Cohort *cohort;
    BatchProgress progress;
} Grading;

static void hash_shared_options(Hasher *hasher, const JudgeOptions *options) {
    hash_text(hasher, GRADER_VERSION);
    hash_number(hasher, options->quick);
    hash_number(hasher, options->all);
    hash_number(hasher, options->style);
    hash_number(hasher, options->feedback);
    hash_number(hasher, llround(options->time_limit_ms * 1000));
    hash_number(hasher, options->memory_limit_kib);
    hash_text(hasher, options->catalog ? options->catalog->validator_flags : NULL);
}

Digest grade_options_digest(const Intake *intake, const GradeOptions *options) {
    Hasher hasher;
    hash_start(&hasher);
    hash_shared_options(&hasher, &options->judge);
    for (size_t i = 0; i < intake->work_count; i++)
        hash_text(&hasher, intake->work[i].problem->digest.hex);
    return hash_finish(&hasher);
}

/* Another build of the grader may judge differently, even under the same version number. */
static Digest program_digest(void) {
    SCOPED_ARENA scratch = {0};
    Bytes program;
    Error ignored;
    return file_read("/proc/self/exe", LARGEST_PROGRAM_BYTES, &scratch, &program, &ignored) ? hash_of(program)
                                                                                            : (Digest){""};
}

/* The name is part of it because messages carry it. The student and the path are not: they are added afterwards. */
static Digest result_key(const Grading *grading, const Source *source) {
    Hasher hasher;
    hash_start(&hasher);
    hash_text(&hasher, grading->program.hex);
    hash_text(&hasher, suite_digest(grading->suite).hex);
    hash_text(&hasher, suite_problem(grading->suite)->id);
    hash_number(&hasher, (int64_t)grading->options->seed);
    hash_shared_options(&hasher, &grading->judge);
    Limits limits = judge_limits(grading->suite, &grading->judge);
    hash_number(&hasher, llround(limits.cpu_ms * 1000));
    hash_number(&hasher, limits.memory_kib);
    hash_text(&hasher, source->name);
    hash_text(&hasher, source->refusal);
    hash_bytes(&hasher, source->text);
    return hash_finish(&hasher);
}

static cJSON *recall(Digest key) {
    SCOPED_ARENA scratch = {0};
    Bytes kept;
    cJSON *json = NULL;
    Error ignored;
    return cache_get(CACHE_KIND, key, &scratch, &kept) && json_parse(kept, &json, &ignored) ? json : NULL;
}

static void keep(Digest key, const cJSON *json) {
    SCOPED_BUFFER text = {0};
    json_print(json, false, &text);
    cache_put(CACHE_KIND, key, buffer_view(&text));
}

/* The report as JSON, so that a kept result and a new one take the same way, and the judging's memory can go. */
static bool obtain_result(const Grading *grading, const Work *work, cJSON **json, bool *reused, Error *error) {
    SCOPED_ARENA scratch = {0};
    Source source;
    if (!source_load(work->file, &scratch, &source, error))
        return false;
    source.name = work->name;
    Digest key = result_key(grading, &source);
    *json = grading->options->fresh ? NULL : recall(key);
    *reused = *json != NULL;
    if (*reused)
        return true;
    Report report;
    if (!judge(grading->suite, &source, &grading->judge, &scratch, &report, error))
        return false;
    *json = report_to_json(&report);
    if (report.verdict != VERDICT_IE)
        keep(key, *json);
    return true;
}

static void add_warning(Report *report, const char *warning, Arena *arena) {
    const char **warnings = ARENA_NEW(arena, const char *, report->warning_count + 1);
    for (size_t i = 0; i < report->warning_count; i++)
        warnings[i] = report->warnings[i];
    warnings[report->warning_count++] = text_printable_name(warning, arena);
    report->warnings = warnings;
}

static void show_progress(Grading *grading) {
    grading->progress.elapsed_ms = machine_now_ms() - grading->started_ms;
    if (grading->options->on_progress)
        grading->options->on_progress(grading->progress);
}

static bool grade_one(void *context, size_t index, Error *error) {
    Grading *grading = context;
    const Work *work = grading->work[index];
    SCOPED_JSON json = NULL;
    bool reused = false;
    bool obtained = obtain_result(grading, work, &json, &reused, error);

    pthread_mutex_lock(&grading->lock);
    CohortEntry *entry = ARENA_PUSH(grading->arena, grading->cohort->entries, grading->cohort->entry_count);
    if (!obtained || !report_from_json(json, grading->arena, &entry->report, error))
        entry->report = report_internal_error(work->problem->id, work->path, error, grading->arena);
    entry->report.student = work->student;
    entry->report.submission = work->path;
    entry->late = work->late;
    if (work->warning)
        add_warning(&entry->report, work->warning, grading->arena);
    grading->progress.done++;
    grading->progress.reused += reused;
    show_progress(grading);
    pthread_mutex_unlock(&grading->lock);
    return true;
}

static bool grade_problem(Grading *grading, const Intake *intake, const char *id, Error *error) {
    SCOPED_ARENA scratch = {0};
    const GradeOptions *options = grading->options;
    size_t count = 0;
    for (size_t i = 0; i < intake->work_count; i++)
        if (strcmp(intake->work[i].problem->id, id) == 0)
            *ARENA_PUSH(&scratch, grading->work, count) = &intake->work[i];
    if (count == 0)
        return true;

    Suite *suite = NULL;
    int jobs = options->judge.jobs;
    if (!suite_open(options->toolchain, grading->work[0]->problem, options->seed, jobs ? jobs : machine_cores(), &suite,
                    error))
        return false;
    jobs = jobs ? jobs : machine_jobs(judge_limits(suite, &options->judge).memory_kib);
    grading->suite = suite;
    grading->judge = options->judge;
    /* Files run side by side; only where there are too few does each get several cores. */
    grading->judge.jobs = count < (size_t)jobs ? jobs / (int)count : 1;
    bool graded = parallel_for(count, jobs, grade_one, grading, error);
    suite_close(suite);
    return graded;
}

bool grade_all(Intake *intake, const GradeOptions *options, Arena *arena, BatchProgress *outcome, Error *error) {
    Grading grading = {
        .options = options,
        .program = program_digest(),
        .started_ms = machine_now_ms(),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .arena = arena,
        .cohort = &intake->cohort,
        .progress = {.total = intake->work_count},
    };
    show_progress(&grading);
    for (size_t i = 0; i < intake->cohort.problem_count; i++)
        if (!grade_problem(&grading, intake, intake->cohort.problems[i], error))
            return false;
    cohort_sort(&intake->cohort);
    *outcome = grading.progress;
    return true;
}
