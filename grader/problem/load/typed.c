#include "problem/load/typed.h"

#include "base/json_fields.h"
#include "base/places.h"
#include "base/text.h"
#include "problem/folder.h"
#include "problem/load/inheritance.h"
#include "problem/load/schema.h"
#include "value/literal.h"
#include "value/stream.h"

#include <string.h>

enum { MAX_GROUPS = 32, MAX_EXAMPLES = 100, MAX_REFERENCES = 32, MAX_SWEEP_VALUES = 16, MAX_NAME_BYTES = 32 };
#define SHIPPED_REFERENCE_PREFIX "@reference/"

static const Range ANY_INTEGER = {INT64_MIN, INT64_MAX};
static const Group STANDARD_GROUPS[] = {{"examples", 0}, {"small", 30}, {"random", 30}, {"large", 40}};
static const char *const GROWTH_CLASSES[] = {"O(1)",   "O(log n)", "O(n)",        "O(n log n)", "O(n sqrt n)",
                                             "O(n^2)", "O(n^3)",   "exponential", NULL};

/* The reading of one top-level key. */
typedef struct {
    const cJSON *root;
    const char *key;
    const cJSON *json;  /* its value, or NULL */
    const char *folder; /* where the files that it names are */
    Problem *problem;
    Hasher *hasher;
    Arena *arena;
    Error *error;
} Loader;

static bool is_short_name(const char *name) {
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return name[length] == '\0' && length > 0 && length <= MAX_NAME_BYTES;
}

static bool read_title(const Loader *loader) {
    loader->problem->title = loader->problem->id;
    return field_text(loader->root, loader->key, loader->arena, &loader->problem->title, loader->error);
}

static bool read_difficulty(const Loader *loader) {
    static const char *const LEVELS[] = {"easy", "medium", "hard", NULL};
    return field_choice(loader->root, loader->key, LEVELS, &loader->problem->difficulty, loader->error);
}

static bool read_topics(const Loader *loader) {
    Texts topics = {0};
    if (!field_texts(loader->root, loader->key, loader->arena, &topics, loader->error))
        return false;
    for (size_t i = 0; i < topics.count; i++)
        if (!is_short_name(topics.items[i]))
            return fail_input(loader->error, "\"topics\"[%zu] must be 1 to %d small letters, digits, - and _", i,
                              MAX_NAME_BYTES);
    loader->problem->topics = topics.items;
    loader->problem->topic_count = topics.count;
    return true;
}

static bool read_since(const Loader *loader) {
    int64_t since = 0;
    bool read = field_integer(loader->root, loader->key, (Range){2, INT32_MAX}, &since, loader->error);
    loader->problem->since = (int)since;
    return read;
}

static bool read_function(const Loader *loader) {
    return schema_read_function(loader->root, loader->arena, &loader->problem->signature, loader->error);
}

static bool read_aliases(const Loader *loader) {
    return schema_read_aliases(loader->root, loader->arena, &loader->problem->signature, loader->error);
}

static bool read_parameters(const Loader *loader) {
    return schema_read_parameters(loader->root, loader->arena, &loader->problem->signature, loader->error);
}

static bool read_methods(const Loader *loader) {
    return schema_read_methods(loader->root, loader->arena, &loader->problem->signature, loader->error);
}

static bool read_result(const Loader *loader) {
    return schema_read_result(loader->root, loader->arena, &loader->problem->signature, loader->error);
}

static bool read_limits(const Loader *loader) {
    static const char *const KEYS[] = {"time_s", "memory_mib", NULL};
    double time_s = 1;
    int64_t memory_mib = DEFAULT_MEMORY_LIMIT_MIB;
    if ((loader->json && !fields_only(loader->json, KEYS, loader->error)) ||
        !field_real(loader->json, "time_s", 0.01, 600, &time_s, loader->error) ||
        !field_integer(loader->json, "memory_mib", (Range){4, 65536}, &memory_mib, loader->error))
        return fail_within(loader->error, "\"limits\"");
    loader->problem->time_limit_ms = time_s * 1000;
    loader->problem->memory_limit_kib = memory_mib * 1024;
    return true;
}

