/* A sandbox's private folder under $TMPDIR. It is locked while in use, so an unlocked one is a leftover. */
#pragma once

#include "base/arena.h"

typedef struct {
    const char *path; /* has no links in it */
    int lock;
} Workspace;

/* First removes this user's leftovers. */
bool workspace_open(Workspace *workspace, Arena *arena, Error *error);
void workspace_close(Workspace *workspace);
/* A new folder inside, with a name that cannot be guessed. */
bool workspace_folder(const Workspace *workspace, Arena *arena, const char **path, Error *error);
