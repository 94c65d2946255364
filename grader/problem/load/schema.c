#include "problem/load/schema.h"

#include "base/json_fields.h"
#include "problem/load/parameters.h"
#include "runtime/protocol.h"

#include <ctype.h>
#include <string.h>

enum { MAX_ALIASES = 16, MAX_OUTPUT_LENGTH = 100000, MAX_CHOICES = 32 };
#define DEFAULT_TOLERANCE 1e-6

/* As on LeetCode: the class URLStore and the method get make uRLStoreGet. */
static const char *member_function(const char *class_name, const char *member, Arena *arena) {
    return arena_printf(arena, "%c%s%c%s", tolower((unsigned char)class_name[0]), class_name + 1,
                        toupper((unsigned char)member[0]), member + 1);
}

static bool read_class(const cJSON *root, Arena *arena, Signature *signature, Error *error) {
    const char *name = "";
    if (field(root, "function") || field(root, "result") || field(root, "aliases"))
        return fail_input(error, "a \"class\" has \"methods\", so leave out \"function\", \"aliases\" and \"result\"");
    if (!field_c_name(root, "class", arena, &name, error))
        return false;
    signature->function = member_function(name, "create", arena);
    return true;
}

bool schema_read_function(const cJSON *root, Arena *arena, Signature *signature, Error *error) {
    if (field(root, "class"))
        return read_class(root, arena, signature, error);
    return field_needed(root, "function", "the name of the function to write", error) &&
           field_c_name(root, "function", arena, &signature->function, error);
}

bool schema_read_aliases(const cJSON *root, Arena *arena, Signature *signature, Error *error) {
    size_t count;
    if (!field_list(root, "aliases", MAX_ALIASES, &count, error))
        return false;
    const cJSON *list = field(root, "aliases");
    for (const cJSON *alias = list ? list->child : NULL; alias; alias = alias->next)
        if (!c_name_from_json(alias, arena, ARENA_PUSH(arena, signature->aliases, signature->alias_count), error))
            return fail_within(error, "\"aliases\"");
    return true;
}

bool schema_read_parameters(const cJSON *root, Arena *arena, Signature *signature, Error *error) {
    return parameters_read(root, arena, signature, error) &&
           (signature->parameter_count > 0 || field(root, "class") ||
            fail_input(error, "\"parameters\" must list at least one, such as "
                              "{\"name\": \"n\", \"type\": \"int\", \"values\": [1, 100]}"));
}

/* In the stdin format, each argument of a call is one word. */
static bool check_method_parameter(const Parameter *parameter, Error *error) {
    Type type = parameter->type;
    bool is_word = type_is_text(type) ? parameter->lengths[0].min > 0 && !strchr(parameter->alphabet, ' ')
                                      : type.kind == TYPE_SCALAR && type.scalar != SCALAR_DOUBLE;
    if (!is_word || parameter->index_of)
        return fail_input(error,
                          "%s must be an integer, a bool, a char, or a string that is never empty and has no space",
                          parameter->name);
    return strcmp(parameter->name, "obj") != 0 || fail_input(error, "\"obj\" is the object; choose another name");
}

static bool read_method(const cJSON *object, const char *class_name, Arena *arena, Method *method, Error *error) {
    static const char *const KEYS[] = {"name", "parameters", "result", "needs", "adds", NULL};
    Signature signature = {0};
    Type result = {0};
    method->returns = field(object, "result") != NULL;
    if (!fields_only(object, KEYS, error) || !field_needed(object, "name", "a name such as \"push\"", error) ||
        !field_c_name(object, "name", arena, &method->name, error) ||
        !parameters_read(object, arena, &signature, error) ||
        (method->returns && !field_type(object, "result", arena, &result, error)) ||
        !field_integer(object, "needs", (Range){0, MAX_LIST_LENGTH}, &method->needs, error) ||
        !field_integer(object, "adds", (Range){-MAX_LIST_LENGTH, MAX_LIST_LENGTH}, &method->adds, error))
        return false;
    if (result.kind != TYPE_SCALAR || result.scalar == SCALAR_CHAR)
        return fail_input(error, "\"result\" must be a number's type or bool; leave it out for void");
    method->function = member_function(class_name, method->name, arena);
    method->result = result.scalar;
    method->parameters = signature.parameters;
    method->parameter_count = signature.parameter_count;
    for (size_t i = 0; i < method->parameter_count; i++)
        if (!check_method_parameter(&method->parameters[i], error))
            return false;
    return true;
}

