/* What most commands need before they can start, from the options that they share. */
#pragma once

#include "base/buffer.h"
#include "judge/judge.h"
#include "programs/options/invocation.h"

#include <pthread.h>

typedef struct {
    Catalog catalog;
    SandboxOptions sandbox;
    uint64_t seed;
    JudgeOptions judge; /* its `catalog` points into this Setup; `jobs` is 0 unless given */
    int min_score;      /* -1 unless given */
    Toolchain *toolchain;
    Suite *suite;
    Buffer warnings; /* the catalog's that were printed */
    pthread_mutex_t warnings_lock;
} Setup;

/* `SCOPED_SETUP setup = {0};` closes its suite and toolchain at the end of its scope. */
#define SCOPED_SETUP __attribute__((cleanup(setup_close))) Setup

/* Reads the options; opens nothing. */
bool setup_read(const Invocation *invocation, Setup *setup, Error *error);
/* The same, then finds the problem that the first operand names. */
bool setup_read_problem(const Invocation *invocation, Setup *setup, const Problem **problem, Error *error);
bool setup_open_toolchain(Setup *setup, Error *error);
/* Opens the toolchain if need be, and replaces setup->suite. */
bool setup_open_suite(Setup *setup, const Problem *problem, Error *error);
void setup_close(Setup *setup);

/* The text of --input, with @FILE read. */
bool setup_input_text(const Invocation *invocation, Bytes *text, Error *error);
/* Whether what goes to write_output may have colour. */
bool output_has_colour(const Invocation *invocation);
/* To the file named by --output, replaced whole, or else to standard output. */
bool write_output(const Invocation *invocation, Bytes bytes, Error *error);
bool write_json_output(const Invocation *invocation, const cJSON *json, Error *error);
/* The exit status that one report earns under --min-score. */
ExitStatus report_status(const Report *report, int min_score);
