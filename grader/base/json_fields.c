#include "base/json_fields.h"

#include "base/spelling.h"
#include "base/text.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

const cJSON *field(const cJSON *object, const char *key) {
    const cJSON *json = json_get(object, key);
    return cJSON_IsNull(json) ? NULL : json;
}

bool fields_check(const cJSON *object, const char *const *keys, const char *complaint, Error *error) {
    if (!cJSON_IsObject(object))
        return fail_input(error, "must be an object, such as {\"%s\": ...}", keys[0]);
    size_t count = choice_count(keys);
    for (const cJSON *member = object->child; member; member = member->next)
        if (choice_index(member->string, keys, count) == count)
            return fail_unknown(error, complaint, member->string, keys, count, NULL);
    return true;
}

bool field_needed(const cJSON *object, const char *key, const char *meaning, Error *error) {
    return field(object, key) || fail_input(error, "\"%s\" is missing; it is %s", key, meaning);
}

bool field_text(const cJSON *object, const char *key, Arena *arena, const char **text, Error *error) {
    const cJSON *json = field(object, key);
    if (!json)
        return true;
    if (!cJSON_IsString(json) || json->valuestring[0] == '\0')
        return fail_input(error, "\"%s\" must be some text in quotes", key);
    *text = text_printable_name(json->valuestring, arena);
    return strcmp(*text, json->valuestring) == 0 ||
           fail_input(error, "\"%s\" must be one line, without control characters", key);
}

bool field_prose(const cJSON *object, const char *key, Arena *arena, const char **text, Error *error) {
    if (!field(object, key))
        return true;
    *text = arena_strdup(arena, json_text(object, key));
    return *text || fail_input(error, "\"%s\" must be a string", key);
}

bool field_texts(const cJSON *object, const char *key, Arena *arena, Texts *texts, Error *error) {
    const cJSON *list = field(object, key);
    if (!list)
        return true;
    *texts = (Texts){0};
    const cJSON *item = list->child;
    for (; cJSON_IsString(item); item = item->next)
        *ARENA_PUSH(arena, texts->items, texts->count) = arena_strdup(arena, item->valuestring);
    return (cJSON_IsArray(list) && !item) || fail_input(error, "\"%s\" must be a list of strings", key);
}

bool field_choice(const cJSON *object, const char *key, const char *const *choices, const char **text, Error *error) {
    const cJSON *json = field(object, key);
    if (!json)
        return true;
    if (!cJSON_IsString(json))
        return fail_input(error, "\"%s\" must be text in quotes, such as \"%s\"", key, choices[0]);
    size_t count = choice_count(choices);
    *text = choices[choice_index(json->valuestring, choices, count)];
    return *text || fail_unknown(error, "no value", json->valuestring, choices, count, NULL) ||
           fail_within(error, "\"%s\"", key);
}

bool field_flag(const cJSON *object, const char *key, bool *flag, Error *error) {
    const cJSON *json = field(object, key);
    if (json)
        *flag = cJSON_IsTrue(json);
    return !json || cJSON_IsBool(json) || fail_input(error, "\"%s\" must be true or false", key);
}

bool integer_from_json(const cJSON *json, Range allowed, int64_t *integer, Error *error) {
    bool is_whole = cJSON_IsNumber(json) && json->valuedouble == floor(json->valuedouble);
    if (is_whole && fabs(json->valuedouble) >= 0x1p53)
        return fail_input(error, "JSON cannot hold so large a number exactly; write its digits in quotes");
    if (is_whole)
        *integer = (int64_t)json->valuedouble;
    else if (!cJSON_IsString(json) || !text_to_integer(json->valuestring, integer))
        return fail_input(error, "expected an integer");
    return (*integer >= allowed.min && *integer <= allowed.max) ||
           fail_input(error, "%" PRId64 " is not from %" PRId64 " to %" PRId64, *integer, allowed.min, allowed.max);
}

bool field_integer(const cJSON *object, const char *key, Range allowed, int64_t *integer, Error *error) {
    const cJSON *json = field(object, key);
    return !json || integer_from_json(json, allowed, integer, error) || fail_within(error, "\"%s\"", key);
}

bool field_real(const cJSON *object, const char *key, double min, double max, double *real, Error *error) {
    const cJSON *json = field(object, key);
    if (!json)
        return true;
    *real = json->valuedouble;
    return (cJSON_IsNumber(json) && *real >= min && *real <= max) ||
           fail_input(error, "\"%s\" must be a number from %g to %g", key, min, max);
}

bool field_range(const cJSON *object, const char *key, Range allowed, Range *range, Error *error) {
    const cJSON *json = field(object, key);
    if (!json)
        return true;
    bool is_pair = cJSON_IsArray(json);
    if (is_pair && cJSON_GetArraySize(json) != 2)
        return fail_input(error, "\"%s\" must be [LOWEST, HIGHEST]", key);
    if (!integer_from_json(is_pair ? json->child : json, allowed, &range->min, error) ||
        !integer_from_json(is_pair ? json->child->next : json, allowed, &range->max, error))
        return fail_within(error, "\"%s\" must be [LOWEST, HIGHEST]", key);
    return range->min <= range->max || fail_input(error, "\"%s\" must be [LOWEST, HIGHEST], in that order", key);
}

bool field_list(const cJSON *object, const char *key, size_t limit, size_t *count, Error *error) {
    const cJSON *json = field(object, key);
    if (json && !cJSON_IsArray(json))
        return fail_input(error, "\"%s\" must be a list in [brackets]", key);
    *count = (size_t)cJSON_GetArraySize(json);
    return *count <= limit || fail_input(error, "\"%s\" may hold at most %zu items", key, limit);
}