static bool read_design(const cJSON *root, const char *constructor, Arena *arena, Design *design, Error *error) {
    size_t count;
    if (!field_c_name(root, "class", arena, &design->name, error) ||
        !field_list(root, "methods", MOST_METHODS, &count, error))
        return false;
    Method *methods = ARENA_NEW(arena, Method, count);
    design->methods = methods;
    design->destructor = member_function(design->name, "free", arena);
    bool can_start = false, returns = false;
    for (const cJSON *item = count > 0 ? field(root, "methods")->child : NULL; item; item = item->next) {
        Method *method = &methods[design->method_count++];
        if (!read_method(item, design->name, arena, method, error))
            return fail_within(error, "\"methods\"[%zu]", design->method_count - 1);
        bool is_taken = strcmp(method->function, constructor) == 0 || strcmp(method->function, design->destructor) == 0;
        for (const Method *earlier = methods; earlier < method; earlier++)
            is_taken |= strcmp(earlier->function, method->function) == 0;
        if (is_taken)
            return fail_input(error, "\"methods\": two functions would be called %s; rename one", method->function);
        can_start |= method->needs == 0;
        returns |= method->returns;
    }
    return (can_start && returns) ||
           fail_input(error, "\"methods\" must list one with a \"result\", and one that \"needs\" nothing");
}

bool schema_read_methods(const cJSON *root, Arena *arena, Signature *signature, Error *error) {
    if (!field(root, "class"))
        return (!field(root, "methods") && !field(root, "calls")) ||
               fail_input(error, "\"methods\" and \"calls\" need a \"class\", such as \"Counter\"");
    if (signature->parameter_count == MAX_PARAMETERS)
        return fail_input(error, "a constructor may have at most %d parameters", MAX_PARAMETERS - 1);
    Design *design = ARENA_NEW(arena, Design, 1);
    Parameter *calls = (Parameter *)&signature->parameters[signature->parameter_count++];
    *calls = (Parameter){.name = "calls", .type = {.kind = TYPE_CALLS, .design = design}};
    signature->result = (Result){.type = {.kind = TYPE_REPLIES, .design = design}};
    if (!read_design(root, signature->function, arena, design, error) ||
        !field_needed(root, "calls", "the bounds on their number, such as [1, 1000]", error) ||
        !field_range(root, "calls", (Range){0, MAX_LIST_LENGTH}, &calls->lengths[0], error))
        return false;
    for (size_t i = 0; i < design->method_count; i++)
        if (design->methods[i].result == SCALAR_DOUBLE)
            signature->result =
                (Result){{TYPE_REPLIES, SCALAR_DOUBLE, {.design = design}}, .tolerance = DEFAULT_TOLERANCE};
    return parameters_check_names(signature, error) || fail_within(error, "\"parameters\"");
}

static bool read_output(const cJSON *object, Arena *arena, Result *result, Error *error) {
    int64_t length = 0;
    if (!field_c_name(object, "output", arena, &result->output_name, error) ||
        !field_integer(object, "length", (Range){1, MAX_OUTPUT_LENGTH}, &length, error))
        return false;
    result->output_length = (int)length;
    if ((result->output_name != NULL) != (length > 0))
        return fail_input(error, "\"output\" and \"length\" go together: the array to fill, and its fixed length");
    return !result->output_name || (type_rank(result->type) == 1 && type_depth(result->type) == 1) ||
           fail_input(error, "\"output\" needs an array of scalars as its \"type\", such as \"int[]\"");
}

