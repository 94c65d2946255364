#include "problem/load/catalog.h"

#include "archive/unpack.h"
#include "base/file.h"
#include "base/places.h"
#include "base/spelling.h"
#include "base/text.h"
#include "problem/folder.h"
#include "problem/load/package.h"
#include "problem/load/plain.h"
#include "problem/load/typed.h"

#include <stdlib.h>
#include <string.h>

#define ZIPPED_FILE_LIMIT_BYTES (1024LL * 1024 * 1024)

/* A problem that has been found but not read. */
typedef struct {
    const char *id;
    const char *path;   /* a folder, or a zip that is still packed */
    const char *zip;    /* the zip that the folder came out of, or NULL */
    const char *inside; /* where that zip was unpacked */
    Digest zip_digest;
    bool is_built_in;
} CatalogEntry;

typedef struct {
    const Catalog *catalog;
    const char *wanted;    /* an id, whose neighbours need not be looked at; or NULL for all */
    CatalogEntry *entries; /* with distinct ids */
    size_t entry_count;
    Sandbox *sandbox; /* opened for the first zip */
    Arena *arena;
    Error *error;
} CatalogSearch;

static const char WHAT_PROBLEMS_HOLD[] =
    "a problem holds a problem.json, a problem.yaml, or NAME.in files with NAME.ans or NAME.out";

static bool is_typed(const char *folder, Arena *arena) { return file_exists(path_join(arena, folder, "problem.json")); }

static bool is_problem(const char *folder, Arena *arena) {
    return is_typed(folder, arena) || is_package(folder) || is_plain_folder(folder);
}

static const char *id_of(const char *path, Arena *arena) {
    const char *name = path_name(path);
    if (name[0] == '\0' || name[0] == '.') {
        const char *resolved = path_resolve(path, arena);
        name = resolved ? path_name(resolved) : name;
    }
    if (is_zip_file(path))
        name = arena_copy(arena, name, strlen(name) - strlen(".zip"));
    return text_printable_name(name, arena);
}

static CatalogEntry entry_at(const char *path, Arena *arena) {
    return (CatalogEntry){.id = id_of(path, arena), .path = arena_strdup(arena, path)};
}

static void close_sandbox(void *sandbox) { sandbox_close(sandbox); }

/* Zips are made both of a folder and of what is in it. */
static bool enter_lone_folder(CatalogSearch *search, const char **folder) {
    const char **names, *only = NULL;
    size_t count, visible = 0;
    if (!folder_list(*folder, search->arena, &names, &count, search->error))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (names[i][0] != '.') {
            only = path_join(search->arena, *folder, names[i]);
            visible++;
        }
    }
    if (visible == 1 && folder_exists(only) && !is_problem(*folder, search->arena))
        *folder = only;
    return true;
}

/* Makes the entry a folder, if it is a zip. */
static bool open_entry(CatalogSearch *search, CatalogEntry *entry) {
    if (!is_zip_file(entry->path))
        return true;
    if (!search->sandbox) {
        if (!sandbox_open(search->catalog->sandbox, &search->sandbox, search->error))
            return false;
        arena_defer(search->arena, close_sandbox, search->sandbox);
    }
    Unpacked unpacked;
    if (!unpack_zip(search->sandbox, entry->path, ZIPPED_FILE_LIMIT_BYTES, search->arena, &unpacked, search->error))
        return false;
    if (unpacked.skipped_count > 0)
        return fail_input(search->error, "%s: cannot unpack \"%s\": %s; make the zip again with plain files only",
                          text_printable_name(entry->path, search->arena), unpacked.skipped[0].name,
                          unpacked.skipped[0].reason);
    *entry = (CatalogEntry){entry->id, unpacked.folder, entry->path, unpacked.folder, unpacked.digest, false};
    return enter_lone_folder(search, &entry->path);
}

static const CatalogEntry *find_entry(const CatalogSearch *search, const char *id) {
    for (size_t i = 0; i < search->entry_count; i++)
        if (strcmp(search->entries[i].id, id) == 0)
            return &search->entries[i];
    return NULL;
}

