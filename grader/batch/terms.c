#include "batch/terms.h"

#include "base/spelling.h"
#include "batch/name_index.h"
#include "batch/names.h"

#include <string.h>

typedef enum { BY_OWN_NAME, BY_ALIAS, BY_FOLDED_ALIAS, WAY_COUNT } Way;

static void add_alias(NameIndex *indexes, const char *alias, size_t student, Arena *arena) {
    name_index_add(&indexes[BY_ALIAS], alias, student, arena);
    name_index_add(&indexes[BY_FOLDED_ALIAS], alias ? name_folded(alias, arena) : NULL, student, arena);
}

static void index_students(const Cohort *cohort, NameIndex *indexes, Arena *arena) {
    size_t prefix = names_common_prefix(cohort);
    for (size_t i = 0; i < cohort->student_count; i++) {
        const Student *student = &cohort->students[i];
        const char *const known[] = {student->name, student->id, student->roster_name, student->terms_name};
        name_index_add(&indexes[BY_OWN_NAME], student->name, i, arena);
        for (size_t j = 0; j < COUNT_OF(known); j++)
            add_alias(indexes, known[j], i, arena);
        for (size_t j = 0; j < student->aliases.count; j++)
            add_alias(indexes, student->aliases.items[j], i, arena);
        for (size_t j = 0; j < prefix && student->name[j]; j++)
            if (student->name[j] == '-')
                add_alias(indexes, student->name + j + 1, i, arena);
    }
    for (Way way = 0; way < WAY_COUNT; way++)
        name_index_sort(&indexes[way]);
}

bool terms_match(Cohort *cohort, Arena *arena, Texts *strangers, Error *error) {
    SCOPED_ARENA scratch = {0};
    NameIndex indexes[WAY_COUNT] = {0};
    *strangers = (Texts){0};
    if (!cohort->assignment)
        return true;
    index_students(cohort, indexes, &scratch);
    for (size_t i = 0; i < cohort->student_count; i++)
        cohort->students[i].terms_name = NULL;
    for (size_t i = 0; i < cohort->assignment->student_count; i++) {
        const char *name = cohort->assignment->students[i].name;
        NameIndex found = {0};
        for (Way way = 0; way < WAY_COUNT && found.count == 0; way++)
            found = name_index_find(indexes[way], way == BY_FOLDED_ALIAS ? name_folded(name, &scratch) : name);
        if (found.count == 0) {
            *ARENA_PUSH(arena, strangers->items, strangers->count) = name;
            continue;
        }
        Student *student = &cohort->students[found.entries[0].holder];
        if (name_index_only_holder(found) == SIZE_MAX)
            return fail_input(
                error, "the assignment's \"students\": \"%s\" fits both \"%s\" and \"%s\"; use one of those, or an id",
                name, student->name, cohort->students[found.entries[found.count - 1].holder].name);
        if (student->terms_name)
            return fail_input(error, "the assignment's \"students\": \"%s\" and \"%s\" are one student; join them",
                              student->terms_name, name);
        student->terms_name = name;
    }
    return true;
}

bool terms_fail_stranger(const Cohort *cohort, const char *name, Error *error) {
    SCOPED_ARENA scratch = {0};
    Texts known = {0};
    for (const Student *student = cohort->students; student < cohort->students + cohort->student_count; student++) {
        *ARENA_PUSH(&scratch, known.items, known.count) = student->name;
        for (size_t i = 0; i < student->aliases.count; i++)
            *ARENA_PUSH(&scratch, known.items, known.count) = student->aliases.items[i];
    }
    return fail_unknown(error, "the assignment's \"students\": nobody on the roster is called", name, known.items,
                        known.count, "use a name, login, email or id from the roster");
}
