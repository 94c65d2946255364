#include "value/value.h"

#include "value/scalar.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool reals_close(double left, double right, double tolerance) {
    if (!isfinite(left) || !isfinite(right))
        return left == right;
    return fabs(left - right) <= tolerance * fmax(1, fmin(fabs(left), fabs(right)));
}

bool value_equal(Type type, Value left, Value right, double tolerance) {
    if (type.depth == 0)
        return type.scalar == SCALAR_DOUBLE ? reals_close(left.real, right.real, tolerance)
                                            : left.integer == right.integer;
    if (left.count != right.count)
        return false;
    Type item = type_item(type);
    for (size_t i = 0; i < left.count; i++)
        if (!value_equal(item, left.items[i], right.items[i], tolerance))
            return false;
    return true;
}

static int compare_values(const void *left_value, const void *right_value, void *their_type) {
    const Value *left = left_value, *right = right_value;
    Type type = *(const Type *)their_type;
    if (type.depth == 0 && type.scalar == SCALAR_DOUBLE)
        return isnan(left->real) || isnan(right->real) ? !isnan(right->real) - !isnan(left->real)
                                                       : (left->real > right->real) - (left->real < right->real);
    if (type.depth == 0)
        return (left->integer > right->integer) - (left->integer < right->integer);
    Type item = type_item(type);
    for (size_t i = 0; i < left->count && i < right->count; i++) {
        int order = compare_values(&left->items[i], &right->items[i], &item);
        if (order != 0)
            return order;
    }
    return (left->count > right->count) - (left->count < right->count);
}

static void sort_items(Type type, Value list) {
    Type item = type_item(type);
    if (list.count > 1)
        qsort_r(list.items, list.count, sizeof *list.items, compare_values, &item);
}

static void put_in_order(const Result *result, Value answer) {
    for (size_t i = 0; result->any_order_within_rows && i < answer.count; i++)
        sort_items(type_item(result->type), answer.items[i]);
    if (result->any_order)
        sort_items(result->type, answer);
}

bool answers_equal(const Result *result, Value left, Value right) {
    put_in_order(result, left);
    put_in_order(result, right);
    return value_equal(result->type, left, right, result->tolerance);
}

size_t value_size(Type type, Value value) {
    if (type.depth <= 1)
        return type.depth == 0 ? 1 : value.count;
    size_t size = 0;
    for (size_t i = 0; i < value.count; i++)
        size += value_size(type_item(type), value.items[i]);
    return size;
}

size_t arguments_size(const Signature *signature, const Value *arguments) {
    bool has_list = false;
    size_t longest = 0, largest = 0;
    for (size_t i = 0; i < signature->parameter_count; i++) {
        Type type = signature->parameters[i].type;
        if (type.depth > 0) {
            size_t size = value_size(type, arguments[i]);
            longest = size > longest ? size : longest;
            has_list = true;
        } else if (type.scalar == SCALAR_INT || type.scalar == SCALAR_LONG) {
            int64_t integer = arguments[i].integer;
            size_t size = integer < 0 ? 0 - (size_t)integer : (size_t)integer;
            largest = size > largest ? size : largest;
        }
    }
    return has_list ? longest : largest;
}

/* Where a check has got to: the parameter, and the index at each depth. */
typedef struct {
    const Parameter *parameter;
    size_t indices[TYPE_MAX_DEPTH];
    Error *error;
} Place;

/* Puts "grid[1][2] " before the error's message. */
static bool fail_at(const Place *place, int depth) {
    SCOPED_BUFFER text = {0};
    buffer_puts(&text, place->parameter->name);
    for (int i = 0; i < depth; i++)
        buffer_printf(&text, "[%zu]", place->indices[i]);
    buffer_printf(&text, " %s", place->error->message);
    return fail_input(place->error, "%s", text.data);
}

static bool check_scalar(const Parameter *parameter, Value value, Error *error) {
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
    Range bounds = parameter->values;
    return (value.integer >= bounds.min && value.integer <= bounds.max) ||
           fail_input(error, "is %" PRId64 ", but must be from %" PRId64 " to %" PRId64, value.integer, bounds.min,
                      bounds.max);
}

static bool check_length(const Parameter *parameter, int depth, size_t count, Error *error) {
    Range bounds = parameter->lengths[depth];
    if ((int64_t)count >= bounds.min && (int64_t)count <= bounds.max)
        return true;
    return fail_input(error, "has length %zu, but its length must be from %" PRId64 " to %" PRId64, count, bounds.min,
                      bounds.max);
}

static bool check_value(Place *place, int depth, Value value) {
    const Parameter *parameter = place->parameter;
    if (depth == parameter->type.depth)
        return check_scalar(parameter, value, place->error) || fail_at(place, depth);
    if (!check_length(parameter, depth, value.count, place->error))
        return fail_at(place, depth);
    bool is_rectangle = depth == 0 && type_rank(parameter->type) == 2 && !parameter->ragged;
    for (size_t i = 0; i < value.count; i++) {
        place->indices[depth] = i;
        if (is_rectangle && value.items[i].count != value.items[0].count) {
            error_set(place->error, ERROR_INPUT, "has length %zu, but every row must be as long as the first, %zu",
                      value.items[i].count, value.items[0].count);
            return fail_at(place, 1);
        }
        if (!check_value(place, depth + 1, value.items[i]))
            return false;
    }
    return true;
}

bool arguments_check(const Signature *signature, const Value *arguments, Error *error) {
    for (size_t i = 0; i < signature->parameter_count; i++) {
        Place place = {.parameter = &signature->parameters[i], .error = error};
        if (!check_value(&place, 0, arguments[i]))
            return false;
    }
    return true;
}
