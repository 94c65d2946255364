/* The half of value.h that checks bounds and constraints. */
#include "value/calls.h"
#include "value/kind.h"
#include "value/mutate.h"
#include "value/scalar.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Where a check has got to: the parameter, and the index at each depth. */
typedef struct {
    const Parameter *parameter;
    Range values; /* the parameter's, narrowed by any length that they index */
    size_t indices[TYPE_MAX_DEPTH];
    Error *error;
} Place;

/* Puts "grid[1][2] " before the error's message. */
static bool fail_at(const Place *place, int depth) {
    SCOPED_BUFFER text = {0};
    buffer_puts(&text, place->parameter->name);
    /* A node's place from the left is not where it was typed. */
    bool is_node = type_base(place->parameter->type).kind == TYPE_TREE && depth == type_depth(place->parameter->type);
    for (int i = 0; i < depth - is_node; i++)
        buffer_printf(&text, "[%zu]", place->indices[i]);
    buffer_puts(&text, is_node ? " has a node that" : "");
    buffer_printf(&text, " %s", place->error->message);
    return fail_input(place->error, "%s", text.data);
}

static bool check_scalar(const Place *place, Value value) {
    const Parameter *parameter = place->parameter;
    Error *error = place->error;
    if (parameter->type.scalar == SCALAR_DOUBLE)
        return (value.real >= parameter->real_min && value.real <= parameter->real_max) ||
               fail_input(error, "is %.15g, but must be from %.15g to %.15g", value.real, parameter->real_min,
                          parameter->real_max);
    if (parameter->type.scalar == SCALAR_CHAR) {
        char letter = (char)value.integer;
        if (letter != '\0' && strchr(parameter->alphabet, letter))
            return true;
        SCOPED_ARENA scratch = {0};
        return fail_input(error, "is '%s', but must be one of \"%s\"", word_shown((Bytes){&letter, 1}, &scratch),
                          parameter->alphabet);
    }
    Range bounds = place->values;
    if (value.integer >= bounds.min && value.integer <= bounds.max)
        return true;
    SCOPED_BUFFER shown = {0};
    scalar_write(parameter->type.scalar, value, &shown);
    if (value.integer > bounds.max && bounds.max < parameter->values.max)
        return fail_input(error, "is %s, but must be below %" PRId64 ", the length of %s", shown.data, bounds.max + 1,
                          parameter->index_of);
    return fail_input(error, "is %s, but must be from %" PRId64 " to %" PRId64, shown.data, bounds.min, bounds.max);
}

static bool check_length(const Parameter *parameter, int depth, size_t count, Error *error) {
    Range bounds = parameter->lengths[depth];
    if ((int64_t)count >= bounds.min && (int64_t)count <= bounds.max)
        return true;
    return fail_input(error, "has length %zu, but its length must be from %" PRId64 " to %" PRId64, count, bounds.min,
                      bounds.max);
}

static int compare_integers(const void *left, const void *right) {
    int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static bool check_distinct(Value row, bool is_sorted, Error *error) {
    SCOPED_ARENA scratch = {0};
    int64_t *sorted = ARENA_NEW(&scratch, int64_t, row.count);
    for (size_t i = 0; i < row.count; i++)
        sorted[i] = row.items[i].integer;
    if (!is_sorted)
        qsort(sorted, row.count, sizeof *sorted, compare_integers);
    for (size_t i = 1; i < row.count; i++)
        if (sorted[i] == sorted[i - 1])
            return fail_input(error, "holds %" PRId64 " twice, but its values must all differ", sorted[i]);
    return true;
}

static bool check_order(const Parameter *parameter, Value row, Error *error) {
    /* Read as a circle, a rotated sequence falls once. */
    bool may_fall = parameter->order == ORDER_ROTATED && row.items[row.count - 1].integer <= row.items[0].integer;
    for (size_t i = 1; i < row.count; i++) {
        int64_t before = row.items[i - 1].integer, after = row.items[i].integer;
        if (before > after && !may_fall)
            return fail_input(error, "has %" PRId64 " %s %" PRId64 ", but must be %s", before,
                              type_base(parameter->type).kind == TYPE_TREE ? "to the left of" : "before", after,
                              type_base(parameter->type).kind == TYPE_TREE ? "a search tree"
                              : parameter->order == ORDER_ROTATED          ? "a rotation of an ascending sequence"
                                                                           : "in ascending order");
        may_fall &= before <= after;
    }
    return true;
}

bool row_check_constraints(const Parameter *parameter, Value row, Error *error) {
    if (row.count == 0)
        return true;
    if (parameter->has_first && row.items[0].integer != parameter->first)
        return fail_input(error, "starts with %" PRId64 ", but must start with %" PRId64, row.items[0].integer,
                          parameter->first);
    return (parameter->order == ORDER_ANY || check_order(parameter, row, error)) &&
           (!parameter->distinct || check_distinct(row, parameter->order == ORDER_ASCENDING, error));
}

static bool check_calls(const Design *design, Value calls, Error *error) {
    int64_t held = 0;
    for (size_t i = 0; i < calls.count; i++) {
        const Method *method = call_method(design, calls.items[i]);
        Signature signature = method_signature(method);
        if (!arguments_check(&signature, calls.items[i].items + 1, error))
            return fail_within(error, "call %zu, %s", i + 1, method->name);
        if (held < method->needs)
            return fail_input(error, "call %zu, %s, comes when the %s holds %" PRId64 " items, but it needs %" PRId64,
                              i + 1, method->name, design->name, held, method->needs);
        held += method->adds;
    }
    return true;
}

static bool check_sequence(Place *place, Type type, int depth, Value value) {
    const Parameter *parameter = place->parameter;
    if (!check_length(parameter, depth, value.count, place->error))
        return fail_at(place, depth);
    if (type.kind == TYPE_CALLS)
        return check_calls(type.design, value, place->error);
    Type item = type_item(type);
    bool is_row = !type_is_sequence(item), is_rectangle = type_rank(type) == 2 && !parameter->ragged;
    for (size_t i = 0; i < value.count; i++) {
        place->indices[depth] = i;
        if (is_rectangle && value.items[i].count != value.items[0].count) {
            error_set(place->error, ERROR_INPUT, "has length %zu, but every row must be as long as the first, %zu",
                      value.items[i].count, value.items[0].count);
            return fail_at(place, 1);
        }
        if (is_row && !check_scalar(place, value.items[i]))
            return fail_at(place, depth + 1);
        if (!is_row && !check_sequence(place, item, depth + 1, value.items[i]))
            return false;
    }
    return !is_row || row_check_constraints(parameter, value, place->error) || fail_at(place, depth);
}

bool arguments_check(const Signature *signature, const Value *arguments, Error *error) {
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        Place place = {.parameter = parameter, .values = argument_bounds(signature, arguments, i), .error = error};
        if (type_is_sequence(parameter->type) ? !check_sequence(&place, parameter->type, 0, arguments[i])
                                              : !check_scalar(&place, arguments[i]) && !fail_at(&place, 0))
            return false;
    }
    return true;
}
