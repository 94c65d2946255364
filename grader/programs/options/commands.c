#include "programs/options/commands.h"

#include "base/text.h"

#include <string.h>

#define TAKES(option) (UINT64_C(1) << OPTION_##option)
#define FINDING (TAKES(PROBLEMS))
#define BUILDING (FINDING | TAKES(UNCONFINED_COMPILER))
#define TESTING (BUILDING | TAKES(SEED) | TAKES(JOBS))
#define LIMITING (TAKES(TIME_FACTOR) | TAKES(TIME_LIMIT) | TAKES(MEMORY_LIMIT))
#define JUDGING                                                                                                        \
    (TESTING | LIMITING | TAKES(QUICK) | TAKES(THOROUGH) | TAKES(ALL) | TAKES(STYLE) | TAKES(VALIDATOR_FLAGS))
#define PRINTING (TAKES(FORMAT) | TAKES(OUTPUT))
#define REPORTING (PRINTING | TAKES(REPORT) | TAKES(MIN_SCORE))
#define CLASSROOM                                                                                                      \
    (TAKES(ASSIGNMENT) | TAKES(ROSTER) | TAKES(GRADEBOOK) | TAKES(BOM) | TAKES(FEEDBACK_DIR) | TAKES(FEEDBACK_ZIP))
#define STORING (TAKES(DATA) | TAKES(DATABASE))
#define ANY_NUMBER SIZE_MAX

