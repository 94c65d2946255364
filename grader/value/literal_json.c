#include "value/literal.h"

#include "base/text.h"
#include "value/scalar.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* cJSON holds numbers as doubles and prints 15 digits. */
#define LARGEST_JSON_INTEGER 999999999999999LL

static bool fits_json_number(Scalar scalar, Value value) {
    if (scalar != SCALAR_DOUBLE)
        return value.integer >= -LARGEST_JSON_INTEGER && value.integer <= LARGEST_JSON_INTEGER;
    char text[32];
    snprintf(text, sizeof text, "%.15g", value.real);
    return strtod(text, NULL) == value.real;
}

static cJSON *value_to_json(Type type, Value value) {
    if (type_rank(type) > 0) {
        cJSON *array = memory_or_exit(cJSON_CreateArray());
        for (size_t i = 0; i < value.count; i++)
            cJSON_AddItemToArray(array, value_to_json(type_item(type), value.items[i]));
        return array;
    }
    if (type.scalar == SCALAR_BOOL)
        return memory_or_exit(cJSON_CreateBool(value.integer != 0));
    if (type.scalar != SCALAR_CHAR && fits_json_number(type.scalar, value))
        return memory_or_exit(cJSON_CreateNumber(type.scalar == SCALAR_DOUBLE ? value.real : (double)value.integer));
    SCOPED_BUFFER text = {0};
    for (size_t i = 0; i < value_size(type, value); i++)
        scalar_write(type.scalar, type.is_string ? value.items[i] : value, &text);
    return memory_or_exit(cJSON_CreateString(buffer_view(&text).data));
}

cJSON *arguments_to_json(const Signature *signature, const Value *arguments) {
    cJSON *object = memory_or_exit(cJSON_CreateObject());
    for (size_t i = 0; i < signature->parameter_count; i++)
        cJSON_AddItemToObject(object, signature->parameters[i].name,
                              value_to_json(signature->parameters[i].type, arguments[i]));
    return object;
}

static bool integer_from_json(Scalar scalar, double number, Value *value, Error *error) {
    if (number != floor(number))
        return fail_input(error, "%.15g is not an integer", number);
    if (scalar == SCALAR_INT && (number < INT32_MIN || number > INT32_MAX))
        return fail_input(error, "%.15g does not fit an int", number);
    if (fabs(number) >= 0x1p53)
        return fail_input(error, "%.15g is too large for a JSON number to hold exactly; write its digits in quotes",
                          number);
    value->integer = (int64_t)number;
    return true;
}

static bool leaf_from_json(Type type, const cJSON *json, Arena *arena, Value *value, Error *error) {
    if (cJSON_IsString(json) && type.is_string) {
        *value = value_of_text(bytes_of(json->valuestring), arena);
        return true;
    }
    if (cJSON_IsString(json))
        return scalar_read(type.scalar, bytes_of(json->valuestring), false, value, error);
    switch (type.scalar) {
    case SCALAR_CHAR: return fail_input(error, "expected text in quotes");
    case SCALAR_BOOL:
        value->integer = cJSON_IsTrue(json);
        return cJSON_IsBool(json) || fail_input(error, "expected true or false");
    case SCALAR_DOUBLE:
        value->real = json->valuedouble;
        return (cJSON_IsNumber(json) && isfinite(value->real)) || fail_input(error, "expected a number");
    default:
        return cJSON_IsNumber(json) ? integer_from_json(type.scalar, json->valuedouble, value, error)
                                    : fail_input(error, "expected an integer");
    }
}

bool value_from_json(Type type, const cJSON *json, Arena *arena, Value *value, Error *error) {
    *value = (Value){0};
    if (type_rank(type) == 0)
        return leaf_from_json(type, json, arena, value, error);
    if (!cJSON_IsArray(json))
        return fail_input(error, "expected a list in [brackets]");
    value->items = ARENA_NEW(arena, Value, (size_t)cJSON_GetArraySize(json));
    for (const cJSON *item = json->child; item; item = item->next)
        if (!value_from_json(type_item(type), item, arena, &value->items[value->count++], error))
            return fail_within(error, "item %zu", value->count);
    return true;
}

static bool has_parameter(const Signature *signature, const char *name) {
    for (size_t i = 0; i < signature->parameter_count; i++)
        if (strcmp(signature->parameters[i].name, name) == 0)
            return true;
    return false;
}

bool arguments_from_json(const Signature *signature, const cJSON *json, Arena *arena, Value **arguments, Error *error) {
    if (!cJSON_IsObject(json))
        return fail_input(error, "expected an object by parameter name, such as {\"%s\": ...}",
                          signature->parameters[0].name);
    *arguments = ARENA_NEW(arena, Value, signature->parameter_count);
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        const cJSON *argument = json_get(json, parameter->name);
        if (!argument)
            return fail_input(error, "\"%s\" is missing", parameter->name);
        if (!value_from_json(parameter->type, argument, arena, &(*arguments)[i], error))
            return fail_within(error, "%s", parameter->name);
    }
    for (const cJSON *member = json->child; member; member = member->next)
        if (!has_parameter(signature, member->string))
            return fail_input(error, "there is no parameter \"%s\"", text_printable_name(member->string, arena));
    return true;
}
