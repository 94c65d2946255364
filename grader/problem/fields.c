#include "problem/fields.h"

#include "base/text.h"
#include "value/literal.h"

#include <inttypes.h>
#include <string.h>

const cJSON *field(const cJSON *object, const char *key) {
    const cJSON *json = json_get(object, key);
    return cJSON_IsNull(json) ? NULL : json;
}

static const char *find_choice(const char *word, const char *const *choices) {
    while (*choices && strcmp(*choices, word) != 0)
        choices++;
    return *choices;
}

bool fail_unknown(Error *error, const char *what, const char *word, const char *const *choices) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER all = {0};
    size_t count = 0;
    for (; choices[count]; count++)
        buffer_printf(&all, "%s%s", count > 0 ? ", " : "", choices[count]);
    const char *shown = text_printable_name(word, &scratch);
    const char *nearest = text_nearest(word, choices, count);
    if (nearest)
        return fail_input(error, "no %s \"%.100s\"; did you mean \"%s\"?", what, shown, nearest);
    return fail_input(error, "no %s \"%.100s\"; the choices are %s", what, shown, buffer_view(&all).data);
}

bool fields_only(const cJSON *object, const char *const *keys, Error *error) {
    if (!cJSON_IsObject(object))
        return fail_input(error, "must be an object, such as {\"%s\": ...}", keys[0]);
    for (const cJSON *member = object->child; member; member = member->next)
        if (!find_choice(member->string, keys))
            return fail_unknown(error, "key", member->string, keys);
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

bool field_choice(const cJSON *object, const char *key, const char *const *choices, const char **text, Error *error) {
    const cJSON *json = field(object, key);
    if (!json)
        return true;
    if (!cJSON_IsString(json))
        return fail_input(error, "\"%s\" must be text in quotes, such as \"%s\"", key, choices[0]);
    *text = find_choice(json->valuestring, choices);
    return *text || fail_unknown(error, "value", json->valuestring, choices) || fail_within(error, "\"%s\"", key);
}

bool field_flag(const cJSON *object, const char *key, bool *flag, Error *error) {
    const cJSON *json = field(object, key);
    if (json)
        *flag = cJSON_IsTrue(json);
    return !json || cJSON_IsBool(json) || fail_input(error, "\"%s\" must be true or false", key);
}

bool integer_from_json(const cJSON *json, Range allowed, int64_t *integer, Error *error) {
    SCOPED_ARENA scratch = {0};
    Value value;
    if (!value_from_json((Type){.scalar = SCALAR_LONG}, json, &scratch, &value, error))
        return false;
    *integer = value.integer;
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
