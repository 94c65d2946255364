/* One run, as every part of the launcher sees it. */
#pragma once

#include "sandbox/launcher/keyed.h"
#include "sandbox/protocol.h"

#include <sys/types.h>

enum { GRADER_SOCKET = 0 };

#define SIGNAL_BIT(signal) (1ULL << ((uint64_t)(signal)-1) % 64)

typedef struct {
    Key key;
    Profile profile;
    Listening listening;
    int notifications; /* -1 unless listening by them */
    int child_signals; /* readable when a child has stopped or ended */
    pid_t pid;
    uid_t user;
    gid_t group;
} Launcher;

typedef struct {
    const Launcher *launcher;
    LaunchRequest request;
    int streams[STREAM_COUNT]; /* -1 where absent */
    const char *folder;
    const char *root; /* where a view is mounted, or the jail that holds a copy of it */
    char **arguments; /* these three end with NULL */
    char **environment;
    char **view;

    pid_t child; /* for a tool, also its process group */
    bool ended;  /* outcome.end is settled */
    bool is_traced;
    uint64_t own_signals; /* those that it has sent itself, by SIGNAL_BIT */
    LaunchResult outcome;
} Run;

/* Records what could not be done, with errno, unless something already failed. Returns false. */
bool run_fail(Run *run, const char *format, ...) PRINTF_LIKE(2);
/* Kills the run's processes, for the first reason given. */
void run_stop(Run *run, RunEnd reason);
/* Whether `path` is `folder` or lies under it. */
bool path_is_within(const char *path, const char *folder);
/* Calls `visit` with each name in an open folder but "." and "..", until it returns false. */
bool folder_each(Key key, int folder, bool (*visit)(void *context, const char *name), void *context);
