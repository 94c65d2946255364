#include "mutation/answer_classes.h"

/* An answer is common if it is one in this many. */
enum { COMMON_SHARE = 8 };

size_t answer_class(const AnswerClasses *classes, Bytes answer) {
    size_t index = 0;
    while (index < classes->count && !(answer.data && bytes_equal(answer, classes->common[index])))
        index++;
    return index;
}

AnswerClasses answer_classes_of(const Bytes *answers, size_t count, Arena *arena) {
    AnswerClasses classes = {0};
    for (size_t i = 0; i < count && classes.count < COUNT_OF(classes.common); i++) {
        size_t repeats = 0;
        if (!answers[i].data || answer_class(&classes, answers[i]) < classes.count)
            continue;
        for (size_t later = i + 1; later < count; later++)
            repeats += answers[later].data && bytes_equal(answers[i], answers[later]);
        if (repeats > count / COMMON_SHARE)
            classes.common[classes.count++] = bytes_copy(arena, answers[i]);
    }
    return classes;
}
