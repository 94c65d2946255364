#include "analysis/fuzz/clues.h"

#include <string.h>

/* A comparison that has come within 1 this often, and no nearer, guards against what cannot happen. */
enum { INVARIANT_NEAR_MISSES = 6 };
enum { LEAST_ODD_NUMBER = 32, NUMBER_WORTH = 4, MOST_NUMBERS_WORTH = 12, MOST_WORTH = 64 };
/* So that a thorough search makes the tries that need a clue, even with none. */
enum { THOROUGH_WORTH = 4 };

static bool reads_text(const Fuzzer *fuzzer) {
    const Signature *signature = &suite_problem(fuzzer->subject->suite)->signature;
    bool has_text = fuzzer->subject->counted->style == STYLE_STDIN;
    for (size_t i = 0; i < signature->parameter_count; i++)
        has_text |= signature->parameters[i].type.scalar == SCALAR_CHAR;
    return has_text;
}

/* The compiler may turn `< 10` into `<= 9`. */
static bool is_ordinary(const Fuzzer *fuzzer, int64_t number) {
    if (reads_text(fuzzer) && number > 0 && number < INT8_MAX && strchr("\t\n\f\r\x1f ,-/09", (int)number))
        return true;
    const Signature *signature = &suite_problem(fuzzer->subject->suite)->signature;
    return number_is_ordinary(signature, number) ||
           (number > 0 && number < INT64_MAX && number_is_ordinary(signature, number + 1));
}

static int64_t fixed_operand(const ComparisonSite *site) {
    return site->left_varies ? site->first.right : site->first.left;
}

Clue clue_of(const Fuzzer *fuzzer, const Goal *goal) {
    const ComparisonSite *site = goal->site;
    if (site && site->first.kind == COMPARED_LIMIT) {
        bool is_narrow =
            site->first.left == INT8_MAX + 1 ? !reads_text(fuzzer) : site->first.left == INT16_MAX + 1 || site->is_rare;
        return is_narrow && site->right_varies && goal->outcome == OUTCOME_LESS ? CLUE_NARROW_TYPE : CLUE_NONE;
    }
    if (goal->is_rare && goal->hit_count > 0)
        return CLUE_RARE_BRANCH;
    if (!site || (!site->left_varies && !site->right_varies))
        return CLUE_NONE;
    bool has_fixed_side = !site->left_varies || !site->right_varies;
    int64_t fixed = fixed_operand(site);
    bool is_special = has_fixed_side && !is_ordinary(fuzzer, fixed);
    bool is_small = fixed >= -INT8_MAX && fixed <= INT8_MAX;
    if (!site->has_branched && site->was_finished && goal->hit_count == 0 &&
        site->near_misses < INVARIANT_NEAR_MISSES && (!has_fixed_side || is_special || is_small))
        return CLUE_UNTAKEN_BRANCH;
    return is_special && goal->outcome == OUTCOME_EQUAL ? CLUE_SPECIAL_VALUE : CLUE_NONE;
}

int clues_worth(const Fuzzer *fuzzer, const Goals *goals) {
    static const int WORTHS[CLUE_COUNT] = {
        [CLUE_NARROW_TYPE] = 8, [CLUE_SPECIAL_VALUE] = 16, [CLUE_UNTAKEN_BRANCH] = 24, [CLUE_RARE_BRANCH] = 32};
    const Dictionary *dictionary = &fuzzer->mutator.dictionary;
    bool is_seen[CLUE_COUNT] = {0};
    int worth = fuzzer->subject->is_thorough ? THOROUGH_WORTH : 0;
    for (size_t i = 0; i < dictionary->number_count && worth < MOST_NUMBERS_WORTH; i++)
        worth += dictionary->numbers[i] >= LEAST_ODD_NUMBER ? NUMBER_WORTH : 0;
    for (size_t i = 0; i < goals->count; i++)
        is_seen[clue_of(fuzzer, goals->all[i])] = true;
    for (Clue clue = 0; clue < CLUE_COUNT; clue++)
        worth += is_seen[clue] ? WORTHS[clue] : 0;
    return worth < MOST_WORTH ? worth : MOST_WORTH;
}

void clues_extend_dictionary(Fuzzer *fuzzer, const Goals *goals) {
    Dictionary *dictionary = &fuzzer->mutator.dictionary;
    for (size_t i = 0; i < goals->count; i++) {
        const Goal *goal = goals->all[i];
        if (!goal->site || goal->site->first.kind != COMPARED_CONSTANT || clue_of(fuzzer, goal) == CLUE_NONE)
            continue;
        int64_t number = goal->site->first.left;
        bool is_known = is_ordinary(fuzzer, number);
        for (size_t k = 0; k < dictionary->number_count; k++)
            is_known |= dictionary->numbers[k] - 1 == number;
        if (!is_known)
            dictionary_add(dictionary, &suite_problem(fuzzer->subject->suite)->signature, number, &fuzzer->arena);
    }
}
