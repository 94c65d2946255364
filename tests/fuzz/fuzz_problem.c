/* A problem.json, in a folder that has the C files of the seeds. */
#include "targets.h"

#include "problem/load/typed.h"
#include "problem/starter.h"
#include "scratch.h"
#include "suite/drafts.h"

#include <math.h>

enum { DRAFTS_CHECKED = 12, MOST_SMALLEST_SCALARS = 100 };

typedef struct {
    const Signature *signature;
    int seen;
    const char *broken;
    Arena *arena;
} Drafts;

static bool check_draft(void *context, const char *group, const char *shape, const Value *arguments, Error *error) {
    Drafts *drafts = context;
    if (!arguments_check(drafts->signature, arguments, error))
        drafts->broken = arena_printf(drafts->arena, "%s, %s: %s", group, shape, error->message);
    /* The small tests come first, and only they are quick to draw. */
    return !drafts->broken && ++drafts->seen < DRAFTS_CHECKED;
}

static bool has_small_inputs(const Signature *signature) {
    double scalars = 0;
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const Range *lengths = signature->parameters[i].lengths;
        scalars += fmax(1, (double)lengths[0].min) * fmax(1, (double)lengths[1].min) * fmax(1, (double)lengths[2].min);
    }
    return scalars <= MOST_SMALLEST_SCALARS;
}

const char *fuzz_problem(Bytes data, Arena *arena) {
    static const char *const SOURCES[] = {"reference.c", "generator.c", "validator.c", "checker.c", "explainer.c"};
    const char *folder = scratch_folder(arena);
    for (size_t i = 0; i < COUNT_OF(SOURCES); i++)
        scratch_write(folder, SOURCES[i], bytes_of("int unused;\n"));
    scratch_write(folder, "problem.json", data);
    Problem problem = {.id = "sample"};
    Error error = {0};
    if (!typed_problem_load(folder, arena, &problem, &error))
        return fuzz_is_refusal(&error) ? NULL : arena_printf(arena, "the grader was blamed: %s", error.message);
    if (!fuzz_is_utf8(problem_markdown(&problem, arena)) ||
        !fuzz_is_utf8(problem_starter(&problem, STYLE_FUNCTION, arena)) ||
        !fuzz_is_utf8(problem_starter(&problem, STYLE_STDIN, arena)))
        return "the statement or a starter is not UTF-8";
    Drafts drafts = {.signature = &problem.signature, .arena = arena};
    for (size_t i = 0; !drafts.broken && i < problem.example_count; i++)
        drafts.broken = arguments_survive(&problem.signature, problem.examples[i].arguments, arena);
    if (!drafts.broken && has_small_inputs(&problem.signature))
        drafts_for_tests(&problem, data.size, check_draft, &drafts, &error);
    return drafts.broken;
}
