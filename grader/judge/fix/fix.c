#include "judge/fix/fix.h"

#include "judge/fix/changed_lines.h"
#include "judge/fix/search.h"

#include <string.h>

enum { WORK = 1000 * 1000 * 1000, MOST_TOKENS = 6000 };

Source search_whole(const FixSearch *search, const Source *edited, Arena *arena) {
    Source whole = *search->solution.source;
    if (search->file == 0) {
        whole.text = edited->text;
        return whole;
    }
    Source *others = (Source *)arena_copy(arena, whole.others, whole.other_count * sizeof *others);
    others[search->file - 1].text = edited->text;
    whole.others = others;
    return whole;
}

bool search_judge(const FixSearch *search, const Source *edited, bool quick, Arena *arena, Report *report,
                  Error *error) {
    Source whole = search_whole(search, edited, arena);
    JudgeOptions options = search->options;
    options.quick = quick;
    return judge(search->suite, &whole, &options, arena, report, error);
}

bool search_is_in_file(const FixSearch *search, const char *file_name) {
    SCOPED_ARENA scratch = {0};
    const char *own = source_file_name(search->solution.source, search->file, &scratch);
    return !own || (file_name && strcmp(own, file_name) == 0);
}

bool search_is_over(const FixSearch *search) {
    return search->mended.text.data || search->work_left <= 0 || search->judgings_left <= 0;
}

void search_allow_share(FixSearch *search, int parts) {
    search->work_reserved = search->work_left - search->work_left / parts;
}

static bool search_from(FixSearch *search, const Source *source, const Report *report, size_t most_edits,
                        Error *error) {
    for (size_t i = 0; i < report->compiler_message_count && report->verdict == VERDICT_CE; i++) {
        const CompilerMessage *message = &report->compiler_messages[i];
        if (message->is_error)
            return most_edits < FIX_MOST_EDITS || !search_is_in_file(search, message->file) ||
                   try_unscreened(search, repairs_of_syntax(source, message->line, search->arena), error);
    }
    if (report->verdict == VERDICT_CE)
        return true;
    if (!solution_build(&search->solution, &search->build, error))
        return false;
    return !search->build->compiled || ((search->test_count > 0 || inputs_choose(search, report, error)) &&
                                        search_round(search, source, report, most_edits, error));
}

/* Each source is fuzzed with its own inputs, so a judging alone might miss the fault that the other edit mends. */
static bool passes_screening(FixSearch *search, const Source *edited, bool *passes, Error *error) {
    EditRound round;
    FixCandidate whole = {0};
    bool ran = round_open(search, edited, &round, error) &&
               (round.failing || candidates_sanitize(search, &round, (FixCandidates){&whole, 1}, error));
    program_close(&round.program);
    *passes = !round.failing && !whole.failed;
    return ran;
}

/* Screening can pass over an edit that is enough alone, and then find it again with a harmless partner. */
static bool drop_needless_edit(FixSearch *search, const Source *source, Error *error) {
    FixEdit edits[FIX_MOST_EDITS];
    Bytes mended = search->mended.text;
    if (!mended.data || changed_lines(source->text, mended, search->arena, edits) < 2)
        return true;
    size_t before = (size_t)edits->line - 1 + edits->removed_lines,
           after = (size_t)edits->line - 1 + edits->added_lines;
    Bytes halves[] = {splice_lines(mended, after, source->text, before, search->arena),
                      splice_lines(source->text, before, mended, after, search->arena)};
    for (size_t i = 0; i < COUNT_OF(halves) && search->mended.text.data == mended.data; i++) {
        Source half = *source;
        Report report;
        half.text = halves[i];
        bool passes;
        if (!passes_screening(search, &half, &passes, error))
            return false;
        if (!passes || edit_is_pointless(source, &half))
            continue;
        if (!search_judge(search, &half, false, search->arena, &report, error))
            return false;
        if (report.verdict == VERDICT_AC)
            search->mended = half;
    }
    return true;
}

static bool is_editable(const Source *file) {
    SCOPED_ARENA scratch = {0};
    return !file->is_fixed && token_list_read(file->text, &scratch).count <= MOST_TOKENS;
}

/* The diagnosed file comes first. Several files share less than twice the work of one in each pass. */
static bool search_files(FixSearch *search, const Report *report, size_t most_edits, Error *error) {
    const Source *source = search->solution.source;
    size_t count = source_file_count(source), first = 0, editable = 0;
    for (search->file = 0; search->file < count; search->file++) {
        editable += is_editable(source_file(source, search->file));
        first = report->diagnosis && search_is_in_file(search, report->diagnosis->file) ? search->file : first;
    }
    for (size_t i = 0; i < count && !search->mended.text.data; i++) {
        search->file = (first + i) % count;
        const Source *file = source_file(source, search->file);
        search->work_left = 2 * (int64_t)WORK / (int64_t)(editable + 1);
        search->judgings_left = FIX_JUDGINGS;
        if (is_editable(file) &&
            (!search_from(search, file, report, most_edits, error) || !drop_needless_edit(search, file, error)))
            return false;
    }
    return true;
}

bool fix_find(const Suite *suite, const Source *source, const Report *report, const JudgeOptions *options, Arena *arena,
              Fix *fix, Error *error) {
    SCOPED_ARENA scratch = {0};
    const Problem *problem = suite_problem(suite);
    *fix = (Fix){.original = *source, .has_reference = problem->kind == PROBLEM_TYPED};
    if (report->verdict == VERDICT_AC || report->verdict == VERDICT_IE || options->feedback == FEEDBACK_VERDICT ||
        source->refusal)
        return true;
    FixSearch search = {.suite = suite, .options = *options, .arena = &scratch};
    search.options.all = false;
    search.options.verdict_only = true;
    search.options.on_progress = NULL;
    solution_open(&search.solution, suite_toolchain(suite), problem, suite_oracle(suite), source, &search.options,
                  judge_limits(suite, options));
    /* A likely edit in any file comes before the far-fetched ones in the first. */
    bool searched = (source->other_count == 0 || search_files(&search, report, 1, error)) &&
                    (search.mended.text.data || search_files(&search, report, FIX_MOST_EDITS, error));
    solution_close(&search.solution, &scratch);
    if (searched && search.mended.text.data) {
        fix->mended = fix->original = *source_file(source, search.file);
        fix->mended.text = bytes_copy(arena, search.mended.text);
        fix->file = source_file_name(source, search.file, arena);
        fix->edit_count = changed_lines(fix->original.text, fix->mended.text, arena, fix->edits);
    }
    return searched;
}
