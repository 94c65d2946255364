/* Running a compiled entrant on inputs, and checking its answers. */
#pragma once

#include "analysis/subject.h"
#include "judge/entrant.h"

/* Its text is printable and cut to length. */
typedef struct {
    Verdict verdict;
    double cpu_ms;
    double wall_ms;
    int64_t memory_kib;
    const char *got;     /* NULL if it gave no answer */
    const char *message; /* NULL for AC */
    const char *output;  /* its prints, or NULL */
} Trial;

/* One input in a fresh process. `rules` are for a plain problem; `cancel` may be NULL. */
bool trial_run(const Entrant *entrant, TestData data, const TokenRules *rules, const atomic_bool *cancel, Arena *arena,
               Trial *trial, Error *error);

/* Checks what a program gave, as oracle_check does. For a plain problem, it finds no fault. */
bool trial_check(const Entrant *entrant, const Bytes *inputs, const Bytes *given, const Bytes *expected, size_t count,
                 Arena *arena, const char ***faults, Error *error);

/* A test's input in the stdin format, and an answer as the stdin style prints it: printable and cut. */
const char *trial_show_input(const Problem *problem, Bytes input, Arena *arena);
const char *trial_show_answer(const Problem *problem, Bytes answer, Arena *arena);

typedef struct {
    Entrant *entrant;
    Flavor flavor; /* of the program that screens, which must be built */
    Limits limits; /* of a whole batch */
    BatchMode mode;
    Verdict wanted; /* the failure that counts; VERDICT_AC for any */
    Arena *arena;
    Trial confirmed; /* the latest failure that was */
} Prober;

/* A prober of the judged program that counts any failure. */
Prober trial_prober(Entrant *entrant, Arena *arena);
/* The entrant, for sweeping and shrinking. */
Subject trial_subject(Prober *prober);
