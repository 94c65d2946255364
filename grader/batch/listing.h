/* Everything in a class's folder or zip, as a flat list. Zips inside count as folders, and no link is followed. */
#pragma once

#include "sandbox/sandbox.h"

typedef enum {
    ITEM_FILE,
    ITEM_LINK,
    ITEM_LEFTOVER,
    ITEM_REFUSED,
    ITEM_DEAD_END, /* a folder or zip from which nothing could be listed */
} ItemKind;

typedef struct {
    ItemKind kind;
    const char *path;   /* for people: the class as it was named, then `names` */
    const char **names; /* the way down from the top of the class, as valid UTF-8 */
    const char **files; /* where each of `names` is on disk; NULL for what was not unpacked */
    size_t depth;       /* how many of each: at least 1 */
    const char *reason; /* for what is refused or a dead end */
} Item;

typedef struct {
    Item *items; /* sorted by path */
    size_t count;
} Listing;

/* Zips are unpacked into folders of the sandbox, which last until it closes. The folder `skipped` (or NULL) is
 * left out. Fails only if `root` itself cannot be read: other faults become refused items. */
bool listing_read(const char *root, const char *skipped, Sandbox *sandbox, Arena *arena, Listing *listing,
                  Error *error);
