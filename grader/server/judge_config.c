#include "server/judge_config.h"

#include "base/file.h"
#include "base/spelling.h"
#include "base/text.h"
#include "store/server/store.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

static bool hash_file(Hasher *hasher, const char *path, Error *error) {
    SCOPED_ARENA scratch = {0};
    Bytes contents;
    if (!file_read(path, INT32_MAX, &scratch, &contents, error))
        return false;
    hash_bytes(hasher, contents);
    return true;
}

/* A plain problem's own digest rests on its files' times, which a copy changes. */
static bool fingerprint_plain(const Problem *problem, Digest *fingerprint, Error *error) {
    SCOPED_ARENA scratch = {0};
    Hasher hasher;
    hash_start(&hasher);
    hash_text(&hasher, arena_printf(&scratch, "%a %a", problem->time_limit_ms, problem->time_multiplier));
    hash_number(&hasher, problem->memory_limit_kib);
    for (size_t i = 0; i < problem->accepted_count; i++)
        hash_bytes(&hasher, problem->accepted[i].text);
    for (const TestFile *test = problem->test_files; test < problem->test_files + problem->test_file_count; test++) {
        const TokenRules *rules = &test->rules;
        hash_text(&hasher,
                  arena_printf(&scratch, "%s %zu %d %d %d %a %a", test->name, test->group,
                               problem->groups[test->group].weight, rules->case_sensitive,
                               rules->space_change_sensitive, rules->absolute_tolerance, rules->relative_tolerance));
        if (!hash_file(&hasher, test->input_path, error) || !hash_file(&hasher, test->answer_path, error))
            return false;
    }
    *fingerprint = hash_finish(&hasher);
    return true;
}

bool problems_load(const Catalog *catalog, Arena *arena, Problems *problems, Error *error) {
    if (!catalog_list(catalog, arena, &problems->items, &problems->count, error))
        return false;
    problems->fingerprints = ARENA_NEW(arena, Digest, problems->count);
    for (size_t i = 0; i < problems->count; i++) {
        const Problem *problem = problems->items[i];
        problems->fingerprints[i] = problem->digest;
        if (problem->kind == PROBLEM_PLAIN && !fingerprint_plain(problem, &problems->fingerprints[i], error))
            return false;
    }
    return true;
}

size_t problems_index(const Problems *problems, const char *id) {
    size_t index = 0;
    while (index < problems->count && strcmp(problems->items[index]->id, id) != 0)
        index++;
    return index;
}

const Problem *problems_find(const Problems *problems, const char *id) {
    size_t index = id ? problems_index(problems, id) : problems->count;
    return index < problems->count ? problems->items[index] : NULL;
}

bool problems_fail_unknown(const Problems *problems, const char *id, Error *error) {
    SCOPED_ARENA scratch = {0};
    const char **ids = ARENA_NEW(&scratch, const char *, problems->count);
    for (size_t i = 0; i < problems->count; i++)
        ids[i] = problems->items[i]->id;
    return fail_unknown(error, "no problem", id, ids, problems->count,
                        arena_printf(&scratch, "there are: %s", text_join(ids, problems->count, &scratch)));
}

bool problems_keep(Problems *problems, const char *const *ids, size_t id_count, Error *error) {
    SCOPED_ARENA scratch = {0};
    bool *is_named = ARENA_NEW(&scratch, bool, problems->count);
    for (size_t i = 0; i < id_count; i++) {
        if (!problems_find(problems, ids[i]))
            return problems_fail_unknown(problems, ids[i], error);
        is_named[problems_index(problems, ids[i])] = true;
    }
    size_t kept = 0;
    for (size_t i = 0; i < problems->count; i++) {
        problems->items[kept] = problems->items[i];
        problems->fingerprints[kept] = problems->fingerprints[i];
        kept += is_named[i];
    }
    problems->count = kept;
    return true;
}

