/* Notices when a file is saved, in place or by renaming. inotify reports that at once; where it does not work
 * (network and virtual machine shares, a link to another folder) the file's status gives it away a little later. */
#pragma once

#include "base/arena.h"

#include <sys/stat.h>

/* How often to call watch_saved, besides when `fd` is readable. */
enum { WATCH_INTERVAL_MS = 250 };

typedef struct {
    int fd; /* -1 without inotify */
    const char *path;
    struct stat reported; /* the file at the last save */
    struct stat seen;     /* at the last look */
    double seen_since_ms;
} Watch;

/* A watch on nothing. */
#define NO_WATCH ((Watch){.fd = -1})

/* `path` must outlive the watch. */
Watch watch_open(const char *path);
/* Whether the file was saved since the last call. Never waits. */
bool watch_saved(Watch *watch);
void watch_close(Watch *watch);
