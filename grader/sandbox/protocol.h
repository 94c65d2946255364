/* What the grader and a launcher say to each other, one datagram each, on the launcher's standard input.
 * The grader sends a LaunchRequest with its descriptors and waits for the LaunchResult; a single byte meanwhile cancels
 * the run. When the socket closes, for whatever reason, the launcher kills what it started and ends. */
#pragma once

#include "sandbox/policy.h"
#include "sandbox/sandbox.h"

/* The child's descriptors 0 to 3, then the executable. A tool gets the first three. */
enum { STREAM_INPUT, STREAM_OUTPUT, STREAM_ERRORS, STREAM_ANSWER, STREAM_PROGRAM, STREAM_COUNT };

/* The user and group that root's children become: "nobody". */
enum { UNPRIVILEGED_ID = 65534 };

/* A program that fills memory faster than this is let run past its time, to see whether it stops short of its memory
 * limit. Else the speed of the machine's page faults would choose between the two verdicts. */
enum { FILLING_KIB_PER_MS = 128 };

enum { MAX_REQUEST_BYTES = 96 * 1024, MAX_REQUEST_STRINGS = 4096 };

/* A view, the files that a process can reach, is a list of strings: one of these letters, then a path with no
 * links in it. Later entries override earlier ones. */
typedef enum {
    VIEW_READ = 'r',
    VIEW_WRITE = 'w',
    VIEW_HIDE = 'h',
    VIEW_LINK = 'l',   /* another name for the entry that follows */
    VIEW_TARGET = 't', /* grants nothing by itself */
} ViewKind;

/* Followed by NUL-terminated strings: the folder, the root, the arguments, the environment and the view. */
typedef struct {
    Confinement confinement;
    Limits limits;
    double asleep_ms; /* 0 for no limit but the wall time's */
    int64_t file_bytes;
    int64_t stack_bytes;
    int64_t address_bytes; /* 0 for no limit */
    uint32_t argument_count;
    uint32_t environment_count;
    uint32_t view_count;
} LaunchRequest;

typedef struct {
    char failure[256]; /* what the launcher could not do; empty after a run */
    int failure_errno;
    bool cannot_confine; /* the failure says only that this machine lacks the Confinement asked for */
    Listening listening;

    RunEnd end;
    int exit_status;
    int signal;
    bool killed_from_outside;
    int call; /* of END_FORBIDDEN_CALL: its number, CALL_UNKNOWN or CALL_FOREIGN */
    uint64_t call_arguments[6];
    bool tried_to_open;
    char opened_path[128];
    bool allocation_refused;
    uint64_t least_refused_bytes; /* the address space that the smallest refused request would have needed */
    bool stack_overflow;
    double cpu_ms;
    double wall_ms;
    int64_t memory_kib;
} LaunchResult;

enum { CALL_UNKNOWN = -1, CALL_FOREIGN = -2 };