typedef bool (*ItemReader)(const Loader *loader, const cJSON *item);

static bool read_each(const Loader *loader, size_t limit, ItemReader read_item) {
    size_t count, index = 0;
    if (!field_list(loader->root, loader->key, limit, &count, loader->error))
        return false;
    for (const cJSON *item = loader->json ? loader->json->child : NULL; item; item = item->next, index++)
        if (!read_item(loader, item))
            return fail_within(loader->error, "\"%s\"[%zu]", loader->key, index);
    return true;
}

static bool read_group(const Loader *loader, const cJSON *item) {
    static const char *const KEYS[] = {"name", "weight", NULL};
    Problem *problem = loader->problem;
    Error *error = loader->error;
    const char *name = "";
    int64_t weight = 0;
    if (!fields_only(item, KEYS, error) || !field_needed(item, "name", "a word such as \"small\"", error) ||
        !field_text(item, "name", loader->arena, &name, error) ||
        !field_needed(item, "weight", "the group's points out of 100", error) ||
        !field_integer(item, "weight", (Range){0, 100}, &weight, error))
        return false;
    if (!is_short_name(name))
        return fail_input(error, "\"name\" may hold up to %d small letters, digits, - and _", MAX_NAME_BYTES);
    bool is_taken = strcmp(name, "sweep") == 0 || strcmp(name, "growth") == 0;
    for (size_t i = 0; i < problem->group_count; i++)
        is_taken |= strcmp(name, problem->groups[i].name) == 0;
    if (is_taken)
        return fail_input(error, "the name \"%s\" is taken; choose another", name);
    if (problem->group_count == 0 && weight != 0)
        return fail_input(error, "the first group holds the examples, so its \"weight\" must be 0");
    *ARENA_PUSH(loader->arena, problem->groups, problem->group_count) = (Group){name, (int)weight};
    return true;
}

static bool read_groups(const Loader *loader) {
    Problem *problem = loader->problem;
    for (size_t i = 0; !loader->json && i < COUNT_OF(STANDARD_GROUPS); i++)
        *ARENA_PUSH(loader->arena, problem->groups, problem->group_count) = STANDARD_GROUPS[i];
    if (!read_each(loader, MAX_GROUPS, read_group))
        return false;
    int total = 0;
    for (size_t i = 0; i < problem->group_count; i++)
        total += problem->groups[i].weight;
    return total == 100 || fail_input(loader->error, "\"groups\": the weights add up to %d, not to 100", total);
}

static bool read_example_input(const Loader *loader, const cJSON *json, Example *example) {
    const Signature *signature = &loader->problem->signature;
    Value *arguments = NULL;
    bool read = cJSON_IsString(json) ? literal_read_arguments(signature, bytes_of(json->valuestring), loader->arena,
                                                              &arguments, loader->error)
                                     : arguments_from_json(signature, json, loader->arena, &arguments, loader->error);
    example->arguments = arguments;
    return (read && arguments_check(signature, arguments, loader->error)) || fail_within(loader->error, "\"input\"");
}

static bool read_example_answer(const Loader *loader, const cJSON *json, Value *answer) {
    const Result *result = &loader->problem->signature.result;
    bool read = cJSON_IsString(json)
                    ? stream_read_answer(result, bytes_of(json->valuestring), loader->arena, answer, loader->error)
                    : value_from_json(result->type, json, loader->arena, answer, loader->error);
    if (!read)
        return fail_within(loader->error, "\"answer\"");
    return !result->output_name || answer->count == (size_t)result->output_length ||
           fail_input(loader->error, "\"answer\" must hold %d values", result->output_length);
}

static bool read_example(const Loader *loader, const cJSON *item) {
    static const char *const KEYS[] = {"input", "answer", "note", NULL};
    Example *example = ARENA_PUSH(loader->arena, loader->problem->examples, loader->problem->example_count);
    if (!fields_only(item, KEYS, loader->error) ||
        !field_needed(item, "input", "an object with a value for each parameter", loader->error) ||
        !field_needed(item, "answer", "the right answer", loader->error))
        return false;
    example->note = arena_strdup(loader->arena, json_text(item, "note"));
    if (field(item, "note") && !example->note)
        return fail_input(loader->error, "\"note\" must be text in quotes");
    return read_example_input(loader, field(item, "input"), example) &&
           read_example_answer(loader, field(item, "answer"), &example->answer);
}

