#include "problem/load/parameters.h"

#include "base/json_fields.h"
#include "problem/load/schema.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { MAX_NAME_BYTES = 63 };
#define LARGEST_REAL_BOUND 1e300

static const char RESERVED_WORDS[] =
    " asm auto bool break case char const continue default do double else enum extern false float for goto if inline"
    " int long main register restrict return short signed sizeof static struct switch true typedef typeof union"
    " unsigned void volatile while ";

bool c_name_from_json(const cJSON *json, Arena *arena, const char **name, Error *error) {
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

bool field_c_name(const cJSON *object, const char *key, Arena *arena, const char **name, Error *error) {
    const cJSON *json = field(object, key);
    return !json || c_name_from_json(json, arena, name, error) || fail_within(error, "\"%s\"", key);
}

bool field_type(const cJSON *object, const char *key, Arena *arena, Type *type, Error *error) {
    const char *name = "";
    return field_needed(object, key, "a type such as \"int\", \"string\" or \"long long[]\"", error) &&
           field_text(object, key, arena, &name, error) &&
           (type_parse(name, type, error) || fail_within(error, "\"%s\"", key));
}

/* The key that bounds each level of lists, outermost first. */
static const char *length_key(Type type, int depth) {
    if (depth > 0 && depth == type_rank(type))
        return type_holds_text(type) ? "string_length" : "nodes";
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
    return field_range(object, "values", scalar_range(scalar), &parameter->values, error);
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
    if (scalar_is_integer(type.scalar))
        buffer_puts(&fitting,
                    type_is_sequence(type) ? ", \"order\", \"distinct\", \"first\", \"index_of\"" : ", \"index_of\"");
    buffer_puts(&fitting, type.kind == TYPE_LIST ? ", \"cycle\"" : "");
    SCOPED_ARENA scratch = {0};
    for (const cJSON *member = object->child; member; member = member->next)
        if (!cJSON_IsNull(member) && !strstr(fitting.data, arena_printf(&scratch, "\"%s\"", member->string)))
            return fail_input(error, "\"%s\" does not apply to the type %s, which takes %s", member->string,
                              json_text(object, "type"), fitting.data);
    return true;
}

static bool read_constraints(const cJSON *object, Arena *arena, Parameter *parameter, Error *error) {
    static const char *const ORDERS[] = {"ascending", "increasing", "rotated", NULL};
    const char *order = NULL;
    if (!field_choice(object, "order", ORDERS, &order, error) ||
        !field_flag(object, "distinct", &parameter->distinct, error) ||
        !field_integer(object, "first", parameter->values, &parameter->first, error) ||
        !field_c_name(object, "index_of", arena, &parameter->index_of, error))
        return false;
    parameter->has_first = field(object, "first") != NULL;
    parameter->order = !order ? ORDER_ANY : strcmp(order, "rotated") == 0 ? ORDER_ROTATED : ORDER_ASCENDING;
    parameter->distinct |= order && strcmp(order, "increasing") == 0;
    if (parameter->has_first && order &&
        (parameter->order == ORDER_ROTATED || parameter->first != parameter->values.min))
        return fail_input(error, "with \"first\", an \"order\" must rise from the lowest of the \"values\"");
    if (!parameter->distinct)
        return true;
    int64_t longest = parameter->lengths[type_depth(parameter->type) - 1].max;
    return longest == 0 || (uint64_t)parameter->values.max - (uint64_t)parameter->values.min >= (uint64_t)longest - 1 ||
           fail_input(error, "\"values\" allows too few for %" PRId64 " items that all differ", longest);
}

static bool read_parameter(const cJSON *object, Arena *arena, Parameter *parameter, Error *error) {
    static const char *const KEYS[] = {"name",     "type",          "size",     "length",   "rows",  "columns",
                                       "ragged",   "string_length", "values",   "alphabet", "nodes", "order",
                                       "distinct", "first",         "index_of", "cycle",    NULL};
    if (!fields_only(object, KEYS, error) || !field_needed(object, "name", "the parameter's name in C", error) ||
        !field_c_name(object, "name", arena, &parameter->name, error) ||
        !field_type(object, "type", arena, &parameter->type, error) || !check_keys_fit(object, parameter->type, error))
        return false;
    if (type_rank(parameter->type) > 0)
        parameter->size_name = arena_printf(arena, "%sSize", parameter->name);
    return field_c_name(object, "size", arena, &parameter->size_name, error) &&
           field_flag(object, "ragged", &parameter->ragged, error) && read_lengths(object, parameter, error) &&
           read_values(object, arena, parameter, error) && read_constraints(object, arena, parameter, error);
}

bool parameters_check_names(const Signature *signature, Error *error) {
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

/* A list's "cycle" names a parameter that follows it, as on LeetCode. */
static bool read_cycle(const cJSON *object, Arena *arena, Parameter *list, Error *error) {
    list[1] = (Parameter){.values = {-1, list->lengths[0].max - 1}, .index_of = list->name, .is_cycle = true};
    return field_c_name(object, "cycle", arena, &list[1].name, error);
}

static bool check_indices(const Signature *signature, Error *error) {
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        size_t place = parameter->index_of ? signature_find(signature, parameter->index_of) : 0;
        if (parameter->index_of &&
            (place == signature->parameter_count || !type_is_sequence(signature->parameters[place].type)))
            return fail_input(error, "\"index_of\" of %s must name a parameter that has a length", parameter->name);
    }
    return true;
}

bool parameters_read(const cJSON *object, Arena *arena, Signature *signature, Error *error) {
    size_t count, index = 0;
    if (!field_list(object, "parameters", MAX_PARAMETERS, &count, error))
        return false;
    Parameter *parameters = ARENA_NEW(arena, Parameter, 2 * count + 1);
    signature->parameters = parameters;
    for (const cJSON *item = count > 0 ? field(object, "parameters")->child : NULL; item; item = item->next, index++) {
        Parameter *parameter = &parameters[signature->parameter_count++];
        if (!read_parameter(item, arena, parameter, error) ||
            (field(item, "cycle") && !read_cycle(item, arena, parameter, error)))
            return fail_within(error, "\"parameters\"[%zu]", index);
        signature->parameter_count += field(item, "cycle") != NULL;
    }
    if (signature->parameter_count > MAX_PARAMETERS)
        return fail_input(error, "\"parameters\" may hold at most %d items, and a \"cycle\" is one", MAX_PARAMETERS);
    return (parameters_check_names(signature, error) && check_indices(signature, error)) ||
           fail_within(error, "\"parameters\"");
}
