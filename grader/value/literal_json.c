#include "value/literal.h"

#include "base/text.h"
#include "value/kind.h"

cJSON *value_to_json(Type type, Value value) { return kind_of(type)->to_json(type, value); }

cJSON *arguments_to_json(const Signature *signature, const Value *arguments) {
    cJSON *object = memory_or_exit(cJSON_CreateObject());
    for (size_t i = 0; i < signature->parameter_count; i++)
        cJSON_AddItemToObject(object, signature->parameters[i].name,
                              value_to_json(signature->parameters[i].type, arguments[i]));
    return object;
}

bool value_from_json(Type type, const cJSON *json, Arena *arena, Value *value, Error *error) {
    *value = (Value){0};
    return kind_of(type)->from_json(type, json, arena, value, error);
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
        if (signature_find(signature, member->string) == signature->parameter_count)
            return fail_input(error, "there is no parameter \"%s\"", text_printable_name(member->string, arena));
    return true;
}