static const OptionSpec OPTIONS[OPTION_COUNT] = {
    [OPTION_FORMAT] = {"format", "F", "the format of the output; text by default"},
    [OPTION_OUTPUT] = {"output", "FILE", "write there, not to standard output"},
    [OPTION_REPORT] = {"report", "F=FILE", "one more report of the same run; repeatable"},
    [OPTION_SEED] = {"seed", "N", "a number or random; by default $GRADER_SEED, or 1"},
    [OPTION_FEEDBACK] = {"feedback", "LEVEL", "full, or verdict to reveal no test (for exams)"},
    [OPTION_QUICK] = {"quick", NULL, "leave out the analysis: no sanitizers, no fuzzing"},
    [OPTION_THOROUGH] = {"thorough", NULL, "fuzz fifty times as long, for exams and final grades"},
    [OPTION_ALL] = {"all", NULL, "go on after a group's first failure"},
    [OPTION_JOBS] = {"jobs", "N", "runs at once; by default what the machine allows"},
    [OPTION_STYLE] = {"style", "STYLE", "function or stdin; a solution's own is detected"},
    [OPTION_PROBLEMS] = {"problems", "DIR", "more problems, beside the built-in ones; repeatable"},
    [OPTION_TIME_FACTOR] = {"time-factor", "X", "multiply the time limit, for a slow machine"},
    [OPTION_TIME_LIMIT] = {"time-limit", "S", "seconds of CPU a test"},
    [OPTION_MEMORY_LIMIT] = {"memory-limit", "MIB", "memory a test"},
    [OPTION_MIN_SCORE] = {"min-score", "N", "exit 0 when every score reaches N"},
    [OPTION_VALIDATOR_FLAGS] = {"validator-flags", "FLAGS", "how a folder of tests compares output"},
    [OPTION_UNCONFINED_COMPILER] = {"unconfined-compiler", NULL, "compile even where nothing can confine the compiler"},
    [OPTION_INPUT] = {"input", "TEXT", "such as [5,3,7], 5 3 7, the stdin format, or @FILE"},
    [OPTION_SAVE_INPUT] = {"save-input", "FILE", "write there the whole input on which it fails"},
    [OPTION_OUT] = {"out", "DIR", "the folder to write"},
    [OPTION_PROBLEM] = {"problem", "PROBLEM", "a problem that is set; repeatable"},
    [OPTION_STUDENT] = {"student", "NAME", "DIR holds the work of this one student"},
    [OPTION_SHARD] = {"shard", "K/N", "grade part K of N, from 1"},
    [OPTION_ROSTER] = {"roster", "FILE", "a CSV of the class, so that missing work gets rows"},
    [OPTION_GRADEBOOK] = {"gradebook", "FILE", "write a CSV with one row a student"},
    [OPTION_FEEDBACK_DIR] = {"feedback-dir", "DIR", "write one feedback file a student"},
    [OPTION_FEEDBACK_ZIP] = {"feedback-zip", "FILE", "the feedback as a zip that Canvas or Moodle takes"},
    [OPTION_ASSIGNMENT] = {"assignment", "FILE", "problems, points, deadlines and rules, as JSON"},
    [OPTION_CREDIT] = {"credit", "UNIT", "groups, or tests to score each passed test"},
    [OPTION_EXPORT_SOURCES] = {"export-sources", "DIR", "copy what was judged to DIR/PROBLEM/STUDENT/"},
    [OPTION_REGRADE] = {"regrade", "REPORT", "newer results, which replace the old; repeatable"},
    [OPTION_BOM] = {"bom", NULL, "mark the gradebook as UTF-8, for Excel"},
    [OPTION_FIXES] = {"fixes", NULL, "look for a small edit that mends each wrong file"},
    [OPTION_FRESH] = {"fresh", NULL, "start anew rather than resume"},
    [OPTION_MINUTES] = {"minutes", "N", "the length of the interview"},
    [OPTION_ATTEMPT] = {"attempt", "ID", "print the source of that attempt"},
    [OPTION_PORT] = {"port", "N", "the port; 0 picks a free one"},
    [OPTION_LISTEN] = {"listen", "ADDRESS", "the address to listen on; loopback by default"},
    [OPTION_DATA] = {"data", "DIR", "the folder of the SQLite store"},
    [OPTION_DATABASE] = {"database", "URL", "a PostgreSQL store, as postgresql://..."},
    [OPTION_WORKERS] = {"workers", "N", "how many submissions to judge at once here"},
    [OPTION_PUBLIC_URL] = {"public-url", "URL", "the address that users see, behind a proxy"},
    [OPTION_ONLY] = {"only", "PROBLEM", "serve this problem and no others; repeatable"},
    [OPTION_QUOTA] = {"quota", "MIB", "the storage that each user's submissions may take"},
    [OPTION_ASSIGNMENT_ID] = {"assignment-id", "ID", "the server's assignment that this is for"},
    [OPTION_SERVER] = {"server", "URL", "the server; the token comes from $GRADER_TOKEN"},
    [OPTION_MUTANTS] = {"mutants", NULL, "also judge small changes to the right solutions"},
};

