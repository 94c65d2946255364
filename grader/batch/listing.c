#include "batch/listing.h"

#include "archive/unpack.h"
#include "base/file.h"
#include "batch/names.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_DEPTH = 32,
    MAX_ITEMS = 500000,
    MAX_NESTED_ZIPS = 3,
    ZIPPED_FILE_BYTES = 64 * 1024 * 1024,
    /* What one zip inside the class may leave on disk and in the list. */
    INNER_ZIP_BYTES = 64 * 1024 * 1024,
    INNER_ZIP_ITEMS = 20000,
};

typedef struct {
    Sandbox *sandbox;
    Arena *arena;
    Listing *listing;
    struct stat skipped;
    int open_zips;
    int64_t unpacked_bytes;
} Walk;

static bool walk_folder(Walk *walk, const Item *folder, const char *file, Error *error);

static Item item_inside(const Item *parent, const char *name, const char *file, Arena *arena) {
    Item item = {.depth = parent->depth + 1};
    item.names = ARENA_NEW(arena, const char *, item.depth);
    item.files = ARENA_NEW(arena, const char *, item.depth);
    for (size_t i = 0; i < parent->depth; i++) {
        item.names[i] = parent->names[i];
        item.files[i] = parent->files[i];
    }
    item.names[parent->depth] = name_decoded(name, arena);
    item.files[parent->depth] = file;
    item.path = path_join(arena, parent->path, item.names[parent->depth]);
    return item;
}

static void add_item(Walk *walk, Item item, ItemKind kind, const char *reason) {
    item.kind = kind;
    item.reason = arena_strdup(walk->arena, reason);
    *ARENA_PUSH(walk->arena, walk->listing->items, walk->listing->count) = item;
}

static void add_skipped_entry(Walk *walk, const Item *zip, SkippedEntry entry) {
    if (entry.name[0] == '/' || strstr(entry.name, "..")) {
        /* Its path proves nothing about whose it is, so it gets no name. */
        Item stray = item_inside(zip, "", NULL, walk->arena);
        stray.path = arena_printf(walk->arena, "%s/%s", zip->path, entry.name);
        add_item(walk, stray, ITEM_REFUSED, entry.reason);
        return;
    }
    Item item = *zip;
    bool is_leftover = false;
    char *rest = arena_strdup(walk->arena, entry.name);
    for (const char *name = strsep(&rest, "/"); name && item.depth < MAX_DEPTH; name = strsep(&rest, "/")) {
        if (!*name || strcmp(name, ".") == 0)
            continue;
        item = item_inside(&item, name, NULL, walk->arena);
        is_leftover |= name_is_leftover(name);
    }
    if (item.depth > zip->depth)
        add_item(walk, item, is_leftover ? ITEM_LEFTOVER : ITEM_REFUSED, entry.reason);
}

static bool walk_zip(Walk *walk, const Item *zip, const char *file, Error *error) {
    Unpacked unpacked;
    if (!unpack_zip(walk->sandbox, file, ZIPPED_FILE_BYTES, walk->arena, &unpacked, error))
        return false;
    size_t items_before = walk->listing->count;
    int64_t bytes_before = walk->unpacked_bytes;
    walk->open_zips++;
    bool walked = walk_folder(walk, zip, unpacked.folder, error);
    walk->open_zips--;
    for (size_t i = 0; i < unpacked.skipped_count; i++)
        add_skipped_entry(walk, zip, unpacked.skipped[i]);
    bool fits = zip->depth == 0 || (walk->listing->count - items_before <= INNER_ZIP_ITEMS &&
                                    walk->unpacked_bytes - bytes_before <= INNER_ZIP_BYTES);
    if (walked && fits)
        return true;
    folder_remove(unpacked.folder);
    walk->listing->count = items_before;
    walk->unpacked_bytes = bytes_before;
    return walked && fail_input(error, "the zip holds over %d files or %d MiB of C; unpack it yourself",
                                INNER_ZIP_ITEMS, INNER_ZIP_BYTES / 1024 / 1024);
}

