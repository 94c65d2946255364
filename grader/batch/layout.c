#include "batch/layout.h"

#include "base/file.h"
#include "batch/names.h"
#include "batch/outline.h"

#include <string.h>

/* What lies directly in one folder, not counting files that are not C. */
typedef struct {
    const char *folder; /* the last one seen */
    size_t folders;
    size_t files;
    size_t problem_folders; /* those of each that are named after a problem */
    size_t problem_files;
    bool from_platform;
    const char *work_folder; /* the last one that holds C, or a zip that would not open */
    size_t work_folders;
    size_t problem_work_folders;
} LevelCounts;

bool layout_may_guess(const IntakeRequest *request, const Task *known) {
    return request->is_last_resort || known->problem->since == 0;
}

static const Task *find_problem(const IntakeRequest *request, const char *stem, bool or_copy) {
    for (size_t i = 0; i < request->assigned_count; i++)
        if (name_spells_problem(stem, request->assigned[i].problem->id, or_copy))
            return &request->assigned[i];
    for (size_t i = 0; i < request->known_count; i++)
        if (layout_may_guess(request, &request->known[i]) &&
            name_spells_problem(stem, request->known[i].problem->id, or_copy))
            return &request->known[i];
    return NULL;
}

const Task *layout_problem_named(const IntakeRequest *request, const char *stem) {
    const Task *task = find_problem(request, stem, false);
    return task ? task : find_problem(request, stem, true);
}

const char *layout_folder_name(const char *name, Arena *arena) {
    return name_is_zip(name) ? arena_copy(arena, name, strlen(name) - strlen(".zip")) : name;
}

static LevelCounts count_levels(const IntakeRequest *request, const Listing *listing, size_t level) {
    SCOPED_ARENA scratch = {0};
    LevelCounts counts = {0};
    for (size_t i = 0; i < listing->count; i++) {
        const Item *item = &listing->items[i];
        if (item->depth <= level || !item_is_work(item))
            continue;
        const char *name = item->names[level];
        const char *stem = name_c_stem(name, &scratch);
        PlatformName parsed;
        counts.from_platform |= name_read_platform(name, &scratch, &parsed);
        if (item->depth > level + 1 || item->kind == ITEM_DEAD_END) {
            bool is_work =
                name_c_stem(item->names[item->depth - 1], &scratch) || name_is_zip(item->names[item->depth - 1]);
            if (is_work && compare_names(counts.work_folder, name) != 0) {
                counts.work_folder = name;
                counts.work_folders++;
                counts.problem_work_folders += find_problem(request, layout_folder_name(name, &scratch), false) != NULL;
            }
            if (counts.folder && strcmp(counts.folder, name) == 0)
                continue;
            counts.folder = name;
            counts.folders++;
            counts.problem_folders += find_problem(request, layout_folder_name(name, &scratch), false) != NULL;
        } else if (stem) {
            counts.files++;
            counts.problem_files += find_problem(request, stem, false) != NULL;
        }
    }
    return counts;
}

static size_t count_students(const IntakeRequest *request, LevelCounts counts) {
    size_t students = counts.folders - counts.problem_folders;
    if (request->assigned_count == 1 && counts.problem_files == 0)
        students += counts.files;
    return students;
}

/* One folder has all the work, in at least as many students' folders as there are strays beside it. */
static bool is_wrapper_among_strays(const IntakeRequest *request, const Listing *listing, size_t level,
                                    LevelCounts counts) {
    if (counts.work_folders != 1 || counts.from_platform || counts.problem_folders > 0)
        return false;
    LevelCounts inner = count_levels(request, listing, level + 1);
    size_t students = inner.work_folders - inner.problem_work_folders;
    return inner.problem_files == 0 && students > 1 && students >= counts.folders + counts.files;
}