static const CommandSpec COMMANDS[COMMAND_COUNT] = {
    [COMMAND_LIST] = {"list", "", 0, 0, "list the problems, with difficulty and limits", FINDING | PRINTING,
                      "grader list\ngrader list --problems ./ours --format json", NULL},
    [COMMAND_SHOW] = {"show", "PROBLEM", 1, 1, "show the statement, signature and examples", FINDING | PRINTING,
                      "grader show PROBLEM\ngrader show PROBLEM --format markdown", NULL},
    [COMMAND_NEW] = {"new", "PROBLEM [FILE]", 1, 2, "write a starter that compiles; never overwrites",
                     FINDING | TAKES(STYLE), "grader new PROBLEM\ngrader new PROBLEM mine.c --style stdin", NULL},
    [COMMAND_JUDGE] = {"judge", "PROBLEM FILE...", 2, ANY_NUMBER, "judge a solution, and say why if it is wrong",
                       JUDGING | TAKES(SAVE_INPUT) | REPORTING | TAKES(FEEDBACK) | TAKES(ASSIGNMENT) | TAKES(CREDIT),
                       "grader judge PROBLEM mine.c\ngrader judge PROBLEM - --format json < mine.c\n"
                       "grader judge PROBLEM mine.c --format github --report junit=junit.xml\n"
                       "grader judge ./folder-of-tests mine.c --time-limit 2\n"
                       "# formats: text json junit gradescope classroom github markdown csv html",
                       NULL},
    [COMMAND_RUN] = {"run", "PROBLEM FILE", 2, 2, "run a solution on an input of your own",
                     BUILDING | LIMITING | PRINTING | TAKES(STYLE) | TAKES(QUICK) | TAKES(INPUT),
                     "grader run PROBLEM mine.c --input '[2,3,1,4]'\ngrader run PROBLEM mine.c --input @input.txt",
                     NULL},
    [COMMAND_FIX] = {"fix", "PROBLEM FILE...", 2, ANY_NUMBER, "find the smallest edit that makes a solution right",
                     TESTING | LIMITING | PRINTING | TAKES(STYLE) | TAKES(VALIDATOR_FLAGS),
                     "grader fix PROBLEM mine.c\ngrader fix PROBLEM mine.c | patch mine.c", NULL},
    [COMMAND_DEBUG] =
        {"debug", "PROBLEM FILE", 2, 2, "write a debug.c for gdb, with the input that fails",
         TESTING | LIMITING | TAKES(STYLE) | TAKES(VALIDATOR_FLAGS) | TAKES(INPUT) | TAKES(OUT),
         "grader debug PROBLEM mine.c --out ./debug\ngrader debug PROBLEM mine.c --input '[2,3,1,4]' --out .", NULL},
    [COMMAND_EXPLAIN] = {"explain", "PROBLEM", 1, 1, "show the DP table and the optimal play",
                         BUILDING | PRINTING | TAKES(INPUT),
                         "grader explain PROBLEM --input '2 3 1 4'\n"
                         "grader explain PROBLEM --input '2 3 1 4' --format html --output play.html",
                         NULL},
    [COMMAND_TESTS] = {"tests", "PROBLEM", 1, 1, "write the tests as NAME.in and NAME.ans", TESTING | TAKES(OUT),
                       "grader tests PROBLEM --out ./tests", NULL},
    [COMMAND_GRADE] = {"grade", "DIR", 1, 1, "grade a class, from a folder or a zip",
                       JUDGING | REPORTING | CLASSROOM | TAKES(FEEDBACK) | TAKES(PROBLEM) | TAKES(STUDENT) |
                           TAKES(SHARD) | TAKES(CREDIT) | TAKES(EXPORT_SOURCES) | TAKES(FIXES) | TAKES(FRESH),
                       "grader grade ./class --gradebook grades.csv\ngrader grade download.zip --problem PROBLEM\n"
                       "grader grade download.zip --assignment hw1.json --roster roster.csv --feedback-zip back.zip\n"
                       "grader grade ./class --shard 1/3 --format json --output 1.json",
                       NULL},
    [COMMAND_MERGE] =
        {"merge", "REPORT...", 1, ANY_NUMBER, "merge the JSON reports of shards, or a regrade",
         REPORTING | CLASSROOM | TAKES(REGRADE),
         "grader merge 1.json 2.json 3.json --format csv\ngrader merge old.json --regrade new.json --gradebook grades.csv",
         NULL},
    [COMMAND_ASSIGNMENT_NEW] = {"assignment new", "[FILE]", 0, 1, "write an assignment to edit; never overwrites",
                                FINDING | TAKES(PROBLEM),
                                "grader assignment new hw1.json --problem PROBLEM --problem ./ours/sum", NULL},
    [COMMAND_PRACTICE] = {"practice", "[PROBLEM]", 0, 1, "practise a timed interview",
                          JUDGING | TAKES(MINUTES) | TAKES(FRESH) | PRINTING,
                          "grader practice\ngrader practice PROBLEM --minutes 30 --output debrief.html\n"
                          "# without --seed or $GRADER_SEED, each interview draws new tests",
                          "grader-practice"},
    [COMMAND_HISTORY] = {"history", "[PROBLEM]", 0, 1, "look back on your practice",
                         FINDING | PRINTING | TAKES(ATTEMPT),
                         "grader history\ngrader history --attempt 12\ngrader history --format csv\n"
                         "grader history --format html --output debrief.html",
                         "grader-practice"},
    [COMMAND_SERVE] =
        {"serve", "", 0, 0, "run the online judge",
         TESTING | LIMITING | STORING | TAKES(FEEDBACK) | TAKES(PORT) | TAKES(LISTEN) | TAKES(WORKERS) |
             TAKES(PUBLIC_URL) | TAKES(ASSIGNMENT) | TAKES(QUOTA) | TAKES(ONLY) | TAKES(VALIDATOR_FLAGS) |
             TAKES(QUICK) | TAKES(THOROUGH),
         "grader serve\ngrader serve --feedback verdict --only PROBLEM --public-url https://judge.example.org\n"
         "grader serve --database postgresql:///grader --workers 0",
         "grader-server"},
    [COMMAND_WORKER] = {"worker", "", 0, 0, "judge for a server, from any machine",
                        BUILDING | STORING | TAKES(JOBS) | TAKES(WORKERS) | TAKES(TIME_FACTOR) | TAKES(VALIDATOR_FLAGS),
                        "grader worker --database postgresql:///grader\n"
                        "grader worker --database postgresql:///grader --workers 4 --time-factor 1.5",
                        "grader-server"},
    [COMMAND_USER] = {"user", "ACTION [NAME]", 1, 2, "add, list, remove or reset accounts, or make a token",
                      STORING | PRINTING, "grader user add NAME\ngrader user token NAME\ngrader user list",
                      "grader-server"},
    [COMMAND_MIGRATE] = {"migrate", "", 0, 0, "move a server's SQLite store to PostgreSQL", STORING,
                         "grader migrate --database postgresql:///grader", "grader-server"},
    [COMMAND_SUBMIT] = {"submit", "PROBLEM FILE", 2, 2, "have a server judge a solution",
                        REPORTING | TAKES(SERVER) | TAKES(ASSIGNMENT_ID) | TAKES(STYLE),
                        "grader submit PROBLEM mine.c --server http://127.0.0.1:8080", "grader-server"},
    [COMMAND_PROBLEM_NEW] = {"problem new", "DIR", 1, 1, "start a problem of your own", 0,
                             "grader problem new ./ours/sum", NULL},
    [COMMAND_PROBLEM_VERIFY] = {"problem verify", "PROBLEM", 1, 1, "check a problem's references, tests and limits",
                                TESTING | LIMITING | PRINTING | TAKES(VALIDATOR_FLAGS) | TAKES(MUTANTS),
                                "grader problem verify ./ours/sum\ngrader problem verify PROBLEM --mutants", NULL},
    [COMMAND_DOCTOR] = {"doctor", "", 0, 0, "try each guard on this machine", PRINTING | TAKES(UNCONFINED_COMPILER),
                        "grader doctor", NULL},
    [COMMAND_WARM] = {"warm", "[PROBLEM...]", 0, ANY_NUMBER, "fill the cache ahead of time", TESTING,
                      "grader warm\ngrader warm PROBLEM --seed 7", NULL},
    [COMMAND_COMPLETIONS] = {"completions", "bash|zsh", 1, 1, "print a shell's completions", 0,
                             "grader completions bash", NULL},
};

const OptionSpec *option_spec(OptionId option) { return &OPTIONS[option]; }

const CommandSpec *command_spec(CommandId command) { return &COMMANDS[command]; }

bool command_is_in_group(CommandId command, const char *group) {
    const char *name = command_spec(command)->name;
    return text_starts_with(name, group) && name[strlen(group)] == ' ';
}