static bool has_only_leftovers(const Listing *listing, size_t first) {
    while (first < listing->count && listing->items[first].kind == ITEM_LEFTOVER)
        first++;
    return first == listing->count;
}

/* Whatever goes wrong in there is that folder's fault alone. */
static void enter(Walk *walk, Item item, const char *file, bool is_zip) {
    size_t items_before = walk->listing->count;
    Error error;
    if (item.depth >= MAX_DEPTH || (is_zip && walk->open_zips >= MAX_NESTED_ZIPS))
        add_item(walk, item, ITEM_DEAD_END, "it is nested too deeply");
    else if (!(is_zip ? walk_zip : walk_folder)(walk, &item, file, &error))
        add_item(walk, item, ITEM_DEAD_END, error.message);
    else if (has_only_leftovers(walk->listing, items_before))
        add_item(walk, item, ITEM_DEAD_END, "it is empty");
}

static void visit(Walk *walk, Item item, const char *file) {
    const char *name = item.names[item.depth - 1];
    struct stat status = {0};
    bool is_needed = false;
    if (name_is_leftover(name)) {
        add_item(walk, item, ITEM_LEFTOVER, NULL);
    } else if (lstat(file, &status) != 0) {
        add_item(walk, item, ITEM_REFUSED, arena_printf(walk->arena, "it cannot be read: %s", strerror(errno)));
    } else if (S_ISDIR(status.st_mode)) {
        if (status.st_dev != walk->skipped.st_dev || status.st_ino != walk->skipped.st_ino)
            enter(walk, item, file, false);
        return;
    } else if (S_ISLNK(status.st_mode)) {
        add_item(walk, item, ITEM_LINK, NULL);
    } else if (!S_ISREG(status.st_mode)) {
        add_item(walk, item, ITEM_REFUSED, "it is a pipe, socket or device");
    } else if (name_is_zip(name)) {
        enter(walk, item, file, true);
    } else {
        add_item(walk, item, ITEM_FILE, NULL);
        is_needed = name_c_stem(name, walk->arena) != NULL;
    }
    /* Of what was unpacked only C files stay, so that a class of large zips does not fill the disk. */
    if (walk->open_zips > 0 && is_needed)
        walk->unpacked_bytes += status.st_size;
    else if (walk->open_zips > 0)
        folder_remove(file);
}

static bool walk_folder(Walk *walk, const Item *folder, const char *file, Error *error) {
    SCOPED_ARENA scratch = {0};
    const char **names = NULL;
    size_t count = 0;
    if (!folder_list(file, &scratch, &names, &count, error))
        return false;
    for (size_t i = 0; i < count && walk->listing->count <= MAX_ITEMS; i++) {
        const char *name = arena_strdup(walk->arena, names[i]);
        const char *inner = path_join(walk->arena, file, name);
        visit(walk, item_inside(folder, name, inner, walk->arena), inner);
    }
    return true;
}

static int compare_paths(const void *left, const void *right) {
    return strcmp(((const Item *)left)->path, ((const Item *)right)->path);
}

bool listing_read(const char *root, const char *skipped, Sandbox *sandbox, Arena *arena, Listing *listing,
                  Error *error) {
    *listing = (Listing){0};
    Walk walk = {sandbox, arena, listing, .open_zips = 0};
    if (skipped && stat(skipped, &walk.skipped) != 0)
        walk.skipped = (struct stat){0};
    Item top = {.path = root};
    bool is_zip = is_zip_file(root);
    if (!is_zip && file_exists(root))
        return fail_input(error, "%s is neither a folder nor a .zip; for one file, use `grader judge`", root);
    if (!(is_zip ? walk_zip : walk_folder)(&walk, &top, root, error))
        return false;
    if (listing->count > MAX_ITEMS)
        return fail_input(error, "%s holds over %d files; name the class's own folder", root, MAX_ITEMS);
    if (listing->count > 0)
        qsort(listing->items, listing->count, sizeof(Item), compare_paths);
    return true;
}
