#include "problem/load/schema.h"

#include "base/json_fields.h"
#include "base/text.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { MAX_ALIASES = 16, MAX_NAME_BYTES = 63, MAX_OUTPUT_LENGTH = 100000 };
#define DEFAULT_TOLERANCE 1e-6
#define LARGEST_REAL_BOUND 1e300

static const char RESERVED_WORDS[] =
    " asm auto bool break case char const continue default do double else enum extern false float for goto if inline"
    " int long main register restrict return short signed sizeof static struct switch true typedef typeof union"
    " unsigned void volatile while ";

static bool read_name(const cJSON *json, Arena *arena, const char **name, Error *error) {
    const char *text = cJSON_IsString(json) ? json->valuestring : "";
    size_t size = 0;
    while (isalnum((unsigned char)text[size]) || text[size] == '_')
        size++;
    if (size == 0 || size > MAX_NAME_BYTES || text[size] != '\0' || isdigit((unsigned char)text[0]))
        return fail_input(error, "must be a C name in quotes: up to %d letters, digits and underscores",
                          MAX_NAME_BYTES);
    *name = arena_strdup(arena, text);
    return !strstr(RESERVED_WORDS, arena_printf(arena, " %s ", text)) ||
           fail_input(error, "\"%s\" has a meaning of its own in C; choose another name", text);
}

static bool field_name(const cJSON *object, const char *key, Arena *arena, const char **name, Error *error) {
    const cJSON *json = field(object, key);
    return !json || read_name(json, arena, name, error) || fail_within(error, "\"%s\"", key);
}

static bool field_type(const cJSON *object, Arena *arena, Type *type, Error *error) {
    const char *name = "";
    return field_needed(object, "type", "a type such as \"int\", \"string\" or \"long long[]\"", error) &&
           field_text(object, "type", arena, &name, error) &&
           (type_parse(name, type, error) || fail_within(error, "\"type\""));
}

bool schema_read_function(const cJSON *root, Arena *arena, Signature *signature, Error *error) {
    return field_needed(root, "function", "the name of the function to write", error) &&
           field_name(root, "function", arena, &signature->function, error);
}

bool schema_read_aliases(const cJSON *root, Arena *arena, Signature *signature, Error *error) {
    size_t count;
    if (!field_list(root, "aliases", MAX_ALIASES, &count, error))
        return false;
    const cJSON *list = field(root, "aliases");
    for (const cJSON *alias = list ? list->child : NULL; alias; alias = alias->next)
        if (!read_name(alias, arena, ARENA_PUSH(arena, signature->aliases, signature->alias_count), error))
            return fail_within(error, "\"aliases\"");
    return true;
}

/* The key that bounds each level of lists, outermost first. */
static const char *length_key(Type type, int depth) {
    if (type_holds_text(type) && depth > 0 && depth == type_depth(type) - 1)
        return "string_length";
    if (type_rank(type) == 2)
        return depth == 0 ? "rows" : "columns";
    return "length";
}

static bool is_letter_range(const char *text) {
    if (text[1] != '-')
        return false;
    int first = (unsigned char)text[0], last = (unsigned char)text[2];
    return first < last && ((isdigit(first) && isdigit(last)) || (islower(first) && islower(last)) ||
                            (isupper(first) && isupper(last)));
}

static bool read_alphabet(const cJSON *object, Arena *arena, Parameter *parameter, Error *error) {
    const char *stated = "";
    if (!field_needed(object, "alphabet", "the characters that may occur, such as \"a-z\" or \"()\"", error) ||
        !field_text(object, "alphabet", arena, &stated, error))
        return false;
    char *letters = ARENA_NEW(arena, char, 128);
    size_t count = 0;
    for (const char *at = stated; *at; at++) {
        int first = (unsigned char)*at;
        at += is_letter_range(at) ? 2 : 0;
        if (first > '~' || first < ' ' || (first == ' ' && !type_holds_text(parameter->type)))
            return fail_input(error, "\"alphabet\" may hold only printable ASCII, and a space only for strings");
        for (int letter = first; letter <= *at; letter++)
            if (!strchr(letters, letter))
                letters[count++] = (char)letter;
    }
    parameter->alphabet = letters;
    return true;
}

