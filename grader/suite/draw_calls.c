/* The calls of a design problem. The recipe's shape goes to each call's first argument, which is taken to be a key. */
#include "suite/draw_parts.h"
#include "value/calls.h"

#include <math.h>
#include <string.h>

enum { MOST_LETTERS = 200000, SHORT_TEXT = 3, LAST_CALLS = 8, FEW_CALLS = 40 };

/* By what a method is declared to do. One that returns nothing and removes nothing must be adding something. */
typedef enum { ROLE_ADDS, ROLE_REMOVES, ROLE_READS, ROLE_COUNT } MethodRole;

typedef struct {
    const char *name;
    int weights[2][ROLE_COUNT]; /* in the first phase, and in the second */
    enum { SWITCH_HALFWAY, SWITCH_OFTEN, SWITCH_AT_THE_END } phases;
} Mix;

static const Mix MIXES[FORM_COUNT] = {
    {"calls of every kind", {{1, 1, 1}, {1, 1, 1}}, SWITCH_HALFWAY},
    {"adding, then only reading", {{1, 0, 0}, {0, 0, 1}}, SWITCH_HALFWAY},
    {"adding, then removing and reading", {{1, 0, 0}, {0, 2, 1}}, SWITCH_HALFWAY},
    {"mostly adding", {{6, 1, 1}, {6, 1, 1}}, SWITCH_HALFWAY},
    {"filling and emptying in turns", {{4, 0, 1}, {0, 4, 1}}, SWITCH_OFTEN},
    {"adding until the last calls", {{1, 0, 0}, {0, 1, 2}}, SWITCH_AT_THE_END},
    {"adding, then calls of every kind", {{1, 0, 0}, {2, 2, 2}}, SWITCH_HALFWAY},
    {"adding and reading, then removing and reading", {{2, 0, 1}, {0, 2, 1}}, SWITCH_HALFWAY},
};

static MethodRole role_of(const Method *method) {
    return method->adds < 0 ? ROLE_REMOVES : method->adds > 0 || !method->returns ? ROLE_ADDS : ROLE_READS;
}

static bool is_second_phase(const Mix *mix, int64_t place, int64_t count) {
    switch (mix->phases) {
    case SWITCH_OFTEN: return place / (1 + (int64_t)sqrt((double)count)) % 2 == 1;
    case SWITCH_AT_THE_END: return count - place <= range_clamp((Range){1, LAST_CALLS}, count / 3);
    default: return 2 * place >= count;
    }
}

/* Among those that may be called now. If the weights rule out all of those, any of them. */
static size_t choose_method(Drafter *drafter, const Design *design, const int *weights, int64_t held) {
    size_t chosen = 0;
    int64_t total = 0;
    for (int is_even = 0; total == 0 && is_even <= 1; is_even++) {
        for (size_t i = 0; i < design->method_count; i++) {
            int weight = held < design->methods[i].needs ? 0 : is_even ? 1 : weights[role_of(&design->methods[i])];
            total += weight;
            chosen = weight > 0 && drafter_pick(drafter, 1, total) <= weight ? i : chosen;
        }
    }
    return chosen;
}

typedef struct {
    Draft *draft;
    int64_t count;
    DrawnRow keys;
    Value *earlier; /* the first arguments so far of the parameters like `key` */
    size_t earlier_count;
    const Parameter *key;
} CallsDraft;

static Value draw_text(const CallsDraft *calls, const Parameter *parameter) {
    Draft *draft = calls->draft;
    DrawnRow letters = {.bounds = parameter_codes(parameter), .spread = draft->recipe->spread};
    bool is_short =
        calls->count <= FEW_CALLS || letters.spread == SPREAD_TINY || draft->recipe->scalars == SCALARS_GROWING;
    int64_t longest = is_short                    ? SHORT_TEXT
                      : calls->earlier_count == 0 ? INT32_MAX
                                                  : SHORT_TEXT + MOST_LETTERS / calls->count;
    letters.count = range_clamp(parameter->lengths[0], drafter_pick(draft->drafter, 1, longest));
    Value text = {.items = ARENA_NEW(draft->arena, Value, (size_t)letters.count), .count = (size_t)letters.count};
    for (size_t i = 0; i < text.count; i++)
        text.items[i] = parameter_value(parameter, draw_code(draft->drafter, &letters));
    return text;
}

