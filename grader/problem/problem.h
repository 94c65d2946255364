/* A problem, as read from its folder. docs/problem-format.md describes the files. Never changed after loading. */
#pragma once

#include "base/hash.h"
#include "toolchain/source/source.h"
#include "value/value.h"

typedef enum {
    PROBLEM_TYPED, /* problem.json: a signature, generated tests, reference solvers */
    PROBLEM_PLAIN, /* tests given as files: a plain folder or a Kattis package; the stdin style only */
} ProblemKind;

typedef struct {
    const char *name;
    int weight;
} Group;

typedef struct {
    const Value *arguments;
    Value answer;
    const char *note; /* Markdown, or NULL */
} Example;

typedef struct {
    Source source;
    const char *title;
    const char *time; /* growth classes such as "O(n^2)", or NULL */
    const char *space;
    size_t max_size; /* the largest arguments_size that it solves in time; 0 for any */
} Reference;

/* How a plain problem's output is compared: the flags of Kattis's default validator. */
typedef struct {
    bool case_sensitive;
    bool space_change_sensitive;
    double absolute_tolerance; /* negative if not set */
    double relative_tolerance;
    bool from_legacy_source; /* no flag of Kattis: what the program prints may be Windows-1252 */
} TokenRules;

typedef struct {
    const char *name;
    size_t group;
    const char *input_path;
    const char *answer_path;
    TokenRules rules;
} TestFile;

typedef struct {
    const char *name;
    int64_t value;
} Setting;

typedef struct {
    ProblemKind kind;
    const char *id;
    const char **folders; /* its own, then those of the problems it extends */
    size_t folder_count;
    const char *title;
    const char *difficulty; /* or NULL */
    const char **topics;
    size_t topic_count;
    /* For a built-in problem that the first release lacked, the edition of the library that added it, from 2. For
     * all others, the user's own too, 0: what worked without the additions must work the same beside them. */
    int since;
    const char *statement; /* Markdown */
    double time_limit_ms;  /* 0 if a plain problem states none */
    int64_t memory_limit_kib;
    const char *time_limit_origin; /* for plain problems: where the limit came from */
    Group *groups;                 /* in judging order; the first holds the examples; the weights add up to 100 */
    size_t group_count;
    const char **warnings; /* what is allowed, but more likely a mistake of its author's; printable */
    size_t warning_count;
    bool is_unsupported; /* after a failed load: it is sound, but needs a feature that the grader lacks */
    Digest digest;       /* of all that its tests and verdicts depend on */

    /* Typed problems. */
    Signature signature;
    Example *examples;
    size_t example_count;
    Reference *references; /* the first gives the expected answers */
    size_t reference_count;
    const Source *generator; /* each of these four may be NULL */
    const Source *validator; /* const char *validate(ARGUMENTS): NULL, or the rule that is broken */
    const Source *checker;   /* const char *check(ARGUMENTS, GOT, EXPECTED): NULL, or what is wrong */
    const Source *explainer; /* const char *explain(ARGUMENTS): JSON, written with <explainer.h> */
    bool typed_tests;        /* tests are generated from the types too; true unless turned off */
    Setting *settings;       /* passed to the generator */
    size_t setting_count;
    const int64_t *sweep_values; /* the telling values of the sweep; none means chosen from the bounds */
    size_t sweep_value_count;
    const char *best_time; /* the best known classes, and the problem that demands each; or NULL */
    const char *best_time_problem;
    const char *best_space;
    const char *best_space_problem;

    /* Plain problems. */
    TestFile *test_files;
    size_t test_file_count;
    Source *accepted; /* a package's accepted C solutions, from which a missing time limit is derived */
    size_t accepted_count;
    double time_multiplier;
    double time_resolution_ms;  /* a derived limit is rounded up to a multiple of this */
    int64_t output_limit_bytes; /* 0 for the standard limit */
} Problem;
