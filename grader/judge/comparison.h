/* Two answers in the form that shows a person how they differ. */
#pragma once

#include "judge/report.h"

/* From wire bytes; NULL unless the answer is written in brackets. */
const char *answer_literal(const Problem *problem, Bytes answer, Arena *arena);
/* The first line of a stdin program's output that differs under `rules`, unless each is a single word. */
AnswerComparison compare_lines(const TokenRules *rules, Bytes expected, Bytes got, Arena *arena);
