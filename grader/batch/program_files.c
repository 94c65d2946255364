/* Which of a student's files make one program. docs/grading.md gives the rules. */
#include "batch/candidate.h"

#include "base/file.h"
#include "batch/outline.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Candidate *first;
    Candidates own;
    ProgramFiles program;
    Outline outlines[SOURCE_MOST_FILES]; /* of program.files */
    Arena *arena;
} Gathering;

static bool has_name(const Gathering *gathering, const char *name) {
    for (size_t i = 0; i < gathering->program.count; i++)
        if (strcmp(gathering->program.files[i].name, name) == 0)
            return true;
    return task_provides(gathering->first->task, name);
}

static bool has_item(const Gathering *gathering, const Item *item) {
    for (size_t i = 0; i < gathering->program.count; i++)
        if (gathering->program.files[i].candidate->item == item)
            return true;
    return false;
}

static bool is_available(const Gathering *gathering, const Candidate *other) {
    const Candidate *first = gathering->first;
    return other->is_usable && other->item->commit == first->item->commit &&
           (first->owner.late || !other->owner.late) && gathering->program.count < SOURCE_MOST_FILES &&
           !has_item(gathering, other->item);
}

static size_t shared_folders(const Item *left, const Item *right) {
    size_t level = 0;
    while (level + 1 < left->depth && level + 1 < right->depth && strcmp(left->names[level], right->names[level]) == 0)
        level++;
    return level;
}

/* Lower for a file that more likely belongs with the first. Canvas numbers the files of one upload close together. */
static int64_t distance(const Candidate *first, const Candidate *other, const char *name) {
    if (first->owner.platform == PLATFORM_CANVAS)
        return llabs(first->owner.upload - other->owner.upload) / 2 +
               (first->owner.late != other->owner.late) * (INT64_MAX / 2);
    size_t steps = first->item->depth + other->item->depth - 2 * shared_folders(first->item, other->item);
    return (int64_t)(2 * steps) + (strcmp(other->owner.original, name) != 0);
}

static void add_file(Gathering *gathering, const Candidate *candidate, const char *name, Outline outline) {
    gathering->outlines[gathering->program.count] = outline;
    gathering->program.files[gathering->program.count++] = (ProgramFile){candidate, name};
}

static bool add_named(Gathering *gathering, const char *name) {
    const Candidate *nearest = NULL;
    if (has_name(gathering, name))
        return true;
    for (const Candidate *other = gathering->own.items; other < gathering->own.items + gathering->own.count; other++)
        if (is_available(gathering, other) && name_spells_file(other->owner.original, name) &&
            (!nearest || distance(gathering->first, other, name) < distance(gathering->first, nearest, name)))
            nearest = other;
    if (nearest)
        add_file(gathering, nearest, name, outline_read(candidate_file(nearest), gathering->arena));
    return nearest != NULL;
}

static void add_included(Gathering *gathering, size_t from) {
    for (size_t i = from; i < gathering->program.count; i++)
        for (size_t j = 0; j < gathering->outlines[i].includes.count; j++)
            add_named(gathering, gathering->outlines[i].includes.items[j]);
}

/* It is called by the program, or is the `main` that calls it; and it is no other version of any part. */
static bool completes(const Gathering *gathering, const Outline *helper) {
    const Problem *problem = gathering->first->task->problem;
    bool has_main = outline_defines(helper, "main");
    bool is_tied = false;
    for (size_t i = 0; i < gathering->program.count; i++) {
        const Outline *part = &gathering->outlines[i];
        if ((has_main || outline_solves(helper, problem)) &&
            (outline_solves(part, problem) || outline_defines(part, "main")))
            return false;
        for (size_t j = 0; j < helper->functions.count; j++)
            if (outline_defines(part, helper->functions.items[j]))
                return false;
        is_tied = is_tied || (has_main ? outline_uses(helper, part) : outline_uses(part, helper));
    }
    return is_tied;
}

static void add_helpers(Gathering *gathering) {
    const Candidate *first = gathering->first;
    const Candidate *neighbours[SOURCE_MOST_FILES];
    Outline outlines[SOURCE_MOST_FILES];
    size_t count = 0;
    for (size_t i = 0; i < gathering->own.count && count < SOURCE_MOST_FILES; i++) {
        const Candidate *other = &gathering->own.items[i];
        if (!is_available(gathering, other) || name_is_header(other->owner.original) ||
            other->owner.late != first->owner.late || other->item->depth != first->item->depth ||
            shared_folders(first->item, other->item) + 1 != first->item->depth)
            continue;
        neighbours[count] = other;
        outlines[count++] = outline_read(candidate_file(other), gathering->arena);
    }
    for (size_t known = 0; known < gathering->program.count;) {
        known = gathering->program.count;
        for (size_t i = 0; i < count; i++)
            if (is_available(gathering, neighbours[i]) && !has_name(gathering, neighbours[i]->owner.original) &&
                completes(gathering, &outlines[i]))
                add_file(gathering, neighbours[i], neighbours[i]->owner.original, outlines[i]);
        add_included(gathering, known);
    }
}

ProgramFiles program_files(const Candidate *first, Candidates own, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    Gathering gathering = {first, own, .arena = &scratch};
    Texts listed = first->task->files;
    const char *name =
        first->fit == FIT_LISTED ? name_among_files(first->owner.original, listed) : first->owner.original;
    add_file(&gathering, first, name, outline_read(candidate_file(first), &scratch));
    for (size_t i = 0; first->fit == FIT_LISTED && i < listed.count; i++)
        if (!add_named(&gathering, listed.items[i]))
            gathering.program.absent = listed.items[i];
    add_included(&gathering, 0);
    gathering.program.certain_count = gathering.program.count;
    add_helpers(&gathering);
    for (size_t i = 0; i < gathering.program.count; i++)
        gathering.program.files[i].name = arena_strdup(arena, gathering.program.files[i].name);
    return gathering.program;
}
