#include "judge/solution.h"

#include "value/stream.h"

void solution_open(Solution *solution, Toolchain *toolchain, const Problem *problem, Oracle *oracle,
                   const Source *source, const JudgeOptions *options, Limits limits) {
    *solution = (Solution){.toolchain = toolchain,
                           .problem = problem,
                           .oracle = oracle,
                           .source = source,
                           .options = options,
                           .limits = limits};
    for (int flavor = 0; flavor < FLAVOR_COUNT; flavor++)
        pthread_mutex_init(&solution->slots[flavor].lock, NULL);
}

void solution_close(Solution *solution, Arena *arena) {
    for (int flavor = 0; flavor < FLAVOR_COUNT; flavor++) {
        BuildSlot *slot = &solution->slots[flavor];
        if (slot->is_done && slot->build.compiled)
            program_close(&slot->build.program);
        arena_adopt(arena, &slot->arena);
    }
}

static const char *const *list_functions(const void *context, Arena *arena) {
    const Problem **problems;
    const char **pairs = NULL;
    size_t problem_count, count = 0;
    Error ignored;
    if (!catalog_list(context, arena, &problems, &problem_count, &ignored))
        problem_count = 0;
    for (size_t i = 0; i < problem_count; i++) {
        const Signature *signature = &problems[i]->signature;
        for (size_t name = 0; problems[i]->kind == PROBLEM_TYPED && name <= signature->alias_count; name++) {
            *ARENA_PUSH(arena, pairs, count) = name == 0 ? signature->function : signature->aliases[name - 1];
            *ARENA_PUSH(arena, pairs, count) = problems[i]->id;
        }
    }
    *ARENA_PUSH(arena, pairs, count) = NULL;
    return pairs;
}

static bool build_once(Solution *solution, Flavor flavor, Error *error) {
    BuildSlot *slot = &solution->slots[flavor];
    const Catalog *catalog = flavor == FLAVOR_PLAIN ? solution->options->catalog : NULL;
    bool is_typed = solution->problem->kind == PROBLEM_TYPED;
    if (!is_typed && solution->options->style == STYLE_FUNCTION)
        return fail_input(error, "\"%s\" is a folder of tests and has no function; leave out --style",
                          solution->problem->id);
    BuildRequest request = {.source = solution->source,
                            .signature = is_typed ? &solution->problem->signature : NULL,
                            .style = is_typed ? solution->options->style : STYLE_STDIN,
                            .flavor = flavor,
                            .rules = solution->options->rules,
                            .other_functions = catalog ? list_functions : NULL,
                            .context = catalog};
    pthread_mutex_lock(&slot->lock);
    bool is_done = slot->is_done || toolchain_build(solution->toolchain, &request, &slot->arena, &slot->build, error);
    if (!slot->is_done)
        slot->build.program.budget = &slot->budget;
    slot->is_done = is_done;
    pthread_mutex_unlock(&slot->lock);
    return is_done;
}

bool solution_build(Solution *solution, const Build **build, Error *error) {
    *build = solution_plain_build(solution);
    return build_once(solution, FLAVOR_PLAIN, error);
}

const Program *solution_variant(Solution *solution, Flavor flavor) {
    Error ignored;
    const Build *build = &solution->slots[flavor].build;
    if (build_once(solution, flavor, &ignored) && build->compiled)
        return &build->program;
    solution->slots[flavor].was_missed = true;
    return NULL;
}

void solution_prepare(Solution *solution, Flavor flavor) {
    Error ignored;
    build_once(solution, flavor, &ignored);
}

const Build *solution_plain_build(const Solution *solution) { return &solution->slots[FLAVOR_PLAIN].build; }

const Program *solution_program(const Solution *solution) { return &solution_plain_build(solution)->program; }

Bytes solution_input(const Solution *solution, Bytes input, Arena *arena) {
    SCOPED_BUFFER text = {0};
    if (solution->problem->kind != PROBLEM_TYPED || solution_program(solution)->style == STYLE_FUNCTION)
        return input;
    stream_write_wire(&solution->problem->signature, input, &text);
    return buffer_finish(&text, arena);
}

Bytes *solution_inputs(const Solution *solution, const Bytes *inputs, size_t count, Arena *arena) {
    Bytes *converted = ARENA_NEW(arena, Bytes, count);
    for (size_t i = 0; i < count; i++)
        converted[i] = solution_input(solution, inputs[i], arena);
    return converted;
}
