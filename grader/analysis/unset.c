#include "analysis/unset.h"

#include "toolchain/lines.h"
#include "toolchain/source/tokenize.h"

#include <signal.h>
#include <string.h>

enum { CONTROL_RUNS = 3, LEAST_STEPS = 256, SHORTENING = 2 };
/* A program that tosses a coin passes a round with its control one time in four at most. */
enum { CONFIRMING_ROUNDS = 12, CONFIRMING_MS = 100 };

typedef struct {
    const Recorder *recorder;
    Bytes input;
    RecordedRun baseline; /* with zero everywhere */
    int byte;             /* of the fill that changes the run */
    double spent_ms;
} Experiment;

/* A run that a limit of time or memory ended was cut at no fixed step. */
static bool is_repeatable(const RecordedRun *run) {
    RunEnd end = run->call.run.end;
    return run->ran && (end == END_EXITED || end == END_SIGNALLED || end == END_FORBIDDEN_CALL);
}

static bool are_alike(const RecordedRun *left, const RecordedRun *right) {
    const RunResult *first = &left->call.run, *second = &right->call.run;
    if (!left->ran || !right->ran || (!is_repeatable(left) && !is_repeatable(right)))
        return true;
    return left->recording.hash == right->recording.hash && first->end == second->end &&
           first->signal == second->signal && first->exit_status == second->exit_status &&
           bytes_equal(first->output, second->output) && bytes_equal(first->answer, second->answer);
}

/* With the sites before `end` filled. */
static bool changes_run(Experiment *experiment, size_t end, bool *changes, Error *error) {
    SCOPED_ARENA scratch = {0};
    RecordedRun run;
    Fill fill = {0, end, end > 0 ? experiment->byte : 0};
    if (!recorder_run(experiment->recorder, experiment->input, fill, &scratch, &run, error))
        return false;
    experiment->spent_ms += run.call.run.wall_ms;
    *changes = !are_alike(&experiment->baseline, &run);
    return true;
}

/* The first site that changes the run, given that all of them together do. */
static bool bisect(Experiment *experiment, size_t *site, Error *error) {
    size_t harmless = 0, harmful = experiment->recorder->marked->site_count;
    while (harmful - harmless > 1) {
        size_t middle = (harmless + harmful) / 2;
        bool changes;
        if (!changes_run(experiment, middle, &changes, error))
            return false;
        *(changes ? &harmful : &harmless) = middle;
    }
    *site = harmless;
    return true;
}

static const char *name_site(const UnsetSite *site, Arena *arena) {
    int line = site->place.line;
    if (site->kind == SITE_BLOCK && site->name)
        return arena_printf(arena, "the block that `%s` gets from malloc on line %d", site->name, line);
    if (site->kind == SITE_BLOCK)
        return arena_printf(arena, "the block from malloc on line %d", line);
    return arena_printf(arena, "the %s `%s`, declared on line %d,", site->kind == SITE_ARRAY ? "array" : "variable",
                        site->name ?: "", line);
}

static bool shows_fill(Bytes text) { return text.size > 0 && memchr(text.data, FILL_NEGATIVE, text.size); }

static const char *explain(const UnsetSite *site, const RecordedRun *run, const Recorder *recorder, Arena *arena) {
    static const char *const CURES[] = {
        [SITE_VARIABLE] = "A local variable starts with leftovers, not with zero: give it a value first.",
        [SITE_ARRAY] = "A local array starts with leftovers, not with zeros: set each element before reading it.",
        [SITE_BLOCK] = "A new block holds leftovers, not zeros: set each element or member first, or use calloc."};
    if (site->kind == SITE_RESULT)
        return arena_printf(arena,
                            "`%s` reaches its closing brace without a return, so its caller gets leftovers. "
                            "Return a value on every path.",
                            site->name ?: "This function");
    const char *what = name_site(site, arena);
    if (site->kind == SITE_VARIABLE || run->recording.first_read)
        return arena_printf(arena, "It reads %s%s before setting it. %s",
                            site->kind == SITE_VARIABLE ? "" : "a part of ", what, CURES[site->kind]);
    /* The source's own code did not read it, so the C library or the driver did. */
    if (recorder->returns_nodes && !run->call.answered)
        return arena_printf(arena,
                            "A link in what it returns was never set: it is a part of %s. A new node holds leftovers, "
                            "so set each of its pointers, to NULL where nothing follows.",
                            what);
    if (recorder->returns_text && (shows_fill(run->call.answer) || !run->call.answered))
        return arena_printf(
            arena,
            "The string that it returns has no terminating '\\0': it runs on into a part of %s that was never set.",
            what);
    if (run->call.answer.data != run->call.run.output.data && shows_fill(run->call.answer))
        return arena_printf(arena, "What it returns takes in a part of %s that was never set. %s", what,
                            CURES[site->kind]);
    return arena_printf(
        arena, "It passes on a part of %s that was never set. If that is a string, it lacks its terminating '\\0'.",
        what);
}

