#include "server/judge_config.h"

#include "store/server/store.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#define CONFIG_SETTING "terms"
#define FINGERPRINT_SETTING "fingerprint of "
/* Stands for the fingerprint of a problem that the server has not read yet. */
#define BUILT_IN "built in"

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

bool judge_config_publish(Database *database, const JudgeConfig *config, const ProblemSet *problems, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_JSON json = cJSON_CreateObject();
    json_add_text(json, "version", GRADER_VERSION);
    json_add_text(json, "seed", arena_printf(&scratch, "%" PRIu64, config->seed));
    cJSON_AddBoolToObject(json, "exam", config->options.feedback == FEEDBACK_VERDICT);
    cJSON_AddBoolToObject(json, "quick", config->options.quick);
    cJSON_AddBoolToObject(json, "thorough", config->options.thorough);
    cJSON_AddNumberToObject(json, "time_factor", config->options.time_factor);
    cJSON_AddNumberToObject(json, "time_limit_ms", config->options.time_limit_ms);
    cJSON_AddNumberToObject(json, "memory_limit_kib", (double)config->options.memory_limit_kib);
    cJSON *digests = cJSON_AddObjectToObject(json, "problems");
    for (const ProblemEntry *entry = problems->entries; entry < problems->entries + problems->count; entry++)
        json_add_text(digests, entry->id, entry->is_own ? entry->fingerprint.hex : BUILT_IN);
    SCOPED_BUFFER text = {0};
    json_print(json, false, &text);
    return store_forget_settings(database, FINGERPRINT_SETTING, error) &&
           store_set_setting(database, CONFIG_SETTING, text.data, error);
}

bool judge_config_publish_problem(Database *database, ProblemSet *problems, ProblemEntry *entry, Error *error) {
    if (entry->is_own || entry->is_published)
        return true;
    SCOPED_ARENA scratch = {0};
    const char *name = arena_printf(&scratch, FINGERPRINT_SETTING "%s", entry->id);
    if (!problem_set_load(problems, entry, error) || !store_set_setting(database, name, entry->fingerprint.hex, error))
        return false;
    entry->is_published = true;
    return true;
}

static bool read_config(Database *database, JudgeConfig *config, cJSON **json, Error *error) {
    SCOPED_ARENA scratch = {0};
    const char *text;
    *config = (JudgeConfig){0};
    if (!store_get_setting(database, CONFIG_SETTING, &scratch, &text, error))
        return false;
    if (!text)
        return true;
    if (!json_parse(bytes_of(text), json, error))
        return fail_within(error, "the store's judging settings are damaged; restart the server");
    config->is_published = true;
    config->seed = strtoull(json_text(*json, "seed") ?: "0", NULL, 10);
    config->options = (JudgeOptions){
        .feedback = cJSON_IsTrue(json_get(*json, "exam")) ? FEEDBACK_VERDICT : FEEDBACK_FULL,
        .quick = cJSON_IsTrue(json_get(*json, "quick")),
        .thorough = cJSON_IsTrue(json_get(*json, "thorough")),
        .time_factor = json_number(*json, "time_factor", 0),
        .time_limit_ms = json_number(*json, "time_limit_ms", 0),
        .memory_limit_kib = (int64_t)json_number(*json, "memory_limit_kib", 0),
    };
    return true;
}

bool judge_config_read(Database *database, JudgeConfig *config, Error *error) {
    SCOPED_JSON json = NULL;
    /* Damaged settings are none: the server is about to replace them. */
    return read_config(database, config, &json, error) || error->kind == ERROR_INPUT;
}

static bool match_fingerprint(ProblemSet *own, ProblemEntry *entry, const char *fingerprint, Error *error) {
    return problem_set_load(own, entry, error) &&
           (strcmp(entry->fingerprint.hex, fingerprint) == 0 ||
            fail_input(error,
                       "this worker refuses the work: its problem \"%s\" differs from the server's; "
                       "copy the server's files, or restart the server if they have changed",
                       entry->id));
}

static bool match_problem(ProblemSet *own, const char *id, const char *fingerprint, Error *error) {
    ProblemEntry *entry = problem_set_entry(own, id);
    if (!entry)
        return fail_input(error,
                          "this worker refuses the work: it lacks the server's problem \"%s\"; "
                          "give it the same --problems",
                          id);
    if (strcmp(fingerprint, BUILT_IN) != 0)
        return match_fingerprint(own, entry, fingerprint, error);
    ProblemEntry built_in = {.id = id};
    SCOPED_ARENA scratch = {0};
    ProblemSet alone = {.built_in = own->built_in, .arena = &scratch, .lock = PTHREAD_MUTEX_INITIALIZER};
    return !entry->is_own || (problem_set_load(&alone, &built_in, error) &&
                              match_fingerprint(own, entry, built_in.fingerprint.hex, error));
}

bool judge_config_accept(Database *database, ProblemSet *own, const char *id, JudgeConfig *config,
                         const ProblemEntry **entry, Error *error) {
    SCOPED_JSON json = NULL;
    *entry = NULL;
    if (!read_config(database, config, &json, error))
        return false;
    const char *version = json_text(json, "version");
    if (config->is_published && (!version || strcmp(version, GRADER_VERSION) != 0))
        return fail_input(error, "this worker refuses the work: it is grader " GRADER_VERSION " and the server is %s",
                          version ? version : "another");
    const cJSON *digests = json_get(json, "problems"), *digest;
    cJSON_ArrayForEach(digest, digests) {
        if (!match_problem(own, digest->string, cJSON_GetStringValue(digest) ?: "", error))
            return false;
    }
    if (!id || !json_get(digests, id))
        return true;
    SCOPED_ARENA scratch = {0};
    const char *fingerprint;
    ProblemEntry *found = problem_set_entry(own, id);
    *entry = found;
    return store_get_setting(database, arena_printf(&scratch, FINGERPRINT_SETTING "%s", id), &scratch, &fingerprint,
                             error) &&
           (fingerprint ? match_fingerprint(own, found, fingerprint, error) : problem_set_load(own, found, error));
}
