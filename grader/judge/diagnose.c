/* The cause behind one input's result: what the sanitizers see, then what experiments and the compiler's warnings add.
 */
#include "judge/judging.h"

#include "analysis/compiler_clues.h"
#include "analysis/endless.h"
#include "analysis/line_clues.h"
#include "analysis/unset.h"
#include "base/text.h"
#include "toolchain/source/tokenize.h"

#include <string.h>

/* Recursion that filled the stack is named as well at this depth as at any greater one, and far sooner. */
enum { OVERFLOW_MEMORY_KIB = 64 * 1024 };
enum { TINY_INPUT_BYTES = 100, NEWLINE_SHARE_OF_TIME = 10, NEWLINE_RUNS = 24, NEWLINE_RUNS_WALL_MS = 100 };

#define LACKS_NEWLINE "It waits for a newline that this input lacks, and gets on once one is added: stop at EOF too."

static const Diagnosis FULL_STACK = {.kind = "stack-overflow", .message = OUT_OF_STACK};

static bool returns_text(const Solution *solution) {
    return solution_program(solution)->style == STYLE_FUNCTION &&
           type_holds_text(solution->problem->signature.result.type);
}

static bool returns_nodes(const Solution *solution) {
    if (solution_program(solution)->style != STYLE_FUNCTION)
        return false;
    TypeKind kind = type_base(solution->problem->signature.result.type).kind;
    return kind == TYPE_LIST || kind == TYPE_TREE;
}

static bool returns_pointer(const Solution *solution) {
    return solution_program(solution)->style == STYLE_FUNCTION &&
           (type_is_sequence(solution->problem->signature.result.type) || returns_nodes(solution));
}

static MarkedSource mark_unset_sites(const Solution *solution, Arena *arena) {
    return unset_sites_mark(solution->source, clues_mention_missing_return(solution_plain_build(solution)), arena);
}

/* False if it cannot be built; then there is only less to say. */
static bool open_recorder(Solution *solution, Recorder *recorder) {
    BuildSlot *slot = &solution->slots[FLAVOR_RECORDED];
    Error ignored;
    pthread_mutex_lock(&slot->lock);
    if (!slot->is_done) {
        solution->marked = mark_unset_sites(solution, &slot->arena);
        BuildRequest request = {.source = &solution->marked.source,
                                .signature =
                                    solution->problem->kind == PROBLEM_TYPED ? &solution->problem->signature : NULL,
                                .style = solution_program(solution)->style,
                                .flavor = FLAVOR_RECORDED,
                                .rules = solution->options->rules};
        if (!toolchain_build(solution->toolchain, &request, &slot->arena, &slot->build, &ignored))
            slot->build.compiled = false;
        slot->build.program.budget = &slot->budget;
        slot->is_done = true;
    }
    pthread_mutex_unlock(&slot->lock);
    *recorder = (Recorder){.program = &slot->build.program,
                           .marked = &solution->marked,
                           .source = solution->source,
                           .returns_text = returns_text(solution),
                           .returns_nodes = returns_nodes(solution),
                           .most_steps = RECORDED_STEPS,
                           .limits = solution->limits};
    return slot->build.compiled;
}

static bool has_unset_sites(const Solution *solution) {
    SCOPED_ARENA scratch = {0};
    return mark_unset_sites(solution, &scratch).site_count > 0;
}

static bool is_kind(const Diagnosis *diagnosis, const char *kind) {
    return diagnosis && strcmp(diagnosis->kind, kind) == 0;
}

/* Such a fault can reach into another array, and so read what is unset there. */
static bool is_stray_access(const Diagnosis *fault) {
    return fault->line > 0 &&
           (text_ends_with(fault->kind, "buffer-overflow") ||
            name_is_among(fault->kind, "index-out-of-bounds invalid-array-size use-after-free use-after-scope"));
}

/* Unset memory is the cause of whatever else it leads to, unless a stray access is how it came to be read. */
static bool look_for_unset_memory(Solution *solution, Bytes input, Arena *arena, Findings *findings, Error *error) {
    Recorder recorder;
    UnsetRead unset;
    if (!has_unset_sites(solution) || !open_recorder(solution, &recorder))
        return true;
    if (!unset_find(&recorder, input, arena, &unset, error))
        return false;
    const Diagnosis *fault = findings->diagnosis;
    if (!unset.diagnosis)
        return true;
    if (!fault || findings->is_in_result)
        findings->diagnosis = unset.diagnosis;
    else if (!is_stray_access(fault) || unset.is_read_by_name || unset.is_read_by_library)
        findings->diagnosis = diagnosis_with_second(unset.diagnosis, fault, arena);
    else
        findings->diagnosis = diagnosis_with_second(fault, unset.diagnosis, arena);
    return true;
}

