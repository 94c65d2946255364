/* The settings of judging, which the server publishes in the store so that every worker judges alike. */
#pragma once

#include "judge/judge.h"
#include "server/problem_set.h"
#include "store/database.h"

typedef struct {
    bool is_published; /* a server has run on this store */
    uint64_t seed;
    JudgeOptions options; /* feedback, the checks and the limits */
} JudgeConfig;

/* As the server that started last published it, whatever its version. */
bool judge_config_read(Database *database, JudgeConfig *config, Error *error);
/* The seed of this store's exams, drawn once. */
bool judge_config_secret_seed(Database *database, uint64_t *seed, Error *error);
bool judge_config_publish(Database *database, const JudgeConfig *config, const ProblemSet *problems, Error *error);
/* Publishes the fingerprint of a built-in problem, before any work on it is queued. */
bool judge_config_publish_problem(Database *database, ProblemSet *problems, ProblemEntry *entry, Error *error);

/* The published settings, for a worker that has the problems `own`. A version or a problem that differs from the
 * server's is an input error. With `id`, it also gives that problem, loaded; or NULL if the server has it no more. */
bool judge_config_accept(Database *database, ProblemSet *own, const char *id, JudgeConfig *config,
                         const ProblemEntry **entry, Error *error);
