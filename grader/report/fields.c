#include "report/fields.h"

#include "base/text.h"
#include "judge/report.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#define AT(type) (*(type *)((char *)part + field->offset))

static void write_field(const Field *field, const void *part, cJSON *object) {
    switch (field->kind) {
    case FIELD_TEXT:
    case FIELD_NAME: json_add_text(object, field->key, AT(const char *)); break;
    case FIELD_JSON:
        if (AT(const char *))
            cJSON_AddItemToObject(object, field->key, cJSON_Parse(AT(const char *)));
        break;
    case FIELD_INT: cJSON_AddNumberToObject(object, field->key, AT(int)); break;
    case FIELD_ORDINAL:
        if (AT(int) > 0)
            cJSON_AddNumberToObject(object, field->key, AT(int));
        break;
    case FIELD_INT64: cJSON_AddNumberToObject(object, field->key, (double)AT(int64_t)); break;
    case FIELD_MILLISECONDS: cJSON_AddNumberToObject(object, field->key, round(AT(double) * 100) / 100); break;
    case FIELD_BOOL: cJSON_AddBoolToObject(object, field->key, AT(bool)); break;
    case FIELD_FLAG:
        if (AT(bool))
            cJSON_AddTrueToObject(object, field->key);
        break;
    case FIELD_VERDICT: json_add_text(object, field->key, verdict_code(AT(Verdict))); break;
    case FIELD_STYLE: json_add_text(object, field->key, style_name(AT(Style))); break;
    }
}

void fields_write(const Field *fields, const void *part, cJSON *object) {
    for (const Field *field = fields; field->key; field++)
        write_field(field, part, object);
}

cJSON *fields_write_part(const Field *fields, const void *part, cJSON *parent, const char *key) {
    cJSON *object = part ? cJSON_AddObjectToObject(parent, key) : NULL;
    if (object)
        fields_write(fields, part, object);
    return object;
}

void fields_write_list(const Field *fields, const void *parts, size_t count, size_t size, cJSON *parent,
                       const char *key) {
    cJSON *list = count ? cJSON_AddArrayToObject(parent, key) : NULL;
    for (size_t i = 0; i < count; i++)
        fields_write(fields, (const char *)parts + i * size, json_push_object(list));
}

static bool read_field(const Field *field, const cJSON *item, Arena *arena, void *part) {
    SCOPED_BUFFER printed = {0};
    const char *text = cJSON_GetStringValue(item);
    double largest = field->kind == FIELD_INT || field->kind == FIELD_ORDINAL ? INT_MAX / 1024 : 1e18;
    bool is_number = cJSON_IsNumber(item) && item->valuedouble >= 0 && item->valuedouble <= largest;
    double number = is_number ? item->valuedouble : 0;
    switch (field->kind) {
    case FIELD_TEXT: AT(const char *) = text ? text_printable(bytes_of(text), SIZE_MAX, arena) : NULL; return text;
    case FIELD_NAME: AT(const char *) = arena_strdup(arena, text); return text;
    case FIELD_JSON:
        json_print(item, false, &printed);
        AT(const char *) = buffer_finish(&printed, arena).data;
        return cJSON_IsObject(item);
    case FIELD_ORDINAL:
    case FIELD_INT: AT(int) = (int)number; return is_number;
    case FIELD_INT64: AT(int64_t) = (int64_t)number; return is_number;
    case FIELD_MILLISECONDS: AT(double) = number; return is_number;
    case FIELD_FLAG:
    case FIELD_BOOL: AT(bool) = cJSON_IsTrue(item); return cJSON_IsBool(item);
    case FIELD_VERDICT: return verdict_from_code(text, &AT(Verdict));
    case FIELD_STYLE: return (AT(Style) = style_from_name(text)) != STYLE_DETECT;
    }
    return false;
}

bool fields_read(const Field *fields, const cJSON *object, Arena *arena, void *part, Error *error) {
    for (const Field *field = fields; field->key; field++) {
        const cJSON *item = json_get(object, field->key);
        if (item ? !read_field(field, item, arena, part) : field->is_required)
            return fail_input(error, "not a report: \"%s\" is %s", field->key, item ? "not valid" : "missing");
    }
    return true;
}

void *fields_read_part(const Field *fields, const cJSON *object, size_t size, Arena *arena, bool *valid, Error *error) {
    void *part = object ? arena_alloc(arena, 1, size) : NULL;
    *valid = *valid && (!part || fields_read(fields, object, arena, part, error));
    return part;
}

void *fields_read_list(const Field *fields, const cJSON *list, size_t size, Arena *arena, size_t *count, bool *valid,
                       Error *error) {
    *count = 0;
    if (!list || !list->child)
        return NULL;
    char *parts = arena_alloc(arena, (size_t)cJSON_GetArraySize(list), size);
    for (const cJSON *object = list->child; object && *valid; object = object->next)
        *valid = fields_read(fields, object, arena, parts + size * (*count)++, error);
    return parts;
}