static bool look_for_endless_loop(Solution *solution, Bytes input, Verdict verdict, Arena *arena, Findings *findings,
                                  Error *error) {
    Recorder recorder;
    EndlessLoop loop;
    if (!open_recorder(solution, &recorder))
        return true;
    if (!endless_find(&recorder, input, arena, &loop, error))
        return false;
    /* A typed problem's growth tells an endless loop from a slow one. */
    bool is_enough = verdict == VERDICT_OLE || (solution->problem->kind != PROBLEM_TYPED && verdict == VERDICT_TLE);
    findings->diagnosis = loop.proven ?: is_enough && input.size <= TINY_INPUT_BYTES ? loop.likely : NULL;
    findings->likely_loop = loop.likely;
    return true;
}

/* A crash may come by chance, so after a crash the runs alternate while they are cheap: each with the newline must
 * end normally, and each without it must fail. */
static bool check_newline_helps(const Solution *solution, Bytes input, Verdict verdict, bool *helps, Error *error) {
    SCOPED_ARENA copy = {0};
    char *ended = arena_copy(&copy, input.data, input.size);
    ended[input.size] = '\n';
    Limits limits = solution->limits;
    limits.cpu_ms /= NEWLINE_SHARE_OF_TIME;
    *helps = true;
    int runs = verdict == VERDICT_RE ? NEWLINE_RUNS : 1;
    double spent_ms = 0;
    for (int run = 0; run < runs && spent_ms < NEWLINE_RUNS_WALL_MS && *helps; run++) {
        SCOPED_ARENA scratch = {0};
        bool has_newline = run % 2 == 0;
        Call call;
        if (!program_call(solution_program(solution), (Bytes){ended, input.size + has_newline}, limits, NULL, &scratch,
                          &call, error))
            return false;
        spent_ms += call.run.wall_ms;
        *helps = (verdict_of_run(&call.run, limits) == VERDICT_AC) == has_newline;
    }
    return true;
}

static bool try_final_newline(const Solution *solution, Bytes input, Verdict verdict, Arena *arena, Findings *findings,
                              Error *error) {
    if (solution_program(solution)->style != STYLE_STDIN || input.size == 0 || input.data[input.size - 1] == '\n')
        return true;
    bool helps;
    if (!check_newline_helps(solution, input, verdict, &helps, error))
        return false;
    if (!helps)
        return true;
    const Diagnosis *found = findings->diagnosis ?: findings->likely_loop;
    findings->diagnosis =
        found
            ? diagnosis_reworded(found,
                                 arena_printf(arena, "%s %s", LACKS_NEWLINE,
                                              is_kind(found, ENDLESS_LOOP) ? "This loop never ends." : found->message),
                                 arena)
            : diagnosis_new(ENDLESS_LOOP, LACKS_NEWLINE, solution->source, (SourcePlace){0}, arena);
    return true;
}

/* A warning may be about code that never ran, so the line of the crash is kept beside it. */
static const Diagnosis *explain_bad_pointer(const Solution *solution, const Diagnosis *crash, Arena *arena) {
    const Diagnosis *clue = clues_explain_bad_pointer(solution_plain_build(solution), solution->source, arena);
    /* A field far past a small block is beyond what the sanitizers watch, but is never at NULL. */
    if (!clue && !is_kind(crash, "null-dereference"))
        clue = line_clue_pointer_sized_block(solution->source, arena);
    if (!crash || crash->line == 0)
        return clue ?: crash;
    if (!clue)
        return clues_explain_format(solution_plain_build(solution), solution->source, crash->line, arena) ?: crash;
    return diagnosis_reworded(clue,
                              arena_printf(arena, "%s That is the likely cause of the crash on %s: %s", clue->message,
                                           diagnosis_line_name(crash, arena), crash->message),
                              arena);
}

static const char *explain_overrun_result(const Solution *solution) {
    if (returns_nodes(solution))
        return "A link in its result leads to something smaller than a node.";
    return returns_text(solution)
               ? "A string that it returns has no terminating '\\0', or its count of them is too large."
               : "The size that it gives for its result is more than the result holds.";
}

/* Where the sanitizers see only a symptom. gcc gives NULL for the address of a local, which can pass for an answer. */
static void explain_symptom(const Solution *solution, Verdict verdict, Arena *arena, Findings *findings) {
    const Diagnosis *found = findings->diagnosis;
    bool has_bad_pointer =
        found ? is_kind(found, "null-dereference") || is_kind(found, "invalid-address") : verdict == VERDICT_RE;
    if (has_bad_pointer)
        findings->diagnosis = explain_bad_pointer(solution, found, arena);
    else if (!found && verdict == VERDICT_WA && returns_pointer(solution))
        findings->diagnosis = clues_explain_returned_local(solution_plain_build(solution), solution->source, arena);
    else if (findings->is_in_result && found && text_ends_with(found->kind, "buffer-overflow"))
        findings->diagnosis =
            diagnosis_reworded(found,
                               arena_printf(arena, "%s Reading the result runs past the block allocated here.",
                                            explain_overrun_result(solution)),
                               arena);
}

