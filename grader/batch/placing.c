/* Whose a file is, and which problem it solves. */
#include "batch/candidate.h"

#include "base/file.h"
#include "base/spelling.h"
#include "base/text.h"
#include "batch/outline.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const IntakeRequest *request;
    Layout layout;
    const Task *tasks; /* that can be graded: the assigned, or else the known */
    size_t task_count;
    Starters *starters; /* for each, once needed */
    Candidates candidates;
    Arena *arena;
} Placer;

static bool find_platform_owner(const Placer *placer, Candidate *candidate) {
    const Item *item = candidate->item;
    size_t first = placer->layout.student_level;
    PlatformName parsed;
    const char **name = name_find_platform(item->names + first, placer->layout.of_downloads ? item->depth - first : 1,
                                           placer->arena, &parsed);
    if (!name)
        return false;
    size_t level = (size_t)(name - item->names);
    candidate->owner = parsed;
    if (level + 1 < item->depth) {
        candidate->owner.original = item->names[item->depth - 1];
        candidate->own_folder = item->files[level];
    }
    return true;
}

static bool is_named_after_student(const Placer *placer, const char *stem) {
    if (placer->layout.by_problem)
        return stem && !layout_problem_named(placer->request, stem);
    return placer->request->assigned_count == 1;
}

static void find_owner(const Placer *placer, Candidate *candidate) {
    const Item *item = candidate->item;
    const IntakeRequest *request = placer->request;
    size_t level = placer->layout.student_level;
    const char *name = item->names[item->depth - 1];
    candidate->owner = (PlatformName){.student = request->student, .original = name};
    if (request->student) {
        candidate->own_folder = request->root;
    } else if (item->depth <= level || find_platform_owner(placer, candidate) || placer->layout.of_downloads) {
        return;
    } else if (item->depth > level + 1 || item->kind == ITEM_DEAD_END) {
        candidate->owner.student = layout_folder_name(item->names[level], placer->arena);
        candidate->own_folder = item->files[level];
    } else if (is_named_after_student(placer, name_c_stem(name, placer->arena))) {
        candidate->owner.student = name_c_stem(name, placer->arena);
    }
}

static bool leads_to_own_file(const char *link, const char *own_folder) {
    char target[PATH_MAX];
    char folder[PATH_MAX];
    struct stat status;
    return own_folder && realpath(link, target) && realpath(own_folder, folder) && text_starts_with(target, folder) &&
           target[strlen(folder)] == '/' && stat(target, &status) == 0 && S_ISREG(status.st_mode);
}

static bool is_named(const Source *source, const char *name) {
    return source && strcmp(path_name(source->name), name) == 0;
}

/* A student's repository may hold a copy of the problem, with its solvers and samples. */
static bool is_part_of_problem(const Placer *placer, const Item *item) {
    static const char *const FOLDERS[] = {"submissions", "input_validators", "output_validators", "output_validator",
                                          "generators"};
    const char *name = item->names[item->depth - 1];
    if (item->problem_level == 0)
        return false;
    bool is_part = choice_index(item->names[item->problem_level - 1], FOLDERS, COUNT_OF(FOLDERS)) < COUNT_OF(FOLDERS);
    for (size_t i = 0; i < placer->task_count; i++) {
        const Problem *problem = placer->tasks[i].problem;
        is_part = is_part || is_named(problem->generator, name) || is_named(problem->validator, name) ||
                  is_named(problem->checker, name) || is_named(problem->explainer, name);
        for (size_t j = 0; j < problem->reference_count; j++)
            is_part = is_part || is_named(&problem->references[j].source, name);
    }
    return is_part;
}

/* Why the item cannot be judged for any problem, or NULL. */
static const char *find_obstacle(const Placer *placer, const Candidate *candidate) {
    const Item *item = candidate->item;
    const char *file = candidate_file(candidate);
    if (item->reason)
        return item->reason;
    if (item->kind == ITEM_LINK && !leads_to_own_file(file, candidate->own_folder))
        return "it is a link that does not lead to a file in the student's own folder";
    if (!name_c_stem(candidate->owner.original, placer->arena) && !name_is_header(candidate->owner.original))
        return "its name does not end in .c";
    if (is_part_of_problem(placer, item))
        return "it is part of a problem, not a student's work";
    if (!candidate->owner.student)
        return "it is in no student's folder; use --problem if files are named after students, or --student if all "
               "this is one student's work";
    if (access(file, R_OK) != 0)
        return arena_printf(placer->arena, "it cannot be read: %s", strerror(errno));
    return NULL;
}

static const char *explain_unknown_name(const Placer *placer, const char *stem) {
    const IntakeRequest *request = placer->request;
    SCOPED_ARENA scratch = {0};
    for (size_t i = 0; i < request->known_count; i++)
        if (name_spells_problem(stem, request->known[i].problem->id, true))
            return arena_printf(placer->arena, "it is for %s, which is graded only where it is named, as by --problem",
                                request->known[i].problem->id);
    const char **ids = ARENA_NEW(&scratch, const char *, placer->task_count + 1);
    for (size_t i = 0; i < placer->task_count; i++)
        ids[i] = placer->tasks[i].problem->id;
    const char *nearest = spelling_nearest(stem, ids, placer->task_count);
    if (nearest)
        return arena_printf(placer->arena, "no problem is called \"%s\"; should it be %s.c?", stem, nearest);
    return arena_printf(placer->arena, "no problem is called \"%s\"; name it PROBLEM.c%s", stem,
                        request->assigned_count ? "" : ", or use --problem");
}

