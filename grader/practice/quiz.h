/* The questions of a stage that is answered at the prompt, and the marking of what is typed. */
#pragma once

#include "interview/interview.h"
#include "judge/report.h"
#include "suite/oracle.h"

typedef enum { ANSWER_CELL, ANSWER_GROWTH, ANSWER_CHOICE } AnswerKind;

typedef struct {
    AnswerKind kind;
    const char *label;    /* for the prompt, such as "time" */
    const char *right;    /* NULL if it is not known */
    const char *evidence; /* what to say after a wrong answer, or NULL */
    int chances;
} Question;

typedef struct {
    const Stage *stage;
    const char *size_name;      /* the problem's own name for n, or NULL */
    const Signature *signature; /* for a growth class */
    const char *exhibit;        /* the table or the choices, ready for a terminal; or NULL */
    Question *questions;
    size_t question_count;
} Quiz;

/* Draws an input from `seed`, and blanks out cells of the table that the problem's explainer makes for it. */
bool quiz_of_table(const Stage *stage, const Problem *problem, Oracle *oracle, uint64_t seed, bool colour, Arena *arena,
                   Quiz *quiz, Error *error);
/* `measured` is of the candidate's own code, or NULL. */
Quiz quiz_of_complexity(const Stage *stage, const Problem *problem, const Growth *measured, Arena *arena);
Quiz quiz_of_choice(const Stage *stage, Arena *arena);

/* What was typed, spelt as `right` would be; NULL if it is no answer to such a question. */
const char *quiz_read_answer(const Quiz *quiz, const Question *question, const char *typed, Arena *arena);
/* A growth class that speaks of more than n, in terms of n; NULL for any other text. */
const char *quiz_restate(const Quiz *quiz, const char *typed, Arena *arena);
/* How to answer, as in "a whole number". */
const char *quiz_answer_form(const Question *question);