static bool read_examples(const Loader *loader) { return read_each(loader, MAX_EXAMPLES, read_example); }

static bool read_source(const Loader *loader, const cJSON *json, Source *source) {
    if (!cJSON_IsString(json) || json->valuestring[0] == '\0')
        return fail_input(loader->error, "must be the name of a C file, in quotes");
    const char *folder = loader->folder, *name = json->valuestring;
    bool is_shipped = text_starts_with(name, SHIPPED_REFERENCE_PREFIX);
    if (is_shipped && !place_shipped("reference", loader->arena, &folder, loader->error))
        return false;
    if (!folder_read_source(folder, name + (is_shipped ? strlen(SHIPPED_REFERENCE_PREFIX) : 0), loader->arena, source,
                            loader->error))
        return false;
    if (is_shipped)
        source->name = arena_strdup(loader->arena, name + 1);
    hash_bytes(loader->hasher, source->text);
    return true;
}

static bool read_reference(const Loader *loader, const cJSON *item) {
    static const char *const KEYS[] = {"file", "title", "time", "space", "max_size", NULL};
    Reference *reference = ARENA_PUSH(loader->arena, loader->problem->references, loader->problem->reference_count);
    Error *error = loader->error;
    int64_t max_size = 0;
    reference->title = "Reference solver";
    if (cJSON_IsString(item))
        return read_source(loader, item, &reference->source);
    if (!fields_only(item, KEYS, error) || !field_needed(item, "file", "the solver's C file", error) ||
        !field_text(item, "title", loader->arena, &reference->title, error) ||
        !field_choice(item, "time", GROWTH_CLASSES, &reference->time, error) ||
        !field_choice(item, "space", GROWTH_CLASSES, &reference->space, error) ||
        !field_integer(item, "max_size", (Range){0, INT64_MAX}, &max_size, error))
        return false;
    reference->max_size = (size_t)max_size;
    return read_source(loader, field(item, "file"), &reference->source) || fail_within(error, "\"file\"");
}

static bool read_references(const Loader *loader) {
    return read_each(loader, MAX_REFERENCES, read_reference) &&
           (loader->problem->reference_count > 0 ||
            fail_input(loader->error,
                       "\"references\" must list at least one solver, such as {\"file\": \"solver.c\"}"));
}

static bool read_program(const Loader *loader, const Source **program) {
    if (!loader->json)
        return true;
    Source *source = ARENA_NEW(loader->arena, Source, 1);
    *program = source;
    return read_source(loader, loader->json, source) || fail_within(loader->error, "\"%s\"", loader->key);
}

static bool read_generator(const Loader *loader) { return read_program(loader, &loader->problem->generator); }
static bool read_validator(const Loader *loader) { return read_program(loader, &loader->problem->validator); }
static bool read_checker(const Loader *loader) { return read_program(loader, &loader->problem->checker); }
static bool read_explainer(const Loader *loader) { return read_program(loader, &loader->problem->explainer); }

static bool read_typed_tests(const Loader *loader) {
    Problem *problem = loader->problem;
    problem->typed_tests = true;
    return field_flag(loader->root, loader->key, &problem->typed_tests, loader->error) &&
           (problem->typed_tests || problem->generator ||
            fail_input(loader->error, "\"typed_tests\" is false and there is no \"generator\", so there are no tests"));
}

static bool read_settings(const Loader *loader) {
    if (loader->json && !cJSON_IsObject(loader->json))
        return fail_input(loader->error, "\"settings\" must be an object of integers, such as {\"depth\": 3}");
    for (const cJSON *member = loader->json ? loader->json->child : NULL; member; member = member->next) {
        Setting *setting = ARENA_PUSH(loader->arena, loader->problem->settings, loader->problem->setting_count);
        setting->name = text_printable_name(member->string, loader->arena);
        if (!integer_from_json(member, ANY_INTEGER, &setting->value, loader->error))
            return fail_within(loader->error, "\"settings\": \"%s\"", setting->name);
    }
    return true;
}