bool judge_config_secret_seed(Database *database, uint64_t *seed, Error *error) {
    SCOPED_ARENA scratch = {0};
    randombytes_buf(seed, sizeof *seed);
    const char *drawn = arena_printf(&scratch, "%" PRIu64, *seed >> 1);
    const char *kept;
    if (!store_keep_setting(database, "secret_seed", drawn, &scratch, &kept, error))
        return false;
    *seed = strtoull(kept, NULL, 10);
    return true;
}

bool judge_config_publish(Database *database, const JudgeConfig *config, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_JSON json = cJSON_CreateObject();
    json_add_text(json, "version", GRADER_VERSION);
    json_add_text(json, "seed", arena_printf(&scratch, "%" PRIu64, config->seed));
    cJSON_AddBoolToObject(json, "exam", config->options.feedback == FEEDBACK_VERDICT);
    cJSON_AddBoolToObject(json, "quick", config->options.quick);
    cJSON_AddNumberToObject(json, "time_factor", config->options.time_factor);
    cJSON_AddNumberToObject(json, "time_limit_ms", config->options.time_limit_ms);
    cJSON_AddNumberToObject(json, "memory_limit_kib", (double)config->options.memory_limit_kib);
    cJSON *digests = cJSON_AddObjectToObject(json, "problems");
    for (size_t i = 0; i < config->problems.count; i++)
        json_add_text(digests, config->problems.items[i]->id, config->problems.fingerprints[i].hex);
    SCOPED_BUFFER text = {0};
    json_print(json, false, &text);
    return store_set_setting(database, "terms", text.data, error);
}

static bool match_problems(const cJSON *digests, const Problems *own, Arena *arena, Problems *served, Error *error) {
    *served = (Problems){ARENA_NEW(arena, const Problem *, own->count), ARENA_NEW(arena, Digest, own->count), 0};
    const cJSON *digest;
    cJSON_ArrayForEach(digest, digests) {
        const Problem *problem = problems_find(own, digest->string);
        if (!problem)
            return fail_input(error,
                              "this worker refuses the work: it lacks the server's problem \"%s\"; "
                              "give it the same --problems",
                              digest->string);
        const Digest *fingerprint = &own->fingerprints[problems_index(own, problem->id)];
        if (!cJSON_IsString(digest) || strcmp(fingerprint->hex, digest->valuestring) != 0)
            return fail_input(error,
                              "this worker refuses the work: its problem \"%s\" differs from the server's; "
                              "copy the server's files, or restart the server if they have changed",
                              problem->id);
        served->items[served->count] = problem;
        served->fingerprints[served->count++] = *fingerprint;
    }
    return true;
}

bool judge_config_accept(Database *database, const Problems *own, Arena *arena, JudgeConfig *config, Error *error) {
    *config = (JudgeConfig){0};
    const char *text;
    SCOPED_JSON json = NULL;
    if (!store_get_setting(database, "terms", arena, &text, error))
        return false;
    if (!text)
        return true;
    if (!json_parse(bytes_of(text), &json, error))
        return fail_within(error, "the store's judging settings are damaged; restart the server");
    const char *version = json_text(json, "version");
    const char *seed = json_text(json, "seed");
    if (!version || !seed || strcmp(version, GRADER_VERSION) != 0)
        return fail_input(error, "this worker refuses the work: it is grader " GRADER_VERSION " and the server is %s",
                          version ? version : "another");
    config->seed = strtoull(seed, NULL, 10);
    config->options = (JudgeOptions){
        .feedback = cJSON_IsTrue(json_get(json, "exam")) ? FEEDBACK_VERDICT : FEEDBACK_FULL,
        .quick = cJSON_IsTrue(json_get(json, "quick")),
        .time_factor = json_number(json, "time_factor", 0),
        .time_limit_ms = json_number(json, "time_limit_ms", 0),
        .memory_limit_kib = (int64_t)json_number(json, "memory_limit_kib", 0),
    };
    return match_problems(json_get(json, "problems"), own, arena, &config->problems, error);
}
