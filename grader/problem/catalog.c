#include "problem/catalog.h"

#include "base/file.h"
#include "base/places.h"
#include "base/text.h"
#include "problem/folder.h"
#include "problem/typed.h"

#include <stdlib.h>
#include <string.h>

/* A problem that has been found but not read. */
typedef struct {
    const char *id;
    const char *path;
} Entry;

typedef struct {
    const Catalog *catalog;
    Entry *entries; /* with distinct ids */
    size_t entry_count;
    Arena *arena;
    Error *error;
} Search;

static bool is_problem(const char *folder, Arena *arena) {
    return file_exists(path_join(arena, folder, "problem.json"));
}

static Entry entry_at(const char *path, Arena *arena) {
    const char *name = path_name(path);
    if (name[0] == '\0' || name[0] == '.' || text_ends_with(path, "/")) {
        const char *resolved = path_resolve(path, arena);
        name = resolved ? path_name(resolved) : name;
    }
    return (Entry){text_printable_name(name, arena), path};
}

static const Entry *find_entry(const Search *search, const char *id) {
    for (size_t i = 0; i < search->entry_count; i++)
        if (strcmp(search->entries[i].id, id) == 0)
            return &search->entries[i];
    return NULL;
}

static void add_entry(Search *search, Entry entry) {
    if (!find_entry(search, entry.id))
        *ARENA_PUSH(search->arena, search->entries, search->entry_count) = entry;
}

static bool add_children(Search *search, const char *folder, size_t *found) {
    const char **names;
    size_t count;
    if (!folder_list(folder, search->arena, &names, &count, search->error))
        return false;
    for (size_t i = 0; i < count; i++) {
        const char *path = path_join(search->arena, folder, names[i]);
        if (names[i][0] != '.' && is_problem(path, search->arena)) {
            add_entry(search, entry_at(path, search->arena));
            ++*found;
        }
    }
    return true;
}

static bool add_user_folder(Search *search, const char *folder) {
    size_t found = 0;
    if (is_problem(folder, search->arena)) {
        add_entry(search, entry_at(folder, search->arena));
        return true;
    }
    if (!add_children(search, folder, &found))
        return fail_within(search->error, "--problems");
    return found > 0 || fail_input(search->error, "--problems: there is no problem in %s",
                                   text_printable_name(folder, search->arena));
}

static bool gather_entries(Search *search) {
    for (size_t i = 0; i < search->catalog->folder_count; i++)
        if (!add_user_folder(search, search->catalog->folders[i]))
            return false;
    const char *shipped;
    size_t found = 0;
    return place_shipped("problems", search->arena, &shipped, search->error) && add_children(search, shipped, &found);
}

static bool load(Search *search, Entry entry, const Problem **loaded) {
    Problem *problem = ARENA_NEW(search->arena, Problem, 1);
    problem->id = entry.id;
    *loaded = problem;
    return typed_problem_load(entry.path, search->arena, problem, search->error);
}

static bool fail_unknown_id(const Search *search, const char *name) {
    const char **ids = ARENA_NEW(search->arena, const char *, search->entry_count);
    for (size_t i = 0; i < search->entry_count; i++)
        ids[i] = search->entries[i].id;
    const char *nearest = text_nearest(name, ids, search->entry_count);
    const char *shown = text_printable_name(name, search->arena);
    if (nearest)
        return fail_input(search->error, "no problem \"%s\"; did you mean \"%s\"?", shown, nearest);
    return fail_input(search->error, "no problem \"%s\"; `grader list` shows them all", shown);
}

bool catalog_find(const Catalog *catalog, const char *name, Arena *arena, const Problem **problem, Error *error) {
    Search search = {.catalog = catalog, .arena = arena, .error = error};
    if (!gather_entries(&search))
        return false;
    const Entry *entry = find_entry(&search, name);
    if (entry)
        return load(&search, *entry, problem);
    if (!catalog->ids_only && is_problem(name, arena))
        return load(&search, entry_at(name, arena), problem);
    return fail_unknown_id(&search, name);
}

static int compare_entries(const void *left, const void *right) {
    return strcmp(((const Entry *)left)->id, ((const Entry *)right)->id);
}

bool catalog_list(const Catalog *catalog, Arena *arena, const Problem ***problems, size_t *count, Error *error) {
    Search search = {.catalog = catalog, .arena = arena, .error = error};
    if (!gather_entries(&search))
        return false;
    if (search.entry_count > 0)
        qsort(search.entries, search.entry_count, sizeof *search.entries, compare_entries);
    *problems = ARENA_NEW(arena, const Problem *, search.entry_count);
    *count = search.entry_count;
    for (size_t i = 0; i < search.entry_count; i++)
        if (!load(&search, search.entries[i], &(*problems)[i]))
            return false;
    return true;
}
