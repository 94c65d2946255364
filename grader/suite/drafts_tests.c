#include "suite/draw.h"
#include "value/mutate.h"

#define FULL INT32_MAX
enum { GROWTH_FIRST_SIZE = 4, GROWTH_LAST_SIZE = 4096, DRAWS_WITHOUT_LISTS = 3, DRAWS_WITH_VALIDATOR = 3 };

/* The longest list at each depth that a small or a middling test has, by the depth of the deepest parameter. */
static const int64_t SMALL_LENGTH[TYPE_MAX_DEPTH + 1] = {12, 12, 4, 3};
static const int64_t MIDDLE_LENGTH[TYPE_MAX_DEPTH + 1] = {1000, 1000, 40, 12};

static const Recipe LARGE_TESTS[] = {
    {{FULL, FULL, FULL}, false, SHAPE_RANDOM, SPREAD_ANY, SCALARS_RELATED},
    {{FULL, FULL, FULL}, false, SHAPE_RANDOM, SPREAD_TINY, SCALARS_HIGHEST},
    {{FULL, FULL, FULL}, false, SHAPE_EQUAL, SPREAD_HIGHEST, SCALARS_HIGHEST},
    {{FULL, FULL, FULL}, false, SHAPE_EQUAL, SPREAD_LOWEST, SCALARS_RELATED},
    {{FULL, FULL, FULL}, false, SHAPE_EQUAL, SPREAD_LOWEST, SCALARS_LOWEST},
    {{FULL, FULL, FULL}, false, SHAPE_EQUAL, SPREAD_LOWEST, SCALARS_HIGHEST},
    {{FULL, FULL, FULL}, false, SHAPE_INCREASING, SPREAD_ANY, SCALARS_RELATED},
    {{FULL, FULL, FULL}, false, SHAPE_DESCENDING, SPREAD_ANY, SCALARS_SPREAD},
    {{FULL, FULL, FULL}, false, SHAPE_DISTINCT, SPREAD_LENGTH, SCALARS_GROWING},
    {{FULL, FULL, FULL}, false, SHAPE_ALTERNATING, SPREAD_EXTREMES, SCALARS_SPREAD},
    {{FULL, FULL, FULL}, false, SHAPE_ONE_DIFFERS, SPREAD_TINY, SCALARS_RELATED},
    {{FULL, FULL, FULL}, true, SHAPE_MIRRORED, SPREAD_EDGES, SCALARS_RELATED},
};

static const Recipe THIN_TESTS[] = {
    {{1, FULL, FULL}, false, SHAPE_RANDOM, SPREAD_ANY, SCALARS_RELATED},
    {{FULL, 1, FULL}, false, SHAPE_RANDOM, SPREAD_ANY, SCALARS_RELATED},
};

/* Most validators ask for order, which few of the other large tests have. */
static const Recipe ORDERED_TESTS[] = {
    {{FULL, FULL, FULL}, false, SHAPE_ROWS_INCREASING, SPREAD_ANY, SCALARS_RELATED},
    {{FULL, FULL, FULL}, false, SHAPE_ROWS_INCREASING, SPREAD_LENGTH, SCALARS_GROWING},
    {{FULL, FULL, FULL}, false, SHAPE_ROWS_INCREASING, SPREAD_EXTREMES, SCALARS_HIGHEST},
    {{FULL, FULL, FULL}, false, SHAPE_ROWS_INCREASING, SPREAD_LOWEST, SCALARS_LOWEST},
    {{FULL, FULL, FULL}, false, SHAPE_ASCENDING, SPREAD_DIGITS, SCALARS_RELATED},
};