static bool is_graded(const Placer *placer, const Task *task) {
    for (size_t i = 0; i < placer->task_count; i++)
        if (&placer->tasks[i] == task)
            return true;
    return false;
}

/* By the file's own name, or else a folder's. */
static const Task *find_named(const Placer *placer, Candidate *candidate) {
    const Item *item = candidate->item;
    const Task *named = layout_problem_named(placer->request, name_c_stem(candidate->owner.original, placer->arena));
    /* Canvas numbers a resubmission, so there the exact name is no better. */
    bool is_exact = named && candidate->owner.platform != PLATFORM_CANVAS &&
                    strcmp(candidate->owner.original, arena_printf(placer->arena, "%s.c", named->problem->id)) == 0;
    candidate->fit = is_exact ? FIT_EXACT : FIT_LOOSE;
    for (size_t level = item->depth - 1; !named && level-- > 0;) {
        named = layout_problem_named(placer->request, layout_folder_name(item->names[level], placer->arena));
        candidate->fit = FIT_FOLDER;
    }
    return named;
}

/* The only task that lists the name among its files. */
static const Task *find_listing(const Placer *placer, const char *name) {
    const Task *found = NULL;
    for (size_t i = 0; i < placer->task_count; i++) {
        if (!name_among_files(name, placer->tasks[i].files))
            continue;
        if (found)
            return NULL;
        found = &placer->tasks[i];
    }
    return found;
}

static void add_candidate(Placer *placer, Candidate candidate, const Task *task, const Outline *outline) {
    if (task && task_provides(task, candidate.owner.original)) {
        candidate.reason = "the teacher's file of that name is used in its place";
    } else if (task) {
        Starters *starters = &placer->starters[task - placer->tasks];
        if (starters->count == 0)
            *starters = starters_of(task->problem, task->starter, task->starter_count, placer->arena);
        candidate.task = task;
        candidate.fit = name_among_files(candidate.owner.original, task->files) ? FIT_LISTED : candidate.fit;
        candidate.is_starter = is_starter(starters, &outline->source);
        candidate.definition = outline_solves(outline, task->problem) ? DEFINES_FUNCTION
                               : outline_defines(outline, "main")     ? DEFINES_MAIN
                                                                      : DEFINES_NEITHER;
    }
    *ARENA_PUSH(placer->arena, placer->candidates.items, placer->candidates.count) = candidate;
}

/* A problem and its harder follow-up share a function. Unless both are assigned, the first is meant. */
static bool is_matched_by_function(const Placer *placer, const Task *task, const Outline *outline) {
    const IntakeRequest *request = placer->request;
    bool may_match = request->assigned_count > 0 || (request->is_last_resort && task->problem->folder_count == 1);
    return may_match && outline_solves(outline, task->problem);
}

static void place_source(Placer *placer, Candidate candidate) {
    SCOPED_ARENA scratch = {0};
    const char *name = candidate.owner.original;
    Outline outline = outline_read(candidate_file(&candidate), &scratch);
    const Task *named = find_named(placer, &candidate);
    const Task *task = is_graded(placer, named) ? named : find_listing(placer, name);
    if (task) {
        add_candidate(placer, candidate, task, &outline);
        return;
    }
    candidate.fit = named ? FIT_OTHER_PROBLEM : FIT_UNNAMED;
    candidate.reason = named
                           ? arena_printf(placer->arena, "it is for %s, which is not being graded", named->problem->id)
                           : explain_unknown_name(placer, name_c_stem(name, placer->arena));
    size_t count_before = placer->candidates.count;
    for (size_t i = 0; i < placer->task_count; i++)
        if (placer->request->assigned_count == 1 ||
            (!named && is_matched_by_function(placer, &placer->tasks[i], &outline)))
            add_candidate(placer, candidate, &placer->tasks[i], &outline);
    if (placer->candidates.count == count_before)
        add_candidate(placer, candidate, NULL, &outline);
}

Candidates place_items(const IntakeRequest *request, Layout layout, const Listing *listing, Arena *arena) {
    Placer placer = {request, layout, request->assigned, request->assigned_count, .arena = arena};
    if (request->assigned_count == 0) {
        placer.tasks = request->known;
        placer.task_count = request->known_count;
    }
    placer.starters = ARENA_NEW(arena, Starters, placer.task_count + 1);
    for (const Item *item = listing->items; item < listing->items + listing->count; item++) {
        Candidate candidate = {.item = item};
        if (item->kind == ITEM_LEFTOVER)
            continue;
        if (item_is_work(item))
            find_owner(&placer, &candidate);
        candidate.reason = find_obstacle(&placer, &candidate);
        candidate.is_usable = !candidate.reason;
        if (candidate.is_usable && name_is_header(candidate.owner.original))
            candidate.reason = "it is a header that no judged file includes";
        if (candidate.reason)
            add_candidate(&placer, candidate, NULL, NULL);
        else
            place_source(&placer, candidate);
    }
    return placer.candidates;
}
