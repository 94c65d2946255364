/* Confined compiling and linking, from a Source to a Program. One Toolchain serves any number of threads. */
#pragma once

#include "base/hash.h"
#include "sandbox/sandbox.h"
#include "toolchain/rules.h"
#include "toolchain/source/source.h"
#include "value/type.h"

typedef struct Toolchain Toolchain;

typedef enum { STYLE_DETECT, STYLE_FUNCTION, STYLE_STDIN } Style;

typedef enum {
    FLAVOR_PLAIN,     /* the one that is timed */
    FLAVOR_SANITIZED, /* AddressSanitizer and UBSan */
    FLAVOR_COUNTED,   /* counts its steps and memory, or traces its blocks and comparisons */
    FLAVOR_RECORDED,  /* shows what a run depends on; built only to explain a failure */
} Flavor;

enum { FLAVOR_COUNT = FLAVOR_RECORDED + 1 };

typedef struct {
    Toolchain *toolchain;
    int fd; /* the executable; -1 if there is none */
    Style style;
    Flavor flavor;
    bool needs_own_process;         /* it reaches its input or output in ways that a batch cannot stand in for */
    const char *const *environment; /* NULL-terminated, or NULL */
    TimeBudget *budget;             /* for the caller to set; may be NULL */
} Program;

typedef struct {
    const Source *source;
    const Signature *signature; /* NULL for a problem that has the stdin style only */
    Style style;
    Flavor flavor;
    /* A problem's own code: the executable is cached, and it may include <generator.h> and <explainer.h>.
     * A NULL that it returns for a string is the empty string. */
    bool is_problem_code;
    bool runs_briefly; /* for less time than optimising it would take */
    CourseRules rules; /* a build for analysis takes only the standard from them */
    /* The grader wrote the source around the user's code, with errors in it perhaps: all are listed, briefly. */
    bool is_generated;
    const char *hidden_names; /* for that, as the Build of the user's code has them */
    /* Optional, for a better message when the file solves another problem: NULL-terminated pairs of a
     * function's name and the id of its problem. Called only after a failure. */
    const char *const *(*other_functions)(const void *context, Arena *arena);
    const void *context;
} BuildRequest;

typedef struct {
    int line; /* in the user's file; 0 if it has none */
    int column;
    bool is_error;
    const char *text;
    const char *file; /* printable; NULL unless the source is several files */
} CompilerMessage;

typedef struct {
    bool compiled; /* false is the source's fault; the grader's faults are errors */
    Program program;
    const char *output;  /* the compiler's output: printable, cut, with the user's file name and lines */
    const char *message; /* if it did not compile: the cause and the way out, in plain words */
    CompilerMessage *messages;
    size_t message_count;
    const char **warnings; /* the grader's own, such as `int` for a `long long` result */
    size_t warning_count;
    const char *hidden_names; /* those of the prelude's that the source uses in its own way, as in " y1 ListNode" */
} Build;

/* Opens a sandbox and finds the compiler: $GRADER_CC, else gcc, cc or clang. */
bool toolchain_open(SandboxOptions options, Toolchain **toolchain, Error *error);
/* NULL is fine. */
void toolchain_close(Toolchain *toolchain);
Sandbox *toolchain_sandbox(Toolchain *toolchain);
/* Changes with the compiler, the flags and the runtime. */
Digest toolchain_digest(const Toolchain *toolchain);
/* The compiler's path. */
const char *toolchain_compiler(const Toolchain *toolchain);

/* Gets ready for linking, so that a spare core can do that during a compile. A failure shows in the build. */
void toolchain_prepare(Toolchain *toolchain, Flavor flavor);
/* The caller closes build->program. Builds of one source in different flavors may run at once. */
bool toolchain_build(Toolchain *toolchain, const BuildRequest *request, Arena *arena, Build *build, Error *error);
void program_close(Program *program);
