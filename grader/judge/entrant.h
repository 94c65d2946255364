/* The source being judged, with its programs: each flavor is built once, by the first thread that needs it. */
#pragma once

#include "judge/judge.h"
#include "problem/oracle.h"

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
} Entrant;

void entrant_open(Entrant *entrant, Toolchain *toolchain, const Problem *problem, Oracle *oracle, const Source *source,
                  const JudgeOptions *options, Limits limits);
/* Closes the programs, and moves the text of the builds into `arena`. */
void entrant_close(Entrant *entrant, Arena *arena);

/* The program that is judged; see whether it compiled. */
bool entrant_build(Entrant *entrant, const Build **build, Error *error);
/* A program for analysis; NULL if it cannot be built, which never changes a verdict. */
const Program *entrant_variant(Entrant *entrant, Flavor flavor);
/* The rest is for after entrant_build has compiled it. */
const Program *entrant_program(const Entrant *entrant);
/* A test's input as the program reads it. */
Bytes entrant_input(const Entrant *entrant, Bytes input, Arena *arena);
Bytes *entrant_inputs(const Entrant *entrant, const Bytes *inputs, size_t count, Arena *arena);