static bool read_sweep_values(const Loader *loader) {
    size_t count;
    if (!field_list(loader->root, loader->key, MAX_SWEEP_VALUES, &count, loader->error))
        return false;
    int64_t *values = ARENA_NEW(loader->arena, int64_t, count);
    loader->problem->sweep_values = values;
    for (const cJSON *item = loader->json ? loader->json->child : NULL; item; item = item->next)
        if (!integer_from_json(item, ANY_INTEGER, &values[loader->problem->sweep_value_count++], loader->error))
            return fail_within(loader->error, "\"sweep_values\"");
    return true;
}

static bool read_best(const Loader *loader) {
    static const char *const KEYS[] = {"time", "time_problem", "space", "space_problem", NULL};
    Problem *problem = loader->problem;
    const cJSON *best = loader->json;
    return !best ||
           (fields_only(best, KEYS, loader->error) &&
            field_choice(best, "time", GROWTH_CLASSES, &problem->best_time, loader->error) &&
            field_choice(best, "space", GROWTH_CLASSES, &problem->best_space, loader->error) &&
            field_text(best, "time_problem", loader->arena, &problem->best_time_problem, loader->error) &&
            field_text(best, "space_problem", loader->arena, &problem->best_space_problem, loader->error)) ||
           fail_within(loader->error, "\"best\"");
}

/* In reading order: a key may depend on those above it. */
static const struct {
    const char *key;
    bool (*read)(const Loader *loader); /* NULL for the keys that inheritance_read or another key deals with */
} SECTIONS[] = {
    {"format", NULL},
    {"extends", NULL},
    {"class", NULL},
    {"calls", NULL},
    {"title", read_title},
    {"difficulty", read_difficulty},
    {"topics", read_topics},
    {"since", read_since},
    {"function", read_function},
    {"aliases", read_aliases},
    {"parameters", read_parameters},
    {"methods", read_methods},
    {"result", read_result},
    {"limits", read_limits},
    {"groups", read_groups},
    {"examples", read_examples},
    {"references", read_references},
    {"generator", read_generator},
    {"validator", read_validator},
    {"checker", read_checker},
    {"explainer", read_explainer},
    {"typed_tests", read_typed_tests},
    {"settings", read_settings},
    {"sweep_values", read_sweep_values},
    {"best", read_best},
};

static bool read_sections(const Inheritance *chain, Arena *arena, Problem *problem, Error *error) {
    Hasher hasher;
    hash_start(&hasher);
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        const char *key = SECTIONS[i].key;
        Loader loader = {
            chain->merged, key,  field(chain->merged, key), inheritance_origin(chain, key), problem, &hasher,
            arena,         error};
        if (SECTIONS[i].read && !SECTIONS[i].read(&loader))
            return inheritance_name_file(chain, key, error);
    }
    /* These only place the problem in lists, so results that were stored without them still hold. */
    cJSON_DeleteItemFromObjectCaseSensitive(chain->merged, "topics");
    cJSON_DeleteItemFromObjectCaseSensitive(chain->merged, "since");
    SCOPED_BUFFER printed = {0};
    json_print(chain->merged, false, &printed);
    hash_bytes(&hasher, buffer_view(&printed));
    problem->digest = hash_finish(&hasher);
    return true;
}

bool typed_problem_load(const char *folder, Arena *arena, Problem *problem, Error *error) {
    const char *keys[COUNT_OF(SECTIONS) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++)
        keys[i] = SECTIONS[i].key;
    SCOPED_INHERITANCE chain = {0};
    Bytes statement;
    if (!inheritance_read(folder, keys, arena, &chain, error) || !read_sections(&chain, arena, problem, error) ||
        !folder_read_text(folder, "statement.md", arena, &statement, error))
        return false;
    problem->kind = PROBLEM_TYPED;
    problem->statement = statement.data ? statement.data : "";
    for (size_t i = 0; i < chain.count; i++)
        *ARENA_PUSH(arena, problem->folders, problem->folder_count) = arena_strdup(arena, chain.folders[i]);
    return true;
}