static bool is_name_of_a_class(const IntakeRequest *request, const char *folder) {
    static const char *const usual[] = {"submissions", "class", "students"};
    SCOPED_ARENA scratch = {0};
    folder = layout_folder_name(folder, &scratch);
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        if (strcasestr(folder, usual[i]))
            return true;
    return strcmp(folder, layout_folder_name(path_name(request->root), &scratch)) == 0;
}

/* A student may name a file as a platform would, so it takes such names in every folder, and for several people. */
static bool holds_only_downloads(const Listing *listing, size_t level) {
    SCOPED_ARENA scratch = {0};
    const char *folder = NULL;
    const char *first_id = NULL;
    bool is_download = true;
    bool several_people = false;
    for (size_t i = 0; i < listing->count; i++) {
        const Item *item = &listing->items[i];
        if (item->depth <= level + 1 || !item_is_work(item))
            continue;
        if (compare_names(folder, item->names[level]) != 0) {
            if (!is_download)
                return false;
            folder = item->names[level];
            is_download = false;
        }
        PlatformName parsed;
        if (!name_find_platform(item->names + level + 1, item->depth - level - 1, &scratch, &parsed))
            continue;
        const char *id = parsed.id ? parsed.id : parsed.student;
        first_id = first_id ? first_id : id;
        several_people |= strcmp(first_id, id) != 0;
        is_download = true;
    }
    return is_download && several_people;
}

/* Students each have a solution, are not called main, and do not call each other's functions. */
static bool holds_one_program(const IntakeRequest *request, const Listing *listing, size_t level) {
    SCOPED_ARENA scratch = {0};
    Outline outlines[SOURCE_MOST_FILES];
    size_t count = 0, mains = 0, solvers = 0;
    bool is_tied = false;
    for (const Item *item = listing->items; item < listing->items + listing->count; item++) {
        if (item->depth != level + 1 || item->kind != ITEM_FILE || !name_c_stem(item->names[level], &scratch))
            continue;
        Outline outline = outline_read(item->files[level], &scratch);
        mains += outline_defines(&outline, "main");
        solvers += outline_solves(&outline, request->assigned[0].problem);
        if (count == SOURCE_MOST_FILES || mains > 1 || solvers > 1)
            return false;
        is_tied = is_tied || strcasecmp(item->names[level], "main.c") == 0;
        for (size_t i = 0; i < count; i++)
            is_tied = is_tied || outline_uses(&outline, &outlines[i]) || outline_uses(&outlines[i], &outline);
        outlines[count++] = outline;
    }
    return is_tied;
}

Layout layout_find(const IntakeRequest *request, const Listing *listing) {
    /* Go down while there is just one way. If no class lies at the end of it, it is one student's work, and the
     * student is the first folder that is not named like a class. */
    size_t first_personal = SIZE_MAX;
    for (size_t level = 0; !request->student; level++) {
        LevelCounts counts = count_levels(request, listing, level);
        if (first_personal == SIZE_MAX && counts.folders + counts.files > 1 &&
            is_wrapper_among_strays(request, listing, level, counts))
            continue;
        bool is_by_problem = counts.work_folders > 0 && counts.problem_work_folders == counts.work_folders &&
                             !counts.from_platform && counts.files <= counts.problem_folders;
        if (first_personal == SIZE_MAX && is_by_problem)
            return (Layout){level + 1, .by_problem = true};
        if (first_personal < level && !counts.from_platform && request->assigned_count == 1 &&
            holds_one_program(request, listing, level))
            return (Layout){.student_level = first_personal};
        if (counts.from_platform || count_students(request, counts) > 1)
            return (Layout){level, .of_downloads = !counts.from_platform && holds_only_downloads(listing, level)};

        if (counts.folders != 1 || counts.files > 0)
            return (Layout){.student_level = first_personal < level ? first_personal : level};
        if (first_personal == SIZE_MAX && !is_name_of_a_class(request, counts.folder))
            first_personal = level;
    }
    return (Layout){0};
}