static bool read_real_bounds(const cJSON *pair, Parameter *parameter, Error *error) {
    if (cJSON_IsArray(pair) && cJSON_GetArraySize(pair) == 2) {
        parameter->real_min = cJSON_GetNumberValue(pair->child);
        parameter->real_max = cJSON_GetNumberValue(pair->child->next);
        if (-LARGEST_REAL_BOUND <= parameter->real_min && parameter->real_min <= parameter->real_max &&
            parameter->real_max <= LARGEST_REAL_BOUND)
            return true;
    }
    return fail_input(error, "\"values\" must be [LOWEST, HIGHEST], two numbers within %g of zero", LARGEST_REAL_BOUND);
}

static bool read_values(const cJSON *object, Arena *arena, Parameter *parameter, Error *error) {
    Scalar scalar = parameter->type.scalar;
    if (scalar == SCALAR_CHAR)
        return read_alphabet(object, arena, parameter, error);
    if (scalar == SCALAR_BOOL) {
        parameter->values = (Range){0, 1};
        return true;
    }
    if (!field_needed(object, "values", "the bounds of the values, such as [0, 1000]", error))
        return false;
    if (scalar == SCALAR_DOUBLE)
        return read_real_bounds(field(object, "values"), parameter, error);
    Range allowed = scalar == SCALAR_INT ? (Range){INT32_MIN, INT32_MAX} : (Range){INT64_MIN, INT64_MAX};
    return field_range(object, "values", allowed, &parameter->values, error);
}

static bool read_lengths(const cJSON *object, Parameter *parameter, Error *error) {
    double scalars = 1;
    for (int depth = 0; depth < type_depth(parameter->type); depth++) {
        const char *key = length_key(parameter->type, depth);
        if (!field_needed(object, key, "a pair of bounds, such as [1, 1000]", error) ||
            !field_range(object, key, (Range){0, MAX_LIST_LENGTH}, &parameter->lengths[depth], error))
            return false;
        scalars *= fmax(1, (double)parameter->lengths[depth].min);
    }
    return scalars <= MAX_LIST_LENGTH ||
           fail_input(error, "even its smallest value holds more than %d items", MAX_LIST_LENGTH);
}

/* A key for another type, such as "alphabet" on an int, would otherwise be ignored in silence. */
static bool check_keys_fit(const cJSON *object, Type type, Error *error) {
    SCOPED_BUFFER fitting = {0};
    buffer_puts(&fitting, "\"name\", \"type\"");
    for (int depth = 0; depth < type_depth(type); depth++)
        buffer_printf(&fitting, ", \"%s\"", length_key(type, depth));
    if (type.scalar != SCALAR_BOOL)
        buffer_puts(&fitting, type.scalar == SCALAR_CHAR ? ", \"alphabet\"" : ", \"values\"");
    buffer_puts(&fitting, type_rank(type) > 0 ? ", \"size\"" : "");
    buffer_puts(&fitting, type_rank(type) > 1 ? ", \"ragged\"" : "");
    SCOPED_ARENA scratch = {0};
    for (const cJSON *member = object->child; member; member = member->next)
        if (!cJSON_IsNull(member) && !strstr(fitting.data, arena_printf(&scratch, "\"%s\"", member->string)))
            return fail_input(error, "\"%s\" does not apply to the type %s, which takes %s", member->string,
                              json_text(object, "type"), fitting.data);
    return true;
}

static bool read_parameter(const cJSON *object, Arena *arena, Parameter *parameter, Error *error) {
    static const char *const KEYS[] = {"name",   "type",          "size",   "length",   "rows", "columns",
                                       "ragged", "string_length", "values", "alphabet", NULL};
    if (!fields_only(object, KEYS, error) || !field_needed(object, "name", "the parameter's name in C", error) ||
        !field_name(object, "name", arena, &parameter->name, error) ||
        !field_type(object, arena, &parameter->type, error) || !check_keys_fit(object, parameter->type, error))
        return false;
    if (type_rank(parameter->type) > 0)
        parameter->size_name = arena_printf(arena, "%sSize", parameter->name);
    return field_name(object, "size", arena, &parameter->size_name, error) &&
           field_flag(object, "ragged", &parameter->ragged, error) && read_lengths(object, parameter, error) &&
           read_values(object, arena, parameter, error);
}

