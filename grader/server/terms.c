#include "server/terms.h"

#include "store/store.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

const Problem *problems_find(const Problems *problems, const char *id) {
    for (size_t i = 0; id && i < problems->count; i++)
        if (strcmp(problems->items[i]->id, id) == 0)
            return problems->items[i];
    return NULL;
}

bool terms_secret_seed(Database *database, uint64_t *seed, Error *error) {
    SCOPED_ARENA scratch = {0};
    randombytes_buf(seed, sizeof *seed);
    const char *drawn = arena_printf(&scratch, "%" PRIu64, *seed >> 1);
    const char *kept;
    if (!store_keep_setting(database, "secret_seed", drawn, &scratch, &kept, error))
        return false;
    *seed = strtoull(kept, NULL, 10);
    return true;
}

bool terms_publish(Database *database, const Terms *terms, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_JSON json = cJSON_CreateObject();
    json_add_text(json, "version", GRADER_VERSION);
    json_add_text(json, "seed", arena_printf(&scratch, "%" PRIu64, terms->seed));
    cJSON_AddBoolToObject(json, "exam", terms->options.feedback == FEEDBACK_VERDICT);
    cJSON_AddBoolToObject(json, "quick", terms->options.quick);
    cJSON_AddNumberToObject(json, "time_factor", terms->options.time_factor);
    cJSON_AddNumberToObject(json, "time_limit_ms", terms->options.time_limit_ms);
    cJSON_AddNumberToObject(json, "memory_limit_kib", (double)terms->options.memory_limit_kib);
    cJSON *digests = cJSON_AddObjectToObject(json, "problems");
    for (size_t i = 0; i < terms->problems.count; i++)
        json_add_text(digests, terms->problems.items[i]->id, terms->problems.items[i]->digest.hex);
    SCOPED_BUFFER text = {0};
    json_print(json, false, &text);
    return store_set_setting(database, "terms", text.data, error);
}

static bool match_problems(const cJSON *digests, const Problems *own, Arena *arena, Problems *served, Error *error) {
    const cJSON *digest;
    cJSON_ArrayForEach(digest, digests) {
        const Problem *problem = problems_find(own, digest->string);
        if (!problem)
            return fail_input(error, "this worker refuses the work: it lacks the server's problem \"%s\"; "
                                     "give it the same --problems", digest->string);
        if (!cJSON_IsString(digest) || strcmp(problem->digest.hex, digest->valuestring) != 0)
            return fail_input(error, "this worker refuses the work: its problem \"%s\" differs from the server's; "
                                     "copy the server's files, or restart the server if they have changed", problem->id);
        *ARENA_PUSH(arena, served->items, served->count) = problem;
    }
    return true;
}

bool terms_accept(Database *database, const Problems *own, Arena *arena, Terms *terms, Error *error) {
    *terms = (Terms){0};
    const char *text;
    SCOPED_JSON json = NULL;
    if (!store_get_setting(database, "terms", arena, &text, error))
        return false;
    if (!text)
        return true;
    if (!json_parse(bytes_of(text), &json, error))
        return fail_within(error, "the store's terms are damaged; restart the server");
    const char *version = json_text(json, "version");
    const char *seed = json_text(json, "seed");
    if (!version || !seed || strcmp(version, GRADER_VERSION) != 0)
        return fail_input(error, "this worker refuses the work: it is grader " GRADER_VERSION " and the server is %s",
                          version ? version : "another");
    terms->seed = strtoull(seed, NULL, 10);
    terms->options = (JudgeOptions){
        .feedback = cJSON_IsTrue(json_get(json, "exam")) ? FEEDBACK_VERDICT : FEEDBACK_FULL,
        .quick = cJSON_IsTrue(json_get(json, "quick")),
        .time_factor = json_number(json, "time_factor", 0),
        .time_limit_ms = json_number(json, "time_limit_ms", 0),
        .memory_limit_kib = (int64_t)json_number(json, "memory_limit_kib", 0),
    };
    return match_problems(json_get(json, "problems"), own, arena, &terms->problems, error);
}