/* Values beside a key should differ, so that a stale one shows. */
static Value draw_argument(const CallsDraft *calls, const Parameter *parameter) {
    Spread spread = calls->draft->recipe->spread;
    DrawnRow row = {.bounds = parameter_codes(parameter),
                    .spread = spread >= SPREAD_EXTREMES   ? spread
                              : calls->count <= FEW_CALLS ? SPREAD_DIGITS
                                                          : SPREAD_ANY};
    return type_is_text(parameter->type) ? draw_text(calls, parameter)
                                         : parameter_value(parameter, draw_code(calls->draft->drafter, &row));
}

/* Recent and old ones are both likely. A text may be cut to its start. */
static Value recall_key(const CallsDraft *calls, const Parameter *parameter) {
    Drafter *drafter = calls->draft->drafter;
    int64_t count = (int64_t)calls->earlier_count,
            reach = 1 + (count >> drafter_pick(drafter, 0, 63 - __builtin_clzll((uint64_t)count)));
    Value key = calls->earlier[count - drafter_pick(drafter, 1, reach < count ? reach : count)];
    if (type_is_text(parameter->type) && drafter_pick(drafter, 0, 2) == 0)
        key.count = (size_t)drafter_pick(drafter, parameter->lengths[0].min, (int64_t)key.count);
    return key;
}

static bool have_same_bounds(const Parameter *left, const Parameter *right) {
    return left->type.kind == right->type.kind && left->type.scalar == right->type.scalar &&
           memcmp(&left->values, &right->values, sizeof(Range)) == 0 &&
           memcmp(left->lengths, right->lengths, sizeof(Range)) == 0 &&
           (!left->alphabet || strcmp(left->alphabet, right->alphabet) == 0);
}

static Value draw_key(CallsDraft *calls, const Method *method) {
    const Parameter *parameter = &method->parameters[0];
    if (!have_same_bounds(parameter, calls->key))
        return draw_argument(calls, parameter);
    bool recalls =
        role_of(method) != ROLE_ADDS && calls->earlier_count > 0 && drafter_pick(calls->draft->drafter, 0, 1);
    Value key = recalls                         ? recall_key(calls, parameter)
                : type_is_text(parameter->type) ? draw_text(calls, parameter)
                                                : parameter_value(parameter, calls->keys.codes[calls->earlier_count]);
    return calls->earlier[calls->earlier_count++] = key;
}

/* Often there are a few more keys than the capacity, so that both hits and evictions are common. */
static void draw_keys(CallsDraft *calls, int64_t capacity) {
    Draft *draft = calls->draft;
    const Recipe *recipe = draft->recipe;
    calls->keys = (DrawnRow){parameter_codes(calls->key), recipe->spread, .count = calls->count, .width = calls->count};
    if (capacity > 0 && capacity < calls->count && recipe->spread <= SPREAD_ANY &&
        drafter_pick(draft->drafter, 0, 2) > 0) {
        calls->keys.bounds = range_near_zero(calls->keys.bounds, capacity + 1 + capacity / 2);
        calls->keys.spread = SPREAD_ANY;
    }
    draw_row(draft->drafter, &calls->keys, recipe->shape, draft->arena);
    if (!draft->first.codes && !type_is_text(calls->key->type)) {
        draft->first = calls->keys;
        draft->first_scalar = calls->key->type.scalar;
    }
}

Value draw_calls(Draft *draft, const Parameter *parameter, int64_t capacity) {
    const Design *design = parameter->type.design;
    const Mix *mix = &MIXES[draft->drafter->turn % FORM_COUNT];
    CallsDraft calls = {draft, .count = range_clamp(parameter->lengths[0], draft->recipe->lengths[0])};
    Value drawn = {.items = ARENA_NEW(draft->arena, Value, (size_t)calls.count), .count = (size_t)calls.count};
    calls.earlier = ARENA_NEW(draft->arena, Value, drawn.count);
    for (size_t i = 0; !calls.key && i < design->method_count; i++)
        calls.key = design->methods[i].parameter_count > 0 ? design->methods[i].parameters : NULL;
    if (calls.key)
        draw_keys(&calls, capacity);
    draft->form = mix->name;
    for (int64_t i = 0, held = 0; i < calls.count; i++) {
        size_t number = choose_method(draft->drafter, design, mix->weights[is_second_phase(mix, i, calls.count)], held);
        const Method *method = &design->methods[number];
        Value call = drawn.items[i] = call_new(design, number, draft->arena);
        for (size_t j = 0; j < method->parameter_count; j++)
            call.items[j + 1] =
                j == 0 && calls.key ? draw_key(&calls, method) : draw_argument(&calls, &method->parameters[j]);
        held += method->adds;
    }
    return drawn;
}
