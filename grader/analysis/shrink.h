/* Makes a failing input as small as it can: large pieces go first, then values are lowered. Every input that
 * it tries obeys the bounds and the validator. The budget counts elements, not time, so that the same
 * failure always shrinks to the same input. */
#pragma once

#include "analysis/subject.h"
#include "suite/suite.h"

/* Replaces `failing` with a smaller input that the subject confirms, held in `arena`, if there is one. */
bool shrink(const Suite *suite, const Subject *subject, Arena *arena, TestData *failing, Error *error);