/* For a scalar that is looked for in a list with constraints. */
static const Recipe SEARCH_TESTS[] = {
    {{FULL, FULL, FULL}, false, SHAPE_RANDOM, SPREAD_ANY, SCALARS_FIRST_ITEM},
    {{FULL, FULL, FULL}, false, SHAPE_RANDOM, SPREAD_ANY, SCALARS_LAST_ITEM},
    {{FULL, FULL, FULL}, false, SHAPE_RANDOM, SPREAD_ANY, SCALARS_LEAST_ITEM},
    {{FULL, FULL, FULL}, false, SHAPE_RANDOM, SPREAD_ANY, SCALARS_GREATEST_ITEM},
    {{FULL, FULL, FULL}, false, SHAPE_RANDOM, SPREAD_ANY, SCALARS_NEAR_ITEM},
    {{FULL, FULL, FULL}, false, SHAPE_RANDOM, SPREAD_EXTREMES, SCALARS_LEAST_ITEM},
    {{FULL, FULL, FULL}, false, SHAPE_RANDOM, SPREAD_EXTREMES, SCALARS_GREATEST_ITEM},
};

/* Each of these is drawn in every form. */
static const Recipe TREE_TESTS[] = {
    {.shape = SHAPE_INCREASING, .scalars = SCALARS_RELATED},
    {.shape = SHAPE_ONE_SWAP, .scalars = SCALARS_RELATED},
    {.shape = SHAPE_ONE_REPEAT, .scalars = SCALARS_RELATED},
};
static const Recipe CALLS_TESTS[] = {{.shape = SHAPE_RANDOM, .scalars = SCALARS_HIGHEST}};

static const Recipe GROWTH_FAMILIES[] = {
    {.shape = SHAPE_RANDOM, .spread = SPREAD_ANY},
    {.shape = SHAPE_EQUAL, .spread = SPREAD_TINY},
    {.shape = SHAPE_INCREASING, .spread = SPREAD_LENGTH},
    {.shape = SHAPE_DESCENDING, .spread = SPREAD_ANY},
};

/* The highest bound on a length at `depth`, over all parameters. */
static int64_t longest_length(const Signature *signature, int depth) {
    int64_t longest = 0;
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        if (depth < type_depth(parameter->type) && parameter->lengths[depth].max > longest)
            longest = parameter->lengths[depth].max;
    }
    return longest;
}

static bool has_tree(const Signature *signature) {
    for (size_t i = 0; i < signature->parameter_count; i++)
        if (type_base(signature->parameters[i].type).kind == TYPE_TREE)
            return true;
    return false;
}

static bool has_search(const Signature *signature) {
    bool has_target = false;
    for (size_t i = 0; i < signature->parameter_count; i++)
        has_target |= !type_is_sequence(signature->parameters[i].type) && !signature->parameters[i].index_of;
    return has_target && signature_has_constraints(signature) && !signature_design(signature);
}

static bool draft_forms(Drafter *drafter, const char *group, const Recipe *recipes, size_t count, int64_t length) {
    static const Spread SPREADS[] = {SPREAD_ANY, SPREAD_EXTREMES, SPREAD_LENGTH};
    for (size_t i = 0; i < count * FORM_COUNT; i++) {
        Recipe recipe = recipes[i / FORM_COUNT];
        recipe.spread = recipe.shape == SHAPE_RANDOM ? SPREAD_ANY : SPREADS[i % COUNT_OF(SPREADS)];
        recipe.lengths[0] = recipe.lengths[1] = length;
        if (!drafter_follow(drafter, group, recipe))
            return false;
    }
    return true;
}

static bool draft_trees(Drafter *drafter, const char *group, int64_t length) {
    bool may_be_unordered = drafter->signature->parameters[0].order == ORDER_ANY;
    return !has_tree(drafter->signature) ||
           draft_forms(drafter, group, TREE_TESTS, may_be_unordered ? COUNT_OF(TREE_TESTS) : 1, length);
}

