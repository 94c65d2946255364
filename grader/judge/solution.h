/* The source being judged, with its programs: each flavor is built once, by the first thread that needs it. */
#pragma once

#include "judge/judge.h"
#include "suite/oracle.h"

#include <pthread.h>

typedef struct {
    pthread_mutex_t lock;
    bool is_done;
    Arena arena;
    Build build;
} BuildSlot;

typedef struct {
    Toolchain *toolchain;
    const Problem *problem;
    Oracle *oracle;
    const Source *source;
    const JudgeOptions *options;
    Limits limits;
    BuildSlot slots[FLAVOR_COUNT];
} Solution;

void solution_open(Solution *solution, Toolchain *toolchain, const Problem *problem, Oracle *oracle,
                   const Source *source, const JudgeOptions *options, Limits limits);
/* Closes the programs, and moves the text of the builds into `arena`. */
void solution_close(Solution *solution, Arena *arena);

/* The program that is judged; see whether it compiled. */
bool solution_build(Solution *solution, const Build **build, Error *error);
/* A program for analysis; NULL if it cannot be built, which never changes a verdict. */
const Program *solution_variant(Solution *solution, Flavor flavor);
/* The rest is for after solution_build has compiled it. */
const Program *solution_program(const Solution *solution);
/* A test's input as the program reads it. */
Bytes solution_input(const Solution *solution, Bytes input, Arena *arena);
Bytes *solution_inputs(const Solution *solution, const Bytes *inputs, size_t count, Arena *arena);