static bool describe(const Experiment *experiment, size_t index, Arena *arena, UnsetRead *found, Error *error) {
    SCOPED_ARENA scratch = {0};
    const Recorder *recorder = experiment->recorder;
    const UnsetSite *site = &recorder->marked->sites[index];
    SourcePlace read = {0};
    RecordedRun run;
    bool is_result = site->kind == SITE_RESULT;
    if (!recorder_run(recorder, experiment->input, (Fill){index, index + 1, experiment->byte}, &scratch, &run, error) ||
        (run.recording.first_read && !is_result &&
         !program_lines(recorder->program, &run.recording.first_read, 1, &read, error)))
        return false;
    Bytes line = source_line(source_file(recorder->source, read.file), read.line ?: site->place.line);
    const char *message = explain(site, &run, recorder, arena);
    if (read.line > 0 && run.call.run.signal == SIGSEGV && scan_find(line, "scanf", "("))
        message = arena_printf(arena, "%s To read into it, scanf needs an address, as in &x.", message);
    found->is_read_by_name = read.line > 0 && site->name && scan_find(line, site->name, NULL);
    found->is_read_by_library = read.line == 0 && !is_result && site->kind != SITE_VARIABLE;
    found->diagnosis = diagnosis_new(is_result ? MISSING_RETURN : UNSET_MEMORY, message, recorder->source,
                                     read.line > 0 ? read : site->place, arena);
    return true;
}

/* The controls keep a program that reads the clock from seeming to depend on the fill. */
static bool compare_fills(Experiment *experiment, Arena *arena, bool *depends, bool *varies, Error *error) {
    *depends = *varies = false;
    if (!recorder_run(experiment->recorder, experiment->input, (Fill){0}, arena, &experiment->baseline, error))
        return false;
    for (size_t i = 0; i < COUNT_OF(FILL_BYTES) && !*depends; i++) {
        experiment->byte = FILL_BYTES[i];
        if (!changes_run(experiment, experiment->recorder->marked->site_count, depends, error))
            return false;
    }
    for (int i = 0; i < CONTROL_RUNS && *depends && !*varies; i++)
        if (!changes_run(experiment, 0, varies, error))
            return false;
    return true;
}

/* Runs with and without the fill take turns, so that chance and the clock do not explain their difference. Once the
 * time for that is spent, only the fill is repeated, up to CONTROL_RUNS times in all. */
static bool confirm(Experiment *experiment, size_t site, bool *depends, bool *varies, Error *error) {
    experiment->spent_ms = 0;
    for (int round = 0; round < CONFIRMING_ROUNDS && *depends && !*varies; round++) {
        bool has_time = experiment->spent_ms < CONFIRMING_MS;
        if (round >= CONTROL_RUNS && !has_time)
            break;
        if (!changes_run(experiment, site + 1, depends, error) ||
            (has_time && !changes_run(experiment, 0, varies, error)))
            return false;
    }
    return true;
}

static bool find_site(Experiment *experiment, Arena *arena, size_t *site, bool *depends, bool *varies, Error *error) {
    return compare_fills(experiment, arena, depends, varies, error) &&
           (!*depends || *varies ||
            (bisect(experiment, site, error) && confirm(experiment, *site, depends, varies, error)));
}

bool unset_find(const Recorder *recorder, Bytes input, Arena *arena, UnsetRead *found, Error *error) {
    SCOPED_ARENA scratch = {0};
    Recorder shortened = *recorder;
    Experiment experiment = {.recorder = &shortened, .input = input};
    bool depends, varies;
    size_t site = 0;
    *found = (UnsetRead){0};
    /* A run that goes on to vary, as by running off the stack, may still repeat its start. */
    do {
        if (!find_site(&experiment, &scratch, &site, &depends, &varies, error))
            return false;
    } while (varies && (shortened.most_steps /= SHORTENING) >= LEAST_STEPS);
    return !depends || varies || describe(&experiment, site, arena, found, error);
}
