#include "batch/listing.h"

#include "archive/unpack.h"
#include "base/file.h"
#include "base/text.h"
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
    struct stat *items;
    size_t count;
} FileSet;

typedef struct {
    Sandbox *sandbox;
    Arena *arena;
    Listing *listing;
    FileSet outputs;
    FileSet teachers;
    FileSet test_folders;
    bool keeps_clones;
    int open_zips;
    int64_t unpacked_bytes;
} Walk;

static bool walk_folder(Walk *walk, const Item *folder, const char *file, Error *error);

static FileSet file_set(Texts paths, Arena *arena) {
    FileSet set = {ARENA_NEW(arena, struct stat, paths.count + 1), 0};
    for (size_t i = 0; i < paths.count; i++)
        set.count += stat(paths.items[i], &set.items[set.count]) == 0;
    return set;
}

static bool is_in_set(FileSet set, const struct stat *status) {
    for (size_t i = 0; i < set.count; i++)
        if (set.items[i].st_dev == status->st_dev && set.items[i].st_ino == status->st_ino)
            return true;
    return false;
}

bool item_is_work(const Item *item) { return item->kind != ITEM_LEFTOVER && item->kind != ITEM_TEACHERS; }

static bool is_clone_mark(const Item *item) { return strcmp(item->names[item->depth - 1], ".git") == 0; }

static Item item_inside(const Item *parent, const char *name, const char *file, Arena *arena) {
    Item item = {.depth = parent->depth + 1,
                 .problem_level = parent->problem_level,
                 .is_among_tests = parent->is_among_tests,
                 .commit = parent->commit};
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
        is_needed = walk->keeps_clones && walk->open_zips == 1 && is_clone_mark(&item);
        item.files[item.depth - 1] = walk->open_zips == 0 || is_needed ? file : NULL;
    } else if (lstat(file, &status) != 0) {
        add_item(walk, item, ITEM_REFUSED, arena_printf(walk->arena, "it cannot be read: %s", strerror(errno)));
    } else if (is_in_set(walk->teachers, &status)) {
        add_item(walk, item, ITEM_TEACHERS, "it belongs to a problem, so nothing there is a student's work");
    } else if (S_ISDIR(status.st_mode)) {
        item.is_among_tests |= is_in_set(walk->test_folders, &status);
        if (!is_in_set(walk->outputs, &status))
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
        is_needed = name_c_stem(name, walk->arena) || name_is_header(name);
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
    Item parent = *folder;
    for (size_t i = 0; i < count; i++)
        if (name_marks_problem(names[i]))
            parent.problem_level = folder->depth + 1;
    for (size_t i = 0; i < count && walk->listing->count <= MAX_ITEMS; i++) {
        const char *name = arena_strdup(walk->arena, names[i]);
        const char *inner = path_join(walk->arena, file, name);
        visit(walk, item_inside(&parent, name, inner, walk->arena), inner);
    }
    return true;
}

static int compare_paths(const void *left, const void *right) {
    return strcmp(((const Item *)left)->path, ((const Item *)right)->path);
}

static void sort_items(Listing *listing) {
    if (listing->count > 0)
        qsort(listing->items, listing->count, sizeof(Item), compare_paths);
}

bool listing_read(const ListingRequest *request, Sandbox *sandbox, Arena *arena, Listing *listing, Error *error) {
    const char *root = request->root;
    *listing = (Listing){0};
    Walk walk = {sandbox,
                 arena,
                 listing,
                 file_set(request->outputs, arena),
                 file_set(request->teachers, arena),
                 file_set(request->test_folders, arena),
                 .keeps_clones = request->assignment && is_zip_file(root)};
    Item top = {.path = root};
    bool is_zip = is_zip_file(root);
    if (!is_zip && file_exists(root))
        return fail_input(error, "%s is neither a folder nor a .zip; for one file, use `grader judge`", root);
    if (!(is_zip ? walk_zip : walk_folder)(&walk, &top, root, error))
        return false;
    if (listing->count > MAX_ITEMS)
        return fail_input(error, "%s holds over %d files; name the class's own folder", root, MAX_ITEMS);
    sort_items(listing);
    return true;
}

/* The platform's word on lateness stands, whatever a clone that was uploaded to it says. */
static bool is_students_clone(const Item *mark, size_t depth) {
    SCOPED_ARENA scratch = {0};
    PlatformName parsed;
    return mark->kind == ITEM_LEFTOVER && mark->depth > depth && is_clone_mark(mark) && mark->files[mark->depth - 1] &&
           !name_find_platform(mark->names, mark->depth, &scratch, &parsed);
}

/* `teachers` are paths inside the clone. */
static bool add_commits(Walk *walk, Item clone, Commits commits, Texts teachers, Error *error) {
    size_t items_before = walk->listing->count;
    Texts on_disk = {ARENA_NEW(walk->arena, const char *, teachers.count + 1), teachers.count};
    for (size_t i = 0; i < commits.count; i++) {
        for (size_t j = 0; j < teachers.count; j++)
            on_disk.items[j] = path_join(walk->arena, commits.items[i].folder, teachers.items[j]);
        walk->teachers = file_set(on_disk, walk->arena);
        clone.commit = &commits.items[i];
        if (!walk_folder(walk, &clone, commits.items[i].folder, error))
            return false;
    }
    if (walk->listing->count == items_before && clone.depth > 0)
        add_item(walk, clone, ITEM_DEAD_END, "no C file was committed in it");
    return true;
}

bool listing_use_commits(const ListingRequest *request, size_t depth, Sandbox *sandbox, Arena *arena, Listing *listing,
                         Error *error) {
    Listing result = {0};
    Walk walk = {sandbox, arena, &result, .open_zips = 0};
    Item *items = listing->items;
    bool *is_replaced = ARENA_NEW(arena, bool, listing->count + 1);
    for (size_t i = 0; i < listing->count; i++) {
        if (is_replaced[i] || !is_students_clone(&items[i], depth))
            continue;
        Commits commits;
        if (!commits_read(items[i].files[items[i].depth - 1], request->assignment, sandbox, arena, &commits, error))
            return fail_within(error, "%s", items[i].path);
        const char *inside = arena_copy(arena, items[i].path, strlen(items[i].path) - strlen(".git"));
        Texts teachers = {0};
        size_t first = i;
        while (first > 0 && text_starts_with(items[first - 1].path, inside))
            first--;
        for (size_t j = first; j < listing->count && text_starts_with(items[j].path, inside); j++) {
            is_replaced[j] = j != i && !commits.fault;
            items[j].doubt = commits.fault;
            if (items[j].kind == ITEM_TEACHERS)
                *ARENA_PUSH(arena, teachers.items, teachers.count) = items[j].path + strlen(inside);
        }
        Item clone = {.path = path_parent(arena, items[i].path),
                      .names = items[i].names,
                      .files = items[i].files,
                      .depth = items[i].depth - 1};
        if (!commits.fault && !add_commits(&walk, clone, commits, teachers, error))
            return false;
    }
    for (size_t i = 0; i < listing->count; i++)
        if (!is_replaced[i])
            *ARENA_PUSH(arena, result.items, result.count) = items[i];
    *listing = result;
    sort_items(listing);
    return true;
}
