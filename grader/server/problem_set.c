#include "server/problem_set.h"

#include "base/file.h"
#include "base/spelling.h"
#include "base/text.h"
#include "problem/load/plain.h"

#include <stdlib.h>
#include <string.h>

static bool hash_file(Hasher *hasher, const char *path, Error *error) {
    SCOPED_ARENA scratch = {0};
    Bytes contents;
    if (!file_read(path, INT32_MAX, &scratch, &contents, error))
        return false;
    hash_bytes(hasher, contents);
    return true;
}

/* A plain problem's own digest rests on its files' times, which a copy changes. */
static bool fingerprint_plain(const Problem *problem, Digest *fingerprint, Error *error) {
    Hasher hasher;
    hash_start(&hasher);
    plain_hash_settings(&hasher, problem);
    for (const TestFile *test = problem->test_files; test < problem->test_files + problem->test_file_count; test++)
        if (!hash_file(&hasher, test->input_path, error) || !hash_file(&hasher, test->answer_path, error))
            return false;
    *fingerprint = hash_finish(&hasher);
    return true;
}

static bool fill_entry(ProblemEntry *entry, const Problem *problem, Arena *arena, Error *error) {
    entry->fingerprint = problem->digest;
    if ((problem->kind == PROBLEM_PLAIN && !fingerprint_plain(problem, &entry->fingerprint, error)) ||
        !interview_load(problem, arena, &entry->interview, error))
        return false;
    entry->problem = problem;
    return true;
}

static int compare_problem_entries(const void *left, const void *right) {
    return strcmp(((const ProblemEntry *)left)->id, ((const ProblemEntry *)right)->id);
}

static void free_arena(void *arena) { arena_free(arena); }

bool problem_set_open(const Catalog *catalog, Arena *arena, ProblemSet *set, Error *error) {
    *set = (ProblemSet){.built_in = {.ids_only = true}, .arena = ARENA_NEW(arena, Arena, 1)};
    arena_defer(arena, free_arena, set->arena);
    pthread_mutex_init(&set->lock, NULL);
    Catalog own_catalog = *catalog;
    own_catalog.own_only = true;
    const Problem **own;
    const char **ids;
    size_t own_count, id_count;
    if (!catalog_list(&own_catalog, arena, &own, &own_count, error) ||
        !catalog_ids(&set->built_in, arena, &ids, &id_count, error))
        return false;
    set->entries = ARENA_NEW(arena, ProblemEntry, own_count + id_count);
    for (; set->count < own_count; set->count++) {
        set->entries[set->count] = (ProblemEntry){.id = own[set->count]->id, .is_own = true};
        if (!fill_entry(&set->entries[set->count], own[set->count], arena, error))
            return false;
    }
    qsort(set->entries, set->count, sizeof *set->entries, compare_problem_entries);
    size_t total = own_count;
    for (size_t i = 0; i < id_count; i++)
        if (!problem_set_entry(set, ids[i]))
            set->entries[total++].id = ids[i];
    set->count = total;
    qsort(set->entries, set->count, sizeof *set->entries, compare_problem_entries);
    return true;
}

void problem_set_keep_named(ProblemSet *set, const Assignment *assignments, size_t count) {
    size_t kept = 0;
    for (const ProblemEntry *entry = set->entries; entry < set->entries + set->count; entry++) {
        bool is_wanted = entry->is_named;
        for (size_t i = 0; i < count; i++)
            is_wanted |= assignment_problem(&assignments[i], entry->id) != NULL;
        if (is_wanted)
            set->entries[kept++] = *entry;
    }
    set->count = kept;
}

ProblemEntry *problem_set_entry(const ProblemSet *set, const char *id) {
    return id ? bsearch(&(ProblemEntry){.id = id}, set->entries, set->count, sizeof *set->entries,
                        compare_problem_entries)
              : NULL;
}

bool fail_unknown_problem(const char *id, const char *const *ids, size_t count, Error *error) {
    SCOPED_ARENA scratch = {0};
    return fail_unknown(error, "no problem", id, ids, count,
                        count ? arena_printf(&scratch, "there are: %s", text_join(ids, count, &scratch))
                              : "there are none");
}

bool problem_set_find(const ProblemSet *set, const char *id, ProblemEntry **entry, Error *error) {
    *entry = problem_set_entry(set, id);
    if (*entry)
        return true;
    SCOPED_ARENA scratch = {0};
    const char **ids = ARENA_NEW(&scratch, const char *, set->count);
    for (size_t i = 0; i < set->count; i++)
        ids[i] = set->entries[i].id;
    fail_unknown_problem(id, ids, set->count, error);
    return false;
}

bool problem_set_load(ProblemSet *set, ProblemEntry *entry, Error *error) {
    const Problem *problem;
    pthread_mutex_lock(&set->lock);
    bool loaded = entry->problem || (catalog_find(&set->built_in, entry->id, set->arena, &problem, error) &&
                                     fill_entry(entry, problem, set->arena, error));
    pthread_mutex_unlock(&set->lock);
    if (!loaded)
        error->kind = ERROR_INTERNAL;
    return loaded;
}