static void add_entry(CatalogSearch *search, CatalogEntry entry) {
    if (!find_entry(search, entry.id))
        *ARENA_PUSH(search->arena, search->entries, search->entry_count) = entry;
}

static bool add_children(CatalogSearch *search, CatalogEntry parent, size_t *found) {
    const char **names;
    size_t count;
    if (!folder_list(parent.path, search->arena, &names, &count, search->error))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (search->wanted && *found > 0 &&
            !text_starts_with(text_printable_name(names[i], search->arena), search->wanted))
            continue;
        CatalogEntry child = parent;
        child.path = path_join(search->arena, parent.path, names[i]);
        if (names[i][0] != '.' && (is_problem(child.path, search->arena) || is_zip_file(child.path))) {
            child.id = id_of(child.path, search->arena);
            add_entry(search, child);
            ++*found;
        }
    }
    return true;
}

static bool add_user_folder(CatalogSearch *search, const char *path) {
    CatalogEntry entry = entry_at(path, search->arena);
    size_t found = 0;
    if (!open_entry(search, &entry))
        return false;
    if (is_problem(entry.path, search->arena)) {
        add_entry(search, entry);
        return true;
    }
    return add_children(search, entry, &found) &&
           (found > 0 || fail_input(search->error, "there is no problem in %s; %s",
                                    text_printable_name(path, search->arena), WHAT_PROBLEMS_HOLD));
}

/* The library holds nothing but problems, so none of its folders is opened. */
static bool add_library(CatalogSearch *search, const char *folder) {
    const CatalogSearch own = *search;
    const char **names;
    size_t count;
    if (!folder_list(folder, search->arena, &names, &count, search->error))
        return false;
    for (size_t i = 0; i < count; i++)
        if (names[i][0] != '.' && !find_entry(&own, names[i]))
            *ARENA_PUSH(search->arena, search->entries, search->entry_count) =
                (CatalogEntry){.id = names[i], .path = path_join(search->arena, folder, names[i]), .is_built_in = true};
    return true;
}

static bool gather_entries(CatalogSearch *search) {
    for (size_t i = 0; i < search->catalog->folder_count; i++)
        if (!add_user_folder(search, search->catalog->folders[i]))
            return fail_within(search->error, "--problems");
    if (search->catalog->own_only)
        return true;
    CatalogEntry shipped = {.is_built_in = true};
    if (!place_shipped("problems", search->arena, &shipped.path, search->error))
        return false;
    if (!search->wanted)
        return add_library(search, shipped.path);
    shipped.id = arena_strdup(search->arena, search->wanted);
    shipped.path = path_join(search->arena, shipped.path, shipped.id);
    if (shipped.id[0] != '\0' && shipped.id[0] != '.' && !strchr(shipped.id, '/') &&
        is_problem(shipped.path, search->arena))
        add_entry(search, shipped);
    return true;
}

/* The user knows the zip's name, not where it was unpacked. */
static bool fail_in_zip(const CatalogSearch *search, const CatalogEntry *entry) {
    const char *message = search->error->message, *found = entry->zip ? strstr(message, entry->inside) : NULL;
    if (found)
        error_set(search->error, search->error->kind, "%s",
                  arena_printf(search->arena, "%.*s%s%s", (int)(found - message), message,
                               text_printable_name(entry->zip, search->arena), found + strlen(entry->inside)));
    return false;
}

static bool load_folder(const CatalogSearch *search, const char *folder, Problem *problem) {
    const char *flags = search->catalog->validator_flags;
    if (is_typed(folder, search->arena))
        return typed_problem_load(folder, search->arena, problem, search->error);
    if (is_package(folder))
        return package_load(folder, flags, search->arena, problem, search->error);
    if (is_plain_folder(folder))
        return plain_problem_load(folder, flags, search->arena, problem, search->error);
    return fail_input(search->error, "%s is not a problem; %s", text_printable_name(folder, search->arena),
                      WHAT_PROBLEMS_HOLD);
}

static void warn(const Catalog *catalog, const char *warning) {
    if (catalog->on_warning)
        catalog->on_warning(catalog->warning_context, warning);
}

