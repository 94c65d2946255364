#include "batch/grade.h"

#include "base/cache.h"
#include "base/file.h"
#include "base/machine.h"
#include "base/parallel.h"
#include "base/text.h"
#include "batch/name_index.h"
#include "report/fix.h"
#include "report/formats.h"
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
    Starters starters;
    const StudentWork **work;

    pthread_mutex_t lock; /* guards all below */
    Arena *arena;
    Cohort *cohort;
    BatchProgress progress;
    NameIndex judged; /* the keys of results */
    Texts recalled;
} Grading;

/* The report is JSON, so that a kept result and a new one take the same way, and the judging's memory can go. */
typedef struct {
    Source source;
    Digest key;
    cJSON *json;
    bool is_recalled;
} AttemptResult;

static void hash_shared_options(Hasher *hasher, const JudgeOptions *options) {
    hash_text(hasher, GRADER_VERSION);
    hash_number(hasher, options->quick);
    hash_number(hasher, options->thorough);
    hash_number(hasher, options->all);
    hash_number(hasher, options->credit);
    rules_hash(hasher, &options->rules);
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
    hash_number(&hasher, options->fixes);
    for (size_t i = 0; i < intake->work_count; i++) {
        const Task *task = intake->work[i].task;
        hash_text(&hasher, task->problem->digest.hex);
        for (size_t j = 0; j < task->provided_count; j++)
            source_hash(&hasher, &task->provided[j]);
    }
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
    hash_number(&hasher, grading->options->fixes);
    source_hash(&hasher, source);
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

static bool add_fix(const Grading *grading, const Source *source, const Report *report, cJSON *json, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER diff = {0};
    Fix fix;
    if (!fix_find(grading->suite, source, report, &grading->judge, &scratch, &fix, error))
        return false;
    if (fix.edit_count == 0)
        return true;
    cJSON *found = fix_to_json(&fix);
    fix_to_diff(&fix, &diff);
    json_add_text(found, "diff", buffer_view(&diff).data);
    json_add_text(found, "claim", fix_claim(&fix));
    cJSON_AddItemToObject(json, "fix", found);
    return true;
}

static bool load_source(const StudentWork *work, size_t count, Arena *arena, Source *source, Error *error) {
    Source *files = ARENA_NEW(arena, Source, count);
    for (size_t i = 0; i < count; i++) {
        if (!source_load(work->files[i].file, arena, &files[i], error))
            return false;
        files[i].name = work->files[i].name;
    }
    Source own = source_join(files, count, arena);
    *source = task_source(work->task, &own, arena);
    return true;
}

/* Of the work's first `count` files. */
static bool obtain_result(const Grading *grading, const StudentWork *work, size_t count, Arena *arena,
                          AttemptResult *result, Error *error) {
    SCOPED_ARENA scratch = {0};
    json_delete(&result->json);
    if (!load_source(work, count, arena, &result->source, error))
        return false;
    result->key = result_key(grading, &result->source);
    result->json = grading->options->fresh ? NULL : recall(result->key);
    result->is_recalled = result->json != NULL;
    if (result->is_recalled)
        return true;
    Report report;
    if (!judge(grading->suite, &result->source, &grading->judge, &scratch, &report, error))
        return false;
    result->json = report_to_json(&report);
    /* A search for a fix that fails costs the student nothing, and is tried again next time. */
    Error unreported;
    bool is_whole = !report_is_partial(&report) &&
                    (!grading->options->fixes || add_fix(grading, &result->source, &report, result->json, &unreported));
    if (is_whole)
        keep(result->key, result->json);
    return true;
}

/* The compiler, and no guess, decides whether the files that only seem to be needed are. */
static bool obtain_final_result(const Grading *grading, const StudentWork *work, Arena *arena, AttemptResult *result,
                                Error *error) {
    if (!obtain_result(grading, work, work->certain_count, arena, result, error))
        return false;
    bool is_compiled = compare_names(json_text(result->json, "verdict"), verdict_code(VERDICT_CE)) != 0;
    return is_compiled || work->certain_count == work->file_count ||
           obtain_result(grading, work, work->file_count, arena, result, error);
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

static void add_files(CohortEntry *entry, const StudentWork *work, const Source *source, Arena *arena) {
    entry_add_source(entry, source, arena);
    for (JudgedFile *judged = entry->files; judged < entry->files + entry->file_count; judged++) {
        for (const WorkFile *file = work->files; file < work->files + work->file_count; file++) {
            if (strcmp(judged->name, file->name) == 0) {
                judged->path = file->path;
                judged->file = file->file;
            }
        }
    }
}

static bool grade_one(void *context, size_t index, Error *error) {
    SCOPED_ARENA scratch = {0};
    Grading *grading = context;
    Arena *arena = grading->arena;
    const StudentWork *work = grading->work[index];
    AttemptResult result = {0};
    bool obtained = obtain_final_result(grading, work, &scratch, &result, error);
    const char *fingerprint = obtained
                                  ? fingerprint_for_copies(&grading->starters, &result.source,
                                                           style_from_name(json_text(result.json, "style")), &scratch)
                                  : NULL;

    pthread_mutex_lock(&grading->lock);
    CohortEntry *entry = ARENA_PUSH(arena, grading->cohort->entries, grading->cohort->entry_count);
    *entry = (CohortEntry){.timing = work->timing,
                           .sequence = work->sequence,
                           .commit = work->commit,
                           .fingerprint = arena_strdup(arena, fingerprint),
                           .fix_json = report_fix_json(result.json, arena)};
    if (!obtained || !report_from_json(result.json, arena, &entry->report, error))
        entry->report = report_internal_error(work->task->problem->id, work->path, error, arena);
    entry->report.student = work->student;
    entry->report.submission = work->path;
    if (obtained)
        add_files(entry, work, &result.source, arena);
    for (size_t i = 0; i < work->warnings.count; i++)
        add_warning(&entry->report, work->warnings.items[i], arena);
    if (result.is_recalled)
        *ARENA_PUSH(arena, grading->recalled.items, grading->recalled.count) = arena_strdup(arena, result.key.hex);
    else
        name_index_add(&grading->judged, arena_strdup(arena, result.key.hex), index, arena);
    grading->progress.done++;
    grading->progress.reused += result.is_recalled;
    show_progress(grading);
    pthread_mutex_unlock(&grading->lock);
    json_delete(&result.json);
    return true;
}

/* A file that is the same as one judged a moment ago was not known before. */
static size_t count_known_before(Grading *grading) {
    size_t count = 0;
    name_index_sort(&grading->judged);
    for (size_t i = 0; i < grading->recalled.count; i++)
        count += name_index_find(grading->judged, grading->recalled.items[i]).count == 0;
    return count;
}

static bool grade_problem(Grading *grading, const Intake *intake, const char *id, Error *error) {
    SCOPED_ARENA scratch = {0};
    const GradeOptions *options = grading->options;
    size_t count = 0;
    for (size_t i = 0; i < intake->work_count; i++)
        if (strcmp(intake->work[i].task->problem->id, id) == 0)
            *ARENA_PUSH(&scratch, grading->work, count) = &intake->work[i];
    if (count == 0)
        return true;

    const Task *task = grading->work[0]->task;
    Suite *suite = NULL;
    int jobs = options->judge.jobs;
    if (!suite_open(options->toolchain, task->problem, options->seed, jobs ? jobs : machine_cores(), &suite, error))
        return false;
    jobs = jobs ? jobs : machine_jobs(judge_limits(suite, &options->judge).memory_kib);
    grading->suite = suite;
    grading->starters = starters_of(task->problem, task->starter, task->starter_count, &scratch);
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
    outcome->reused = count_known_before(&grading);
    return true;
}
