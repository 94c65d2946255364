/* Running a source on one input of the user's own. */
#pragma once

#include "judge/judge.h"
#include "suite/oracle.h"

/* Text is printable, and NULL where it does not apply. */
typedef struct {
    const char *problem;
    const char *submission;
    Style style;
    Verdict verdict;
    const char *input_text;
    const char *expected; /* left out under FEEDBACK_VERDICT, where AC only means that it ran */
    const char *got;
    AnswerComparison comparison;
    const char *message;
    const char *output;
    const char *compiler_output;
    const CompilerMessage *compiler_messages;
    size_t compiler_message_count;
    Diagnosis *diagnosis;
    double cpu_ms;
    int64_t memory_kib;
} CustomRun;

/* `input_text` is what --input takes; one that is malformed or out of bounds is an input error. */
bool judge_custom_run(const Suite *suite, const Source *source, Bytes input_text, const JudgeOptions *options,
                      Arena *arena, CustomRun *custom, Error *error);
/* The same without a suite, whose tests it does not need. */
bool judge_custom_run_with(Toolchain *toolchain, const Problem *problem, Oracle *oracle, const Source *source,
                           Bytes input_text, const JudgeOptions *options, Arena *arena, CustomRun *custom,
                           Error *error);