static bool read_in_place(const cJSON *object, Arena *arena, Signature *signature, Error *error) {
    const char *name = "";
    if (!field_c_name(object, "in_place", arena, &name, error))
        return false;
    if (field(object, "type") || field(object, "output"))
        return fail_input(error, "\"in_place\" takes its parameter's type, so leave out \"type\" and \"output\"");
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        if (type_depth(parameter->type) > 0 && strcmp(parameter->name, name) == 0) {
            signature->result = (Result){.type = parameter->type, .in_place = parameter};
            return true;
        }
    }
    return fail_input(error,
                      "\"in_place\" must name a parameter that is an array, a matrix, a string, a list or a tree");
}

static bool read_order(const cJSON *object, Result *result, Error *error) {
    if (!field_flag(object, "any_order", &result->any_order, error) ||
        !field_flag(object, "any_order_within_rows", &result->any_order_within_rows, error))
        return false;
    if (result->any_order && type_rank(result->type) == 0)
        return fail_input(error, "\"any_order\" applies only to an array or a matrix");
    return !result->any_order_within_rows || type_rank(result->type) == 2 ||
           fail_input(error, "\"any_order_within_rows\" applies only to a matrix");
}

static bool read_returned_length(const cJSON *object, Result *result, Error *error) {
    return field_flag(object, "returns_length", &result->returns_length, error) &&
           (!result->returns_length || (result->in_place && type_rank(result->type) > 0) ||
            fail_input(error, "\"returns_length\" applies only to an array that is \"in_place\""));
}

static bool read_choices(const cJSON *object, Arena *arena, Result *result, Error *error) {
    Texts choices = {0};
    if (!field_texts(object, "one_of", arena, &choices, error))
        return false;
    result->choices = choices.items;
    result->choice_count = choices.count;
    for (size_t i = 0; i < choices.count; i++) {
        for (const char *at = choices.items[i]; *at; at++)
            if (*at < ' ' || *at > '~')
                return fail_input(error, "\"one_of\" may hold only printable ASCII");
        for (size_t j = 0; j < i && choices.count <= MAX_CHOICES; j++)
            if (strcasecmp(choices.items[i], choices.items[j]) == 0)
                return fail_input(error, "\"one_of\" has \"%s\" twice; the case of letters does not count",
                                  choices.items[i]);
    }
    return choices.count == 0 || (type_is_text(result->type) && !result->in_place && choices.count <= MAX_CHOICES) ||
           fail_input(error, "\"one_of\" lists up to %d choices for a returned string", MAX_CHOICES);
}

static bool read_result(const cJSON *object, Arena *arena, Signature *signature, Error *error) {
    static const char *const KEYS[] = {"type",           "output",   "length",    "tolerance",
                                       "exact_spaces",   "in_place", "any_order", "any_order_within_rows",
                                       "returns_length", "one_of",   NULL};
    Result *result = &signature->result;
    if (!fields_only(object, KEYS, error) ||
        !(field(object, "in_place") ? read_in_place(object, arena, signature, error)
                                    : field_type(object, "type", arena, &result->type, error)))
        return false;
    if (result->type.scalar == SCALAR_DOUBLE)
        result->tolerance = DEFAULT_TOLERANCE;
    else if (field(object, "tolerance"))
        return fail_input(error, "\"tolerance\" applies only to doubles");
    for (size_t i = 0; i < signature->parameter_count; i++)
        result->exact_spaces |= signature->parameters[i].alphabet && strchr(signature->parameters[i].alphabet, ' ');
    return field_real(object, "tolerance", 0, 1, &result->tolerance, error) &&
           field_flag(object, "exact_spaces", &result->exact_spaces, error) && read_order(object, result, error) &&
           read_output(object, arena, result, error) && read_returned_length(object, result, error) &&
           read_choices(object, arena, result, error) && parameters_check_names(signature, error);
}

bool schema_read_result(const cJSON *root, Arena *arena, Signature *signature, Error *error) {
    if (signature_design(signature))
        return true;
    return field_needed(root, "result", "the answer's type, such as {\"type\": \"int\"}", error) &&
           (read_result(field(root, "result"), arena, signature, error) || fail_within(error, "\"result\""));
}