static bool check_names_differ(const Signature *signature, Error *error) {
    SCOPED_ARENA scratch = {0};
    const char *names[3 * MAX_PARAMETERS + 2];
    size_t count = 0;
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        names[count++] = parameter->name;
        if (type_rank(parameter->type) > 0)
            names[count++] = parameter->size_name;
        if (type_rank(parameter->type) > 1)
            names[count++] = arena_printf(&scratch, "%sColSize", parameter->name);
    }
    const Result *result = &signature->result;
    if (type_rank(result->type) > 0 && !result->in_place)
        names[count++] = result->output_name ? result->output_name : "returnSize";
    if (type_rank(result->type) > 1 && !result->in_place)
        names[count++] = "returnColumnSizes";
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            if (strcmp(names[i], names[j]) == 0)
                return fail_input(error, "two C parameters would be called \"%s\"; rename one", names[i]);
    return true;
}

bool schema_read_parameters(const cJSON *root, Arena *arena, Signature *signature, Error *error) {
    if (!field_list(root, "parameters", MAX_PARAMETERS, &signature->parameter_count, error))
        return false;
    if (signature->parameter_count == 0)
        return fail_input(error, "\"parameters\" must list at least one, such as "
                                 "{\"name\": \"n\", \"type\": \"int\", \"values\": [1, 100]}");
    Parameter *parameters = ARENA_NEW(arena, Parameter, signature->parameter_count);
    signature->parameters = parameters;
    size_t index = 0;
    for (const cJSON *item = field(root, "parameters")->child; item; item = item->next, index++)
        if (!read_parameter(item, arena, &parameters[index], error))
            return fail_within(error, "\"parameters\"[%zu]", index);
    return check_names_differ(signature, error) || fail_within(error, "\"parameters\"");
}

static bool read_output(const cJSON *object, Arena *arena, Result *result, Error *error) {
    int64_t length = 0;
    if (!field_name(object, "output", arena, &result->output_name, error) ||
        !field_integer(object, "length", (Range){1, MAX_OUTPUT_LENGTH}, &length, error))
        return false;
    result->output_length = (int)length;
    if ((result->output_name != NULL) != (length > 0))
        return fail_input(error, "\"output\" and \"length\" go together: the array to fill, and its fixed length");
    return !result->output_name || (type_depth(result->type) == 1 && !type_holds_text(result->type)) ||
           fail_input(error, "\"output\" needs an array of scalars as its \"type\", such as \"int[]\"");
}

static bool read_in_place(const cJSON *object, Arena *arena, Signature *signature, Error *error) {
    const char *name = "";
    if (!field_name(object, "in_place", arena, &name, error))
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
    return fail_input(error, "\"in_place\" must name a parameter that is an array, a matrix or a string");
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

static bool read_result(const cJSON *object, Arena *arena, Signature *signature, Error *error) {
    static const char *const KEYS[] = {
        "type", "output", "length", "tolerance", "exact_spaces", "in_place", "any_order", "any_order_within_rows",
        NULL};
    Result *result = &signature->result;
    if (!fields_only(object, KEYS, error) ||
        !(field(object, "in_place") ? read_in_place(object, arena, signature, error)
                                    : field_type(object, arena, &result->type, error)))
        return false;
    if (result->type.scalar == SCALAR_DOUBLE)
        result->tolerance = DEFAULT_TOLERANCE;
    else if (field(object, "tolerance"))
        return fail_input(error, "\"tolerance\" applies only to doubles");
    for (size_t i = 0; i < signature->parameter_count; i++)
        result->exact_spaces |= signature->parameters[i].alphabet && strchr(signature->parameters[i].alphabet, ' ');
    return field_real(object, "tolerance", 0, 1, &result->tolerance, error) &&
           field_flag(object, "exact_spaces", &result->exact_spaces, error) && read_order(object, result, error) &&
           read_output(object, arena, result, error) && check_names_differ(signature, error);
}

bool schema_read_result(const cJSON *root, Arena *arena, Signature *signature, Error *error) {
    return field_needed(root, "result", "the answer's type, such as {\"type\": \"int\"}", error) &&
           (read_result(field(root, "result"), arena, signature, error) || fail_within(error, "\"result\""));
}
