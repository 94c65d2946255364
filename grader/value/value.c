#include "value/value.h"

#include "value/kind.h"

#include <stdlib.h>

bool value_equal(Type type, Value left, Value right, double tolerance) {
    return kind_of(type)->compare(type, left, right, tolerance) == 0;
}

static int compare_values(const void *left, const void *right, void *their_type) {
    Type type = *(const Type *)their_type;
    return kind_of(type)->compare(type, *(const Value *)left, *(const Value *)right, 0);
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

bool answers_equal(const Result *result, Value got, Value expected) {
    put_in_order(result, got);
    put_in_order(result, expected);
    return value_equal(result->type, got, expected, result->tolerance);
}

size_t value_size(Type type, Value value) {
    if (type_depth(type) <= 1)
        return type_is_sequence(type) ? value.count : 1;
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
        if (type_is_sequence(type)) {
            size_t size = value_size(type, arguments[i]);
            longest = size > longest ? size : longest;
            has_list = true;
        } else if (scalar_is_integer(type.scalar)) {
            int64_t integer = arguments[i].integer;
            size_t size = integer < 0 ? 0 - (size_t)integer : (size_t)integer;
            largest = size > largest ? size : largest;
        }
    }
    return has_list ? longest : largest;
}