/* One input of each shape, with the spreads taken in turn. */
static bool draft_shapes(Drafter *drafter, const char *group, int64_t longest, bool is_small) {
    bool has_lists = signature_depth(drafter->signature) > 0;
    int64_t first_spread = drafter_pick(drafter, 0, SPREAD_COUNT - 1);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        Recipe recipe = {.shape = (Shape)shape,
                         .spread = (Spread)((first_spread + shape) % SPREAD_COUNT),
                         .uneven = shape % 3 == 2,
                         .scalars = is_small ? SCALARS_SMALL : SCALARS_RELATED};
        if (!is_small && (!has_lists || shape % 4 == 3))
            recipe.scalars = SCALARS_SPREAD;
        bool is_square = drafter_pick(drafter, 0, 2) == 0;
        for (int depth = 0; depth < TYPE_MAX_DEPTH; depth++) {
            int64_t high = range_clamp((Range){2, longest}, longest_length(drafter->signature, depth));
            recipe.lengths[depth] =
                is_square && depth > 0 ? recipe.lengths[0] : drafter_pick(drafter, 1 + high / 4, high);
        }
        if (!drafter_follow(drafter, group, recipe))
            return false;
    }
    return true;
}

static bool draft_small(Drafter *drafter, const char *group) {
    static const Spread SPREADS[] = {SPREAD_LOWEST, SPREAD_HIGHEST, SPREAD_DIGITS};
    for (int64_t length = 0; length <= 2; length++) {
        for (size_t i = 0; i < COUNT_OF(SPREADS); i++) {
            Recipe recipe = {{length, length, length},
                             false,
                             i < 2 ? SHAPE_EQUAL : SHAPE_RANDOM,
                             SPREADS[i],
                             i == 0 ? SCALARS_GROWING : SCALARS_SMALL};
            if (!drafter_follow(drafter, group, recipe))
                return false;
        }
    }
    int64_t longest = SMALL_LENGTH[signature_depth(drafter->signature)];
    /* It takes more calls than items to show a fault. */
    return draft_shapes(drafter, group, signature_design(drafter->signature) ? 3 * longest : longest, true) &&
           draft_trees(drafter, group, 1 + longest / 2);
}

static bool draft_middle(Drafter *drafter, const char *group) {
    int depth = signature_depth(drafter->signature);
    int64_t longest =
        range_clamp((Range){2 * SMALL_LENGTH[depth], MIDDLE_LENGTH[depth]}, longest_length(drafter->signature, 0) / 4);
    for (int round = 0; round < (depth == 0 ? DRAWS_WITHOUT_LISTS : 1); round++)
        if (!draft_shapes(drafter, group, longest, false))
            return false;
    return true;
}

static bool draft_at_full_size(Drafter *drafter, const char *group, const Recipe *recipes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Recipe recipe = recipes[i];
        bool is_at_bound = recipe.scalars == SCALARS_HIGHEST || recipe.scalars == SCALARS_LOWEST;
        if (signature_depth(drafter->signature) == 0 && !is_at_bound)
            recipe.scalars = SCALARS_SPREAD;
        /* One short of the bound, so that both parities occur. */
        if (recipe.shape == SHAPE_DESCENDING)
            recipe.lengths[0] = longest_length(drafter->signature, 0) - 1;
        if (recipe.scalars == SCALARS_GROWING)
            recipe.lengths[0] = longest_length(drafter->signature, 0);
        if (!drafter_follow(drafter, group, recipe))
            return false;
    }
    return true;
}

static bool draft_large(Drafter *drafter, const char *group, bool has_validator) {
    const Signature *signature = drafter->signature;
    return draft_at_full_size(drafter, group, LARGE_TESTS, COUNT_OF(LARGE_TESTS)) &&
           draft_trees(drafter, group, FULL) &&
           (!signature_design(signature) || draft_forms(drafter, group, CALLS_TESTS, COUNT_OF(CALLS_TESTS), FULL)) &&
           (!has_search(signature) || draft_at_full_size(drafter, group, SEARCH_TESTS, COUNT_OF(SEARCH_TESTS))) &&
           (signature_depth(drafter->signature) < 2 ||
            draft_at_full_size(drafter, group, THIN_TESTS, COUNT_OF(THIN_TESTS))) &&
           (!has_validator || draft_at_full_size(drafter, group, ORDERED_TESTS, COUNT_OF(ORDERED_TESTS)));
}

/* Doubles every length that its bounds let double, so that the work rises evenly. Without lists, the first length
 * stands for the scalars. */
