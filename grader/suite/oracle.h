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

static inline void oracle_close_scoped(Oracle **oracle) { oracle_close(*oracle); }
#define SCOPED_ORACLE __attribute__((cleanup(oracle_close_scoped))) Oracle *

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

/* Builds the first reference now, so that this can overlap other work. */
bool oracle_prepare(Oracle *oracle, Error *error);
/* Builds any file of the problem's own; `signature` is NULL for a program with a main. The caller closes it. */
bool oracle_build(const Oracle *oracle, const Source *source, const Signature *signature, bool runs_briefly,
                  Program *program, Error *error);
/* Builds a reference for analysis; `program->fd` is -1 if it does not compile that way. The caller closes it. */
bool oracle_build_flavor(const Oracle *oracle, const Source *reference, Flavor flavor, Program *program, Error *error);
/* The limits of the problem's own programs: far looser than a submission's. */
Limits oracle_limits(const Oracle *oracle);
/* The input error for a run of `source` that did not end well. */
bool oracle_fail_run(const Oracle *oracle, const Source *source, const RunResult *run, Error *error);
