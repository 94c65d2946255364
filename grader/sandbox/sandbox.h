/* Runs untrusted programs, and the tools that read untrusted files, and reports facts about each run.
 * A failure of the sandbox is an error, never a result. One Sandbox serves any number of threads. */
#pragma once

#include "base/arena.h"

#include <stdatomic.h>
#include <stdint.h>

typedef struct Sandbox Sandbox;

typedef struct {
    /* Lets tools run where nothing can confine their file access. Programs always get seccomp. */
    bool allow_unconfined_tools;
} SandboxOptions;

typedef struct {
    double cpu_ms;
    double wall_ms;       /* time spent waiting for a core does not count */
    int64_t memory_kib;   /* resident; the stack may use all of it */
    int64_t output_bytes; /* standard output, standard error and the answer channel together */
} Limits;

/* Totals for many runs, which may be on several threads; 0 means no limit. A run is stopped when it sleeps past the
 * total, with END_WALL_LIMIT. Once either total is spent no further run starts: each ends as END_CANCELLED. */
typedef struct {
    double cpu_ms;
    double asleep_ms;
    atomic_llong spent_cpu_us;
    atomic_llong spent_asleep_us;
} TimeBudget;

typedef enum {
    RUN_PLAIN,     /* a static executable: it can open no file */
    RUN_SANITIZED, /* a dynamic one with AddressSanitizer: it can also read the system's libraries */
} RunProfile;

/* The descriptor on which a program returns answers. */
enum { ANSWER_FD = 3 };

typedef struct {
    int program_fd;
    RunProfile profile;
    Bytes input;                    /* becomes standard input, a sealed memory file */
    const char *const *arguments;   /* after argv[0]; NULL-terminated, or NULL */
    const char *const *environment; /* NULL-terminated, or NULL */
    Limits limits;
    const atomic_bool *cancel; /* optional; once it is true the run is stopped within a few milliseconds */
    TimeBudget *budget;        /* optional */
} RunSpec;

typedef struct {
    const char *const *argv;     /* argv[0] is an absolute path */
    const char *folder;          /* from sandbox_folder: the working directory, and all that can be written */
    const char *const *readable; /* beyond the system's compilers, headers and libraries; NULL-terminated */
    Bytes input;
    Limits limits;        /* for the tool and its children together */
    int64_t file_bytes;   /* the most that one written file may hold */
    const char *variable; /* one more for its environment, as NAME=VALUE; or NULL */
} ToolSpec;

typedef enum {
    END_EXITED,
    END_SIGNALLED,
    END_FORBIDDEN_CALL,
    END_CPU_LIMIT,
    END_WALL_LIMIT,
    END_MEMORY_LIMIT,
    END_OUTPUT_LIMIT,
    END_CANCELLED,
} RunEnd;

typedef struct {
    RunEnd end; /* a program that finishes by itself may still have passed a limit: compare the figures */
    int exit_status;
    int signal;
    const char *call;         /* the forbidden call, such as "clone" */
    const char *call_purpose; /* such as "starts a process" */
    bool tried_to_open;       /* an attempt to open a file was refused */
    const char *opened_path;  /* the first such file, as the program named it: untrusted text, or NULL */
    bool allocation_refused;  /* a request for memory, or the executable's static data, was too large */
    bool stack_overflow;      /* the stack was seen to hold most of the memory; for messages, not for verdicts */
    double cpu_ms;
    double wall_ms; /* running or asleep, but not waiting for a core or a disk */
    int64_t memory_kib;
    int64_t written_bytes;
    Bytes output;
    Bytes errors;
    Bytes answer;
} RunResult;

/* What keeps tools and sanitized programs away from the machine's files, in the order tried. */
typedef enum { CONFINE_NAMESPACES, CONFINE_LANDLOCK, CONFINE_CHROOT, CONFINE_NOTHING } Confinement;

/* How the sandbox learns which call a program made. With neither, a forbidden call still stops it. */
typedef enum { LISTEN_NOTIFICATIONS, LISTEN_PTRACE, LISTEN_NONE } Listening;

typedef struct {
    Confinement confinement; /* known once a tool has run */
    Listening listening;     /* known once a program has run */
    int landlock_abi;        /* 0 without Landlock */
} SandboxGuards;

/* Fails on a machine without seccomp. */
bool sandbox_open(SandboxOptions options, Sandbox **sandbox, Error *error);
/* Ends every process and removes every folder that the sandbox made. NULL is fine. */
void sandbox_close(Sandbox *sandbox);

bool sandbox_run(Sandbox *sandbox, const RunSpec *spec, Arena *arena, RunResult *result, Error *error);
/* A tool that fails on a full disk is an error. A tool cannot make links or change a file's mode. */
bool sandbox_run_tool(Sandbox *sandbox, const ToolSpec *spec, Arena *arena, RunResult *result, Error *error);

/* A new, empty, private folder. Remove it with folder_remove when done, or sandbox_close does; what a killed
 * grader left goes at the next sandbox_open. */
bool sandbox_folder(Sandbox *sandbox, Arena *arena, const char **path, Error *error);

SandboxGuards sandbox_guards(Sandbox *sandbox);
/* An inherited limit on memory that is lower than a program's own, such as "stack (ulimit -Hs)"; or NULL. */
const char *sandbox_low_memory_limit(void);
