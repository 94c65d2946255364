#include "base/json.h"

#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void json_delete(cJSON **json) {
    cJSON_Delete(*json);
    *json = NULL;
}

static bool fail_at(Bytes text, size_t offset, const char *what, Error *error) {
    size_t line = 1;
    for (size_t i = 0; i < offset && i < text.size; i++)
        line += text.data[i] == '\n';
    return fail_input(error, "line %zu: %s", line, what);
}

/* cJSON would end a string there in silence. */
static size_t find_nul(Bytes text) {
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] == '\0' || (text.size - i >= 6 && memcmp(text.data + i, "\\u0000", 6) == 0))
            return i;
        if (text.data[i] == '\\' && i + 1 < text.size && text.data[i + 1] == '\\')
            i++;
    }
    return text.size;
}

static int compare_keys(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static const char *repeated_key(const cJSON *json) {
    SCOPED_ARENA scratch = {0};
    const char **keys = NULL;
    size_t count = 0;
    for (const cJSON *child = json->child; child; child = child->next) {
        const char *repeated = child->child ? repeated_key(child) : NULL;
        if (repeated)
            return repeated;
        if (child->string)
            *ARENA_PUSH(&scratch, keys, count) = child->string;
    }
    if (keys)
        qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 1; i < count; i++)
        if (strcmp(keys[i - 1], keys[i]) == 0)
            return keys[i];
    return NULL;
}

bool json_parse(Bytes text, cJSON **json, Error *error) {
    SCOPED_ARENA scratch = {0};
    *json = NULL;
    if (find_nul(text) < text.size)
        return fail_at(text, find_nul(text), "a NUL character is not allowed in this JSON", error);
    if (text_valid_prefix(text) < text.size)
        return fail_at(text, text_valid_prefix(text), "not valid UTF-8", error);
    /* cJSON can read one byte past the length that it is given. */
    text = bytes_copy(&scratch, text);
    const char *end = text.data;
    errno = 0;
    SCOPED_JSON parsed = cJSON_ParseWithLengthOpts(text.data, text.size + 1, &end, false);
    if (!parsed && errno == ENOMEM)
        memory_or_exit(NULL);
    size_t used = (size_t)(end - text.data);
    if (!parsed)
        return fail_at(text, used, "not valid JSON; look for a missing or spare comma, quote or bracket", error);
    Bytes rest = text_trim((Bytes){end, text.size - used});
    if (rest.size)
        return fail_at(text, (size_t)(rest.data - text.data), "text follows the end of the JSON", error);
    const char *repeated = repeated_key(parsed);
    if (repeated)
        return fail_input(error, "the key \"%.100s\" appears twice in one object", repeated);
    *json = parsed;
    parsed = NULL;
    return true;
}

void json_print(const cJSON *json, bool pretty, Buffer *out) {
    char *text = memory_or_exit(pretty ? cJSON_Print(json) : cJSON_PrintUnformatted(json));
    buffer_puts(out, text);
    cJSON_free(text);
}

const cJSON *json_get(const cJSON *object, const char *key) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

const char *json_text(const cJSON *object, const char *key) { return cJSON_GetStringValue(json_get(object, key)); }

double json_number(const cJSON *object, const char *key, double fallback) {
    const cJSON *item = json_get(object, key);
    return item && cJSON_IsNumber(item) ? item->valuedouble : fallback;
}

void json_add_text(cJSON *object, const char *key, const char *text) {
    if (!text)
        return;
    SCOPED_BUFFER valid = {0};
    text_append_valid(&valid, bytes_of(text));
    memory_or_exit(cJSON_AddStringToObject(object, key, buffer_view(&valid).data));
}

cJSON *json_push_object(cJSON *array) {
    cJSON *object = memory_or_exit(cJSON_CreateObject());
    cJSON_AddItemToArray(array, object);
    return object;
}