static bool ask_sanitizers(Solution *solution, Bytes input, const TestResult *result, Arena *arena, Findings *findings,
                           Error *error) {
    const Program *sanitized = solution_variant(solution, FLAVOR_SANITIZED);
    bool has_died = result->verdict == VERDICT_RE || result->verdict == VERDICT_MLE;
    Limits limits = solution->limits;
    if (result->stack_overflow && limits.memory_kib > OVERFLOW_MEMORY_KIB)
        limits.memory_kib = OVERFLOW_MEMORY_KIB;
    if (sanitized && !diagnose(sanitized, solution->source, input, limits, has_died, arena, findings, error))
        return false;
    findings->is_lacking = !findings->ran;
    if (!findings->diagnosis && result->stack_overflow)
        findings->diagnosis = &FULL_STACK;
    explain_symptom(solution, result->verdict, arena, findings);
    return true;
}

bool diagnose_result(Solution *solution, Bytes input, const TestResult *result, Arena *arena, Findings *findings,
                     Error *error) {
    SCOPED_ARENA scratch = {0};
    Verdict verdict = result->verdict;
    bool ran_on = verdict == VERDICT_TLE || verdict == VERDICT_OLE;
    *findings = (Findings){0};
    if (verdict == VERDICT_SV || result->was_idle)
        return true;
    input = solution_input(solution, input, &scratch);
    if (!ran_on && !ask_sanitizers(solution, input, result, arena, findings, error))
        return false;
    if (verdict == VERDICT_AC && !findings->diagnosis && !findings->has_unreadable_result)
        return true;
    if ((ran_on || (verdict == VERDICT_MLE && !findings->diagnosis)) &&
        !look_for_endless_loop(solution, input, verdict, arena, findings, error))
        return false;
    return look_for_unset_memory(solution, input, arena, findings, error) &&
           (verdict == VERDICT_AC || verdict == VERDICT_WA ||
            try_final_newline(solution, input, verdict, arena, findings, error));
}

bool diagnose_input(Solution *solution, Bytes input, Verdict verdict, Arena *arena, Findings *findings, Error *error) {
    return diagnose_result(solution, input, &(TestResult){.verdict = verdict}, arena, findings, error);
}

bool is_unset_memory_suspected(const Solution *solution) {
    return clues_mention_unset_memory(solution_plain_build(solution));
}

bool diagnose_passing_run(Solution *solution, TestData data, const TokenRules *rules, Arena *arena, Findings *findings,
                          Error *error) {
    SCOPED_ARENA scratch = {0};
    Recorder recorder;
    bool fails = false;
    if (!has_unset_sites(solution) || !open_recorder(solution, &recorder))
        return true;
    for (size_t i = 0; i < COUNT_OF(FILL_BYTES) && !fails; i++) {
        Program program =
            recorder_program(&recorder, (Fill){0, recorder.marked->site_count, FILL_BYTES[i]}, 0, &scratch);
        TestResult result;
        if (!run_test_with(solution, &program, data, rules, NULL, &scratch, &result, error))
            return false;
        fails = result.verdict == VERDICT_WA || result.verdict == VERDICT_RE;
    }
    return !fails ||
           look_for_unset_memory(solution, solution_input(solution, data.input, &scratch), arena, findings, error);
}

const Diagnosis *diagnose_heaviness(const Solution *solution, const Growth *growth, Verdict verdict, Arena *arena) {
    const Problem *problem = solution->problem;
    bool is_slow = verdict == VERDICT_TLE, is_enough = is_slow;
    const char *measured = is_slow ? growth->time : growth->space;
    /* The first reference answers every test, so its class is enough. */
    if ((!is_slow && verdict != VERDICT_MLE) || growth_rank(measured) < 0 ||
        growth_rank(growth->time) > growth_rank(problem->references[0].time))
        return NULL;
    for (const Reference *each = problem->references; each < problem->references + problem->reference_count; each++)
        is_enough |= each->max_size == 0 && growth_rank(measured) <= growth_rank(each->space);
    const char *message = arena_printf(
        arena,
        "Its growth as measured, %s %s, is good enough for this problem, but each %s. Keep the algorithm and lighten it: an array in place of a hash table or a malloc for each item, a loop in place of recursion, no prints.",
        measured, is_slow ? "time" : "space", is_slow ? "step costs too much" : "item takes too much room");
    return is_enough ? diagnosis_new("too-heavy", message, solution->source, (SourcePlace){0}, arena) : NULL;
}
