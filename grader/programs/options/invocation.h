/* The command line, parsed by the tables in commands.c. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

typedef enum { STATUS_ACCEPTED = 0, STATUS_REJECTED = 1, STATUS_BAD_INPUT = 2, STATUS_FAILED = 3 } ExitStatus;

typedef enum {
    COMMAND_LIST,
    COMMAND_SHOW,
    COMMAND_NEW,
    COMMAND_JUDGE,
    COMMAND_RUN,
    COMMAND_FIX,
    COMMAND_DEBUG,
    COMMAND_EXPLAIN,
    COMMAND_TESTS,
    COMMAND_GRADE,
    COMMAND_MERGE,
    COMMAND_ASSIGNMENT_NEW,
    COMMAND_PRACTICE,
    COMMAND_HISTORY,
    COMMAND_SERVE,
    COMMAND_WORKER,
    COMMAND_USER,
    COMMAND_MIGRATE,
    COMMAND_SUBMIT,
    COMMAND_PROBLEM_NEW,
    COMMAND_PROBLEM_VERIFY,
    COMMAND_DOCTOR,
    COMMAND_WARM,
    COMMAND_COMPLETIONS,
    COMMAND_COUNT,
} CommandId;

typedef enum {
    OPTION_FORMAT,
    OPTION_OUTPUT,
    OPTION_REPORT,
    OPTION_SEED,
    OPTION_FEEDBACK,
    OPTION_QUICK,
    OPTION_THOROUGH,
    OPTION_ALL,
    OPTION_JOBS,
    OPTION_STYLE,
    OPTION_PROBLEMS,
    OPTION_TIME_FACTOR,
    OPTION_TIME_LIMIT,
    OPTION_MEMORY_LIMIT,
    OPTION_MIN_SCORE,
    OPTION_VALIDATOR_FLAGS,
    OPTION_UNCONFINED_COMPILER,
    OPTION_INPUT,
    OPTION_SAVE_INPUT,
    OPTION_OUT,
    OPTION_PROBLEM,
    OPTION_STUDENT,
    OPTION_SHARD,
    OPTION_ROSTER,
    OPTION_GRADEBOOK,
    OPTION_FEEDBACK_DIR,
    OPTION_FEEDBACK_ZIP,
    OPTION_ASSIGNMENT,
    OPTION_CREDIT,
    OPTION_EXPORT_SOURCES,
    OPTION_REGRADE,
    OPTION_BOM,
    OPTION_FIXES,
    OPTION_FRESH,
    OPTION_MINUTES,
    OPTION_ATTEMPT,
    OPTION_PORT,
    OPTION_LISTEN,
    OPTION_DATA,
    OPTION_DATABASE,
    OPTION_WORKERS,
    OPTION_PUBLIC_URL,
    OPTION_ONLY,
    OPTION_QUOTA,
    OPTION_SERVER,
    OPTION_ASSIGNMENT_ID,
    OPTION_MUTANTS,
    OPTION_COUNT,
} OptionId;

typedef struct {
    const char **values; /* one for each time it was given; "" for a flag */
    size_t count;
} OptionValues;

typedef struct {
    CommandId command;
    const char **operands; /* as many as the command's row allows */
    size_t operand_count;
    OptionValues options[OPTION_COUNT];
    Arena *arena; /* lives until the program ends */
} Invocation;

/* Does a command's work. `status` starts as STATUS_ACCEPTED; a failure is printed and sets it by its kind. */
typedef bool (*CommandHandler)(const Invocation *invocation, ExitStatus *status, Error *error);

/* The whole of a program's main: parses, answers --help and --version, and calls the handler. A command that
 * has none here is passed to the companion program that its row names. */
int cli_main(int argc, char **argv, const CommandHandler handlers[COMMAND_COUNT]);

bool option_given(const Invocation *invocation, OptionId option);
/* The last value given, or `fallback`. */
const char *option_text(const Invocation *invocation, OptionId option, const char *fallback);
/* These leave the number as it is when the option is absent, and fail with an input error outside the range. */
bool option_integer(const Invocation *invocation, OptionId option, int64_t min, int64_t max, int64_t *number,
                    Error *error);
bool option_real(const Invocation *invocation, OptionId option, double min, double max, double *number, Error *error);
/* Which of the NULL-terminated `choices` was given; the first if the option is absent. */
bool option_choice(const Invocation *invocation, OptionId option, const char *const *choices, size_t *chosen,
                   Error *error);
