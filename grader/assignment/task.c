#include "assignment/task.h"

#include "base/file.h"

#include <string.h>

static bool load_sources(const Assignment *assignment, Texts paths, Arena *arena, Source **sources, Error *error) {
    *sources = ARENA_NEW(arena, Source, paths.count + 1);
    for (size_t i = 0; i < paths.count; i++) {
        if (!source_load(assignment_path(assignment, paths.items[i], arena), arena, &(*sources)[i], error))
            return false;
        (*sources)[i].name = path_name(paths.items[i]);
    }
    return true;
}

/* A bare name is an id, or else a folder beside the assignment: never one in the working folder. */
static bool find_problem(const Assignment *assignment, const char *name, const Catalog *catalog, Arena *arena,
                         const Problem **problem, Error *error) {
    Catalog by_id = *catalog;
    by_id.ids_only = true;
    const char *path = assignment_path(assignment, name, arena);
    bool is_there = assignment->folder && (folder_exists(path) || file_exists(path));
    if (assignment->folder && strchr(name, '/'))
        return catalog_find(catalog, path, arena, problem, error);
    if (catalog_find(&by_id, name, arena, problem, error))
        return true;
    return is_there && catalog_find(catalog, path == name ? path_join(arena, ".", name) : path, arena, problem, error);
}

bool task_load(const Assignment *assignment, const AssignedProblem *assigned, const Catalog *catalog, Arena *arena,
               Task *task, Error *error) {
    *task = (Task){
        .files = assigned->files, .provided_count = assigned->provided.count, .starter_count = assigned->starter.count};
    if (!find_problem(assignment, assigned->name, catalog, arena, &task->problem, error))
        return fail_within(error, "the assignment's \"problems\"");
    if (!load_sources(assignment, assigned->starter, arena, &task->starter, error))
        return fail_within(error, "the assignment's \"starter\" for %s", assigned->id);
    if (!load_sources(assignment, assigned->provided, arena, &task->provided, error))
        return fail_within(error, "the assignment's \"provided\" for %s", assigned->id);
    for (size_t i = 0; i < task->provided_count; i++) {
        task->provided[i].is_fixed = true;
        if (task->provided[i].refusal)
            return fail_input(error, "the assignment's \"provided\" for %s: %s: %s", assigned->id,
                              task->provided[i].name, task->provided[i].refusal);
    }
    return true;
}

Source task_source(const Task *task, const Source *own, Arena *arena) {
    size_t count = source_file_count(own);
    if (task->provided_count == 0 || own->refusal)
        return *own;
    Source *all = ARENA_NEW(arena, Source, count + task->provided_count);
    for (size_t i = 0; i < count + task->provided_count; i++)
        all[i] = i < count ? *source_file(own, i) : task->provided[i - count];
    return source_join(all, count + task->provided_count, arena);
}

bool task_provides(const Task *task, const char *name) {
    for (size_t i = 0; i < task->provided_count; i++)
        if (strcmp(task->provided[i].name, name) == 0)
            return true;
    return false;
}
