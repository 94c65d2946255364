/* A typed problem's own programs (reference, validator, checker, explainer), each built on first use and run
 * in the sandbox. Inputs and answers are wire bytes, and results are arrays of `count`.
 * Safe from any thread. A program that fails is an input error that names its file. */
#pragma once

#include "base/json.h"
#include "problem/problem.h"
#include "toolchain/call.h"

typedef struct Oracle Oracle;

Oracle *oracle_open(Toolchain *toolchain, const Problem *problem);
/* NULL is fine. */
void oracle_close(Oracle *oracle);

/* The answers of problem->references[reference]. */
bool oracle_solve(Oracle *oracle, size_t reference, const Bytes *inputs, size_t count, Arena *arena, Bytes **answers,
                  Error *error);
/* For each input NULL, or the rule that it breaks. The bounds are not checked here. */
bool oracle_validate(Oracle *oracle, const Bytes *inputs, size_t count, Arena *arena, const char ***faults,
                     Error *error);
/* For each answer NULL if it is right; else "" or, from a checker, what is wrong with it. */
bool oracle_check(Oracle *oracle, const Bytes *inputs, const Bytes *got, const Bytes *expected, size_t count,
                  Arena *arena, const char ***faults, Error *error);
/* An object with "answer", "input" and what the explainer adds (see runtime/explainer.h), if the problem
 * has one. The caller deletes it. */
bool oracle_explain(Oracle *oracle, Bytes input, cJSON **explanation, Error *error);
/* Reads what a user typed for --input (but not @FILE), and checks the bounds and the validator. */
bool oracle_read_input(Oracle *oracle, Bytes text, Arena *arena, Bytes *input, Error *error);
