/* The source being judged, with its programs: each flavor is built once, by the first thread that needs it. */
#pragma once

#include "analysis/unset_sites.h"
#include "judge/judge.h"
#include "suite/oracle.h"

#include <pthread.h>

typedef struct {
    pthread_mutex_t lock;
    bool is_done;
    Arena arena;
    Build build;
    TimeBudget budget;      /* of this program's runs, once budget_analysis has set it */
    atomic_bool was_missed; /* a check needed this build, and it could not be made */
} BuildSlot;

typedef struct {
    Toolchain *toolchain;
    const Problem *problem;
    Oracle *oracle;
    const Source *source;
    const JudgeOptions *options;
    Limits limits;
    BuildSlot slots[FLAVOR_COUNT];
    MarkedSource marked;    /* for FLAVOR_RECORDED, under the lock of its slot */
    TimeBudget *confirming; /* of run_test, or NULL */
} Solution;

void solution_open(Solution *solution, Toolchain *toolchain, const Problem *problem, Oracle *oracle,
                   const Source *source, const JudgeOptions *options, Limits limits);
/* Closes the programs, and moves the text of the builds into `arena`. */
void solution_close(Solution *solution, Arena *arena);

/* The program that is judged; see whether it compiled. */
bool solution_build(Solution *solution, const Build **build, Error *error);
/* A program for analysis; NULL if it cannot be built, which makes the report partial. */
const Program *solution_variant(Solution *solution, Flavor flavor);
/* Builds one ahead of time, in case it is needed. */
void solution_prepare(Solution *solution, Flavor flavor);
/* What solution_build gave. */
const Build *solution_plain_build(const Solution *solution);
/* The rest is for after solution_build has compiled it. */
const Program *solution_program(const Solution *solution);
/* A test's input as the program reads it. */
Bytes solution_input(const Solution *solution, Bytes input, Arena *arena);
Bytes *solution_inputs(const Solution *solution, const Bytes *inputs, size_t count, Arena *arena);
