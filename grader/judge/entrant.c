#include "judge/entrant.h"

#include "value/stream.h"

void entrant_open(Entrant *entrant, Toolchain *toolchain, const Problem *problem, Oracle *oracle, const Source *source,
                  const JudgeOptions *options, Limits limits) {
    *entrant = (Entrant){.toolchain = toolchain,
                         .problem = problem,
                         .oracle = oracle,
                         .source = source,
                         .options = options,
                         .limits = limits};
    for (int flavor = 0; flavor < FLAVOR_COUNT; flavor++)
        pthread_mutex_init(&entrant->slots[flavor].lock, NULL);
}

void entrant_close(Entrant *entrant, Arena *arena) {
    for (int flavor = 0; flavor < FLAVOR_COUNT; flavor++) {
        BuildSlot *slot = &entrant->slots[flavor];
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

static bool build_once(Entrant *entrant, Flavor flavor, Error *error) {
    BuildSlot *slot = &entrant->slots[flavor];
    const Catalog *catalog = flavor == FLAVOR_PLAIN ? entrant->options->catalog : NULL;
    bool is_typed = entrant->problem->kind == PROBLEM_TYPED;
    if (!is_typed && entrant->options->style == STYLE_FUNCTION)
        return fail_input(error, "\"%s\" is a folder of tests and has no function; leave out --style",
                          entrant->problem->id);
    BuildRequest request = {.source = entrant->source,
                            .signature = is_typed ? &entrant->problem->signature : NULL,
                            .style = is_typed ? entrant->options->style : STYLE_STDIN,
                            .flavor = flavor,
                            .other_functions = catalog ? list_functions : NULL,
                            .context = catalog};
    pthread_mutex_lock(&slot->lock);
    bool is_done = slot->is_done || toolchain_build(entrant->toolchain, &request, &slot->arena, &slot->build, error);
    slot->is_done = is_done;
    pthread_mutex_unlock(&slot->lock);
    return is_done;
}

bool entrant_build(Entrant *entrant, const Build **build, Error *error) {
    *build = &entrant->slots[FLAVOR_PLAIN].build;
    return build_once(entrant, FLAVOR_PLAIN, error);
}

const Program *entrant_variant(Entrant *entrant, Flavor flavor) {
    Error ignored;
    const Build *build = &entrant->slots[flavor].build;
    return build_once(entrant, flavor, &ignored) && build->compiled ? &build->program : NULL;
}

const Program *entrant_program(const Entrant *entrant) { return &entrant->slots[FLAVOR_PLAIN].build.program; }

Bytes entrant_input(const Entrant *entrant, Bytes input, Arena *arena) {
    SCOPED_BUFFER text = {0};
    if (entrant->problem->kind != PROBLEM_TYPED || entrant_program(entrant)->style == STYLE_FUNCTION)
        return input;
    stream_write_wire(&entrant->problem->signature, input, &text);
    return buffer_finish(&text, arena);
}

Bytes *entrant_inputs(const Entrant *entrant, const Bytes *inputs, size_t count, Arena *arena) {
    Bytes *converted = ARENA_NEW(arena, Bytes, count);
    for (size_t i = 0; i < count; i++)
        converted[i] = entrant_input(entrant, inputs[i], arena);
    return converted;
}