static bool load(CatalogSearch *search, CatalogEntry entry, const Problem **loaded) {
    Problem *problem = ARENA_NEW(search->arena, Problem, 1);
    problem->id = entry.id;
    *loaded = problem;
    if (!open_entry(search, &entry) || !load_folder(search, entry.path, problem))
        return fail_in_zip(search, &entry);
    for (size_t i = 0; i < problem->warning_count; i++)
        warn(search->catalog, problem->warnings[i]);
    /* The user's copy or variant of a later addition is the user's own. */
    if (!entry.is_built_in)
        problem->since = 0;
    if (search->catalog->has_time_limit)
        problem->accepted_count = 0;
    if (entry.zip && problem->kind == PROBLEM_PLAIN) {
        /* Its own digest goes by the files' times, which are new at each unpacking. */
        Hasher hasher;
        hash_start(&hasher);
        hash_text(&hasher, entry.zip_digest.hex);
        hash_text(&hasher, entry.path + strlen(entry.inside));
        hash_text(&hasher, search->catalog->validator_flags);
        problem->digest = hash_finish(&hasher);
    }
    return true;
}

bool catalog_ids(const Catalog *catalog, Arena *arena, const char ***ids, size_t *count, Error *error) {
    CatalogSearch search = {.catalog = catalog, .arena = arena, .error = error};
    if (!gather_entries(&search))
        return false;
    *ids = ARENA_NEW(arena, const char *, search.entry_count);
    *count = search.entry_count;
    for (size_t i = 0; i < search.entry_count; i++)
        (*ids)[i] = search.entries[i].id;
    return true;
}

bool catalog_find(const Catalog *catalog, const char *name, Arena *arena, const Problem **problem, Error *error) {
    CatalogSearch search = {.catalog = catalog, .wanted = name, .arena = arena, .error = error};
    if (!gather_entries(&search))
        return false;
    const CatalogEntry *entry = find_entry(&search, name);
    if (entry && !load(&search, *entry, problem))
        return false;
    if (entry && ((*problem)->since == 0 || catalog->ids_only || !is_problem(name, arena)))
        return true;
    if (!catalog->ids_only && (folder_exists(name) || is_zip_file(name)))
        return load(&search, entry_at(name, arena), problem);
    if (!catalog->ids_only && file_exists(name))
        return fail_input(error, "\"%s\" is a file, not a problem; name a problem's id, folder or zip first",
                          text_printable_name(name, arena));
    if (!catalog->ids_only && (strchr(name, '/') || text_ends_with(name, ".zip")))
        return fail_input(error, "there is no folder or zip \"%s\"", text_printable_name(name, arena));
    const char **ids;
    size_t count;
    return catalog_ids(catalog, arena, &ids, &count, error) &&
           fail_unknown(error, "no problem", name, ids, count, "`grader list` shows them all");
}

static int compare_problems(const void *left, const void *right) {
    const Problem *a = *(const Problem *const *)left, *b = *(const Problem *const *)right;
    return a->since != b->since ? a->since - b->since : strcmp(a->id, b->id);
}

bool catalog_list(const Catalog *catalog, Arena *arena, const Problem ***problems, size_t *count, Error *error) {
    CatalogSearch search = {.catalog = catalog, .arena = arena, .error = error};
    if (!gather_entries(&search))
        return false;
    *problems = ARENA_NEW(arena, const Problem *, search.entry_count);
    *count = 0;
    for (size_t i = 0; i < search.entry_count; i++) {
        const Problem **problem = &(*problems)[*count];
        if (load(&search, search.entries[i], problem))
            ++*count;
        else if ((*problem)->is_unsupported)
            warn(catalog, arena_printf(arena, "Skipped \"%s\": %s.", search.entries[i].id, error->message));
        else
            return catalog->folder_count > 0 && error->kind == ERROR_INPUT &&
                   fail_within(error, "mend \"%s\", or leave it out of --problems", search.entries[i].id);
    }
    if (*count > 0)
        qsort(*problems, *count, sizeof **problems, compare_problems);
    return true;
}