static bool double_size(const Signature *signature, Recipe *recipe) {
    int depths = signature_depth(signature);
    bool has_grown = false;
    for (int depth = 0; depth == 0 || depth < depths; depth++) {
        int64_t most = depths > 0 ? longest_length(signature, depth) : parameter_codes(&signature->parameters[0]).max;
        if (2 * recipe->lengths[depth] <= most) {
            recipe->lengths[depth] *= 2;
            has_grown = true;
        }
    }
    return has_grown;
}

static bool draft_family(Drafter *drafter, Recipe recipe) {
    const Signature *signature = drafter->signature;
    recipe.scalars = SCALARS_GROWING;
    for (int depth = 0; depth < TYPE_MAX_DEPTH; depth++)
        recipe.lengths[depth] = 1;
    for (size_t i = 0; i < signature->parameter_count; i++)
        for (int depth = 0; depth < type_depth(signature->parameters[i].type); depth++)
            if (signature->parameters[i].lengths[depth].min > recipe.lengths[depth])
                recipe.lengths[depth] = signature->parameters[i].lengths[depth].min;
    Random start = drafter->random;
    unsigned turn = drafter->turn;
    do {
        double size = (double)recipe.lengths[0] * (double)recipe.lengths[1] * (double)recipe.lengths[2];
        if (size > GROWTH_LAST_SIZE)
            break;
        /* The same draws at each size, so that "all equal" keeps its value. */
        drafter->random = start;
        drafter->turn = turn;
        if (size >= GROWTH_FIRST_SIZE && !drafter_follow(drafter, "growth", recipe))
            return false;
    } while (double_size(signature, &recipe));
    return true;
}

/* The form of a tree or of calls matters more than the values in it, so each form is a family. Trees increase, so
 * that a check of their order goes through all of them. */
static bool draft_growth(Drafter *drafter) {
    const Signature *signature = drafter->signature;
    bool has_forms = has_tree(signature) || signature_design(signature);
    Recipe formed = {.shape = has_tree(signature) ? SHAPE_INCREASING : SHAPE_RANDOM, .spread = SPREAD_ANY};
    size_t families = has_forms ? GROWING_FORMS : signature_depth(signature) > 0 ? COUNT_OF(GROWTH_FAMILIES) : 1;
    for (size_t i = 0; i < families; i++) {
        drafter->turn = (unsigned)i;
        if (!draft_family(drafter, has_forms ? formed : GROWTH_FAMILIES[i]))
            return false;
    }
    return true;
}

bool drafts_for_tests(const Problem *problem, uint64_t seed, DraftSink sink, void *context, Error *error) {
    SCOPED_ARENA arena = {0};
    Drafter drafter = drafter_start(problem, seed, sink, context, &arena, error);
    const char **groups = NULL;
    size_t count = 0;
    for (size_t i = 0; i < problem->group_count; i++)
        if (problem->groups[i].weight > 0)
            *ARENA_PUSH(&arena, groups, count) = problem->groups[i].name;
    /* A validator may turn most of them away. */
    int rounds = problem->validator ? DRAWS_WITH_VALIDATOR : 1;
    for (size_t i = 0; i < count; i++) {
        bool is_first = i == 0, is_last = i == count - 1;
        bool is_middle = count < 3 ? is_last : !is_first && !is_last;
        /* Where few inputs exist, a group repeats earlier ones rather than stay empty. */
        drafter_forget(&drafter);
        for (int round = 0; round < rounds; round++)
            if ((is_first && !draft_small(&drafter, groups[i])) || (is_middle && !draft_middle(&drafter, groups[i])))
                return false;
        if (is_last && !draft_large(&drafter, groups[i], problem->validator != NULL))
            return false;
    }
    if (!draft_growth(&drafter))
        return false;
    return !problem->validator || signature_depth(&problem->signature) < 2 ||
           draft_family(&drafter, (Recipe){.shape = SHAPE_ROWS_INCREASING, .spread = SPREAD_ANY});
}
