/* Sorts answers into the few that are common, such as false, 0 and -1, and the rest. A search that keeps inputs of
 * each class does not lose the rare answer among the common one. */
#pragma once

#include "base/arena.h"

enum { ANSWER_CLASS_COUNT = 4 };

typedef struct {
    Bytes common[ANSWER_CLASS_COUNT - 1];
    size_t count;
} AnswerClasses;

/* Answers with no `data` are left out. */
AnswerClasses answer_classes_of(const Bytes *answers, size_t count, Arena *arena);
size_t answer_class(const AnswerClasses *classes, Bytes answer);
