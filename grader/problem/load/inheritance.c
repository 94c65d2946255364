#include "problem/load/inheritance.h"

#include "base/file.h"
#include "base/json_fields.h"
#include "base/places.h"
#include "base/text.h"
#include "problem/folder.h"

#include <inttypes.h>
#include <string.h>

enum { NEWEST_FORMAT = 1 };

static bool blame_folder(const char *folder, Error *error) {
    SCOPED_ARENA scratch = {0};
    return fail_within(error, "%s", text_printable_name(path_join(&scratch, folder, "problem.json"), &scratch));
}

static bool check_format(const cJSON *file, Error *error) {
    int64_t format = NEWEST_FORMAT;
    if (!field_integer(file, "format", (Range){1, INT32_MAX}, &format, error))
        return false;
    return format <= NEWEST_FORMAT ||
           fail_input(error, "\"format\" is %" PRId64 ", but this grader reads only format %d; use a newer grader",
                      format, NEWEST_FORMAT);
}

static bool read_file(const char *folder, const char *const *keys, cJSON **file, Error *error) {
    SCOPED_ARENA scratch = {0};
    Bytes text;
    if (!folder_read_text(folder, "problem.json", &scratch, &text, error))
        return false;
    if (text.size == 0)
        return fail_input(error, "it is empty; `grader problem new` writes one to start from") ||
               blame_folder(folder, error);
    return (json_parse(text, file, error) && check_format(*file, error) && fields_only(*file, keys, error)) ||
           blame_folder(folder, error);
}

/* The resolved folder of the typed problem `id` inside `parent`, or NULL. */
static const char *problem_inside(const char *parent, const char *id, Arena *arena) {
    const char *folder = path_join(arena, parent, id);
    return file_exists(path_join(arena, folder, "problem.json")) ? path_resolve(folder, arena) : NULL;
}

static bool find_parent(const char *own, const char *id, Arena *arena, const char **parent, Error *error) {
    if (strchr(id, '/') || id[0] == '.')
        return fail_input(error, "\"extends\" must be an id or a sibling folder's name, not the path \"%s\"", id);
    const char *sibling = problem_inside(path_parent(arena, own), id, arena);
    *parent = sibling;
    if (sibling && strcmp(sibling, own) != 0)
        return true;
    /* A problem may extend the built-in one whose id it takes over. */
    const char *shipped;
    if (!place_shipped("problems", arena, &shipped, error))
        return false;
    const char *built_in = problem_inside(shipped, id, arena);
    *parent = built_in ? built_in : sibling;
    return *parent ||
           fail_input(error, "\"extends\" names \"%s\", which is neither a sibling folder nor a built-in problem", id);
}

static bool check_no_cycle(const Inheritance *ancestors, const char *parent, Arena *arena, Error *error) {
    SCOPED_BUFFER chain = {0};
    bool is_cycle = false;
    for (size_t i = 0; i < ancestors->count; i++) {
        const char *folder = path_resolve(ancestors->folders[i], arena);
        is_cycle |= folder && strcmp(folder, parent) == 0;
        buffer_printf(&chain, "%s -> ", text_printable_name(path_name(folder ? folder : ""), arena));
    }
    if (is_cycle)
        return fail_input(error, "\"extends\" goes round in a cycle: %s%s", chain.data,
                          text_printable_name(path_name(parent), arena));
    return ancestors->count < MAX_GENERATIONS ||
           fail_input(error, "\"extends\" chains more than %d problems", MAX_GENERATIONS);
}

static void restate(cJSON *object, const cJSON *member) {
    cJSON_DeleteItemFromObjectCaseSensitive(object, member->string);
    cJSON_AddItemToObject(object, member->string, memory_or_exit(cJSON_Duplicate(member, true)));
}

static void merge_by_position(cJSON *inherited, const cJSON *restated) {
    cJSON *old = inherited->child;
    for (const cJSON *item = restated->child; item; item = item->next) {
        cJSON *next = old ? old->next : NULL;
        if (!old) {
            cJSON_AddItemToArray(inherited, memory_or_exit(cJSON_Duplicate(item, true)));
        } else if (cJSON_IsNull(item)) {
            cJSON_Delete(cJSON_DetachItemViaPointer(inherited, old));
        } else if (cJSON_IsObject(item) && cJSON_IsObject(old)) {
            for (const cJSON *member = item->child; member; member = member->next)
                restate(old, member);
        } else {
            cJSON_ReplaceItemViaPointer(inherited, old, memory_or_exit(cJSON_Duplicate(item, true)));
        }
        old = next;
    }
}

static void merge(cJSON *merged, const cJSON *file) {
    for (const cJSON *member = file->child; member; member = member->next) {
        cJSON *inherited = cJSON_GetObjectItemCaseSensitive(merged, member->string);
        if (strcmp(member->string, "parameters") == 0 && cJSON_IsArray(inherited) && cJSON_IsArray(member))
            merge_by_position(inherited, member);
        else
            restate(merged, member);
    }
}

bool inheritance_read(const char *folder, const char *const *keys, Arena *arena, Inheritance *chain, Error *error) {
    for (;;) {
        cJSON **file = &chain->files[chain->count];
        chain->folders[chain->count++] = folder;
        const char *parent_id = NULL, *parent;
        if (!read_file(folder, keys, file, error))
            return false;
        if (!field_text(*file, "extends", arena, &parent_id, error))
            return blame_folder(folder, error);
        if (!parent_id)
            break;
        const char *own = path_resolve(folder, arena);
        if (!find_parent(own ? own : folder, parent_id, arena, &parent, error) ||
            !check_no_cycle(chain, parent, arena, error))
            return blame_folder(folder, error);
        folder = parent;
    }
    chain->merged = memory_or_exit(cJSON_CreateObject());
    for (size_t i = chain->count; i-- > 0;)
        merge(chain->merged, chain->files[i]);
    return true;
}

void inheritance_free(Inheritance *chain) {
    json_delete(&chain->merged);
    for (size_t i = 0; i < chain->count; i++)
        json_delete(&chain->files[i]);
}

const char *inheritance_origin(const Inheritance *chain, const char *key) {
    for (size_t i = 0; i < chain->count; i++)
        if (json_get(chain->files[i], key))
            return chain->folders[i];
    return chain->folders[0];
}

bool inheritance_name_file(const Inheritance *chain, const char *key, Error *error) {
    const char *origin = inheritance_origin(chain, key);
    SCOPED_ARENA scratch = {0};
    if (origin != chain->folders[0])
        error_add_context(error, "in what it inherits from %s", text_printable_name(path_name(origin), &scratch));
    return blame_folder(chain->folders[0], error);
}
