#include "batch/intake.h"

#include "base/file.h"
#include "base/spelling.h"
#include "base/text.h"
#include "batch/layout.h"
#include "batch/names.h"
#include "toolchain/source/tokenize.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* How well a file's name says which problem it solves, best first. */
typedef enum { FIT_EXACT, FIT_LOOSE, FIT_FOLDER, FIT_UNNAMED, FIT_OTHER_PROBLEM } Fit;
/* Where the name does not say, what the file defines tells a solution from its helpers. */
typedef enum { DEFINES_FUNCTION, DEFINES_MAIN, DEFINES_NEITHER } Definition;

typedef struct {
    const Item *item;
    PlatformName owner;     /* also for plain folders; `student` is NULL if the item is nobody's */
    const char *own_folder; /* on disk; NULL if the student has none */
    const Problem *problem; /* NULL if it cannot be judged */
    Fit fit;
    Definition definition;
    const char *reason; /* why not, or for FIT_OTHER_PROBLEM why another file is better */
} Candidate;

typedef struct {
    const IntakeRequest *request;
    Layout layout;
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

/* Why the item cannot be judged for any problem, or NULL. */
static const char *find_obstacle(const Placer *placer, const Candidate *candidate) {
    const Item *item = candidate->item;
    const char *file = item->files[item->depth - 1];
    if (item->reason)
        return item->reason;
    if (item->kind == ITEM_LINK && !leads_to_own_file(file, candidate->own_folder))
        return "it is a link that does not lead to a file in the student's own folder";
    if (!name_c_stem(candidate->owner.original, placer->arena))
        return "its name does not end in .c";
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
    const Problem **problems = request->assigned_count ? request->assigned : request->known;
    size_t count = request->assigned_count ? request->assigned_count : request->known_count;
    const char **ids = ARENA_NEW(&scratch, const char *, count + 1);
    for (size_t i = 0; i < count; i++)
        ids[i] = problems[i]->id;
    const char *nearest = spelling_nearest(stem, ids, count);
    if (nearest)
        return arena_printf(placer->arena, "no problem is called \"%s\"; should it be %s.c?", stem, nearest);
    return arena_printf(placer->arena, "no problem is called \"%s\"; name it PROBLEM.c%s", stem,
                        request->assigned_count ? "" : ", or use --problem");
}

static bool is_assigned(const IntakeRequest *request, const Problem *problem) {
    for (size_t i = 0; i < request->assigned_count; i++)
        if (request->assigned[i] == problem)
            return true;
    return request->assigned_count == 0;
}

static void find_problem(const Placer *placer, Candidate *candidate) {
    const IntakeRequest *request = placer->request;
    const Item *item = candidate->item;
    const char *stem = name_c_stem(candidate->owner.original, placer->arena);
    const Problem *named = layout_problem_named(request, stem);
    /* Canvas numbers a resubmission, so there the exact name is no better. */
    bool is_exact = named && candidate->owner.platform != PLATFORM_CANVAS &&
                    strcmp(candidate->owner.original, arena_printf(placer->arena, "%s.c", named->id)) == 0;
    candidate->fit = is_exact ? FIT_EXACT : FIT_LOOSE;
    for (size_t level = item->depth - 1; !named && level-- > 0;) {
        named = layout_problem_named(request, layout_folder_name(item->names[level], placer->arena));
        candidate->fit = FIT_FOLDER;
    }
    if (named && is_assigned(request, named)) {
        candidate->problem = named;
        return;
    }
    candidate->reason = named ? arena_printf(placer->arena, "it is for %s, which is not being graded", named->id)
                              : explain_unknown_name(placer, stem);
    if (request->assigned_count == 1) {
        candidate->problem = request->assigned[0];
        candidate->fit = named ? FIT_OTHER_PROBLEM : FIT_UNNAMED;
    }
}

static Definition find_definition(const Candidate *candidate) {
    SCOPED_ARENA scratch = {0};
    const Problem *problem = candidate->problem;
    Definition best = DEFINES_NEITHER;
    Source source;
    Error ignored;
    if (!source_load(candidate->item->files[candidate->item->depth - 1], &scratch, &source, &ignored))
        return best;
    for (Scanner scanner = scan_start(source.text); scan_next_definition(&scanner);) {
        if (problem->kind == PROBLEM_TYPED && token_is(scanner.token, problem->signature.function))
            return DEFINES_FUNCTION;
        best = token_is(scanner.token, "main") ? DEFINES_MAIN : best;
    }
    return best;
}

static int compare_numbers(int64_t left, int64_t right) { return (left > right) - (left < right); }

/* By student and problem, and then the best candidate first. */
static int compare_candidates(const void *left_candidate, const void *right_candidate) {
    const Candidate *left = left_candidate;
    const Candidate *right = right_candidate;
    const int orders[] = {
        compare_names(left->owner.student, right->owner.student),
        compare_names(left->owner.id, right->owner.id),
        compare_names(left->problem ? left->problem->id : NULL, right->problem ? right->problem->id : NULL),
        compare_numbers(left->fit, right->fit),
        compare_numbers(left->definition, right->definition),
        compare_numbers(right->owner.upload, left->owner.upload),
        compare_numbers((int64_t)left->item->depth, (int64_t)right->item->depth),
        strcmp(left->item->path, right->item->path),
    };
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i] != 0)
            return orders[i];
    return 0;
}

/* Students who share a name are told apart by their ids. */
static void separate_namesakes(Candidate *candidates, size_t count, Arena *arena) {
    qsort(candidates, count, sizeof *candidates, compare_candidates);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_names(candidates[first].owner.student, candidates[end].owner.student) == 0)
            end++;
        if (compare_names(candidates[first].owner.id, candidates[end - 1].owner.id) == 0)
            continue;
        for (size_t i = first; i < end; i++) {
            PlatformName *owner = &candidates[i].owner;
            if (owner->id)
                owner->student = arena_printf(arena, "%s (%s)", owner->student, owner->id);
        }
    }
    qsort(candidates, count, sizeof *candidates, compare_candidates);
}

Digest intake_file_digest(const char *file) {
    SCOPED_ARENA scratch = {0};
    SCOPED_FD fd = open(file, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    Bytes contents = {"", 0};
    return fd >= 0 && fd_read_up_to(fd, SOURCE_LIMIT_BYTES, &scratch, &contents) ? hash_of(contents) : (Digest){""};
}

/* Why a file loses to the one that was chosen. A real rival is named in the student's report too. */
static const char *pass_over(const Candidate *candidate, Work *chosen, Arena *arena) {
    const Item *item = candidate->item;
    if (candidate->fit == FIT_OTHER_PROBLEM)
        return candidate->reason;
    if (strcmp(intake_file_digest(item->files[item->depth - 1]).hex, intake_file_digest(chosen->file).hex) == 0)
        return arena_printf(arena, "it is a copy of %s, which was judged", chosen->path);
    if (!chosen->warning)
        chosen->warning = arena_printf(arena, "two files could be the solution of %s: %s was judged, and %s was not",
                                       chosen->problem->id, chosen->path, item->path);
    return arena_printf(arena, "it is a second candidate for %s; %s was judged", chosen->problem->id, chosen->path);
}

/* Candidates come in order, so a student or a rival is always the last one added. */
static void admit(Intake *intake, const Candidate *candidate, Arena *arena) {
    Cohort *cohort = &intake->cohort;
    const Item *item = candidate->item;
    const PlatformName *owner = &candidate->owner;
    if (owner->student &&
        (cohort->student_count == 0 || strcmp(cohort->students[cohort->student_count - 1].name, owner->student) != 0))
        *ARENA_PUSH(arena, cohort->students, cohort->student_count) = (Student){owner->student, owner->id, NULL};
    if (owner->platform != PLATFORM_NONE)
        cohort->platform = owner->platform;

    Work *last = intake->work_count > 0 ? &intake->work[intake->work_count - 1] : NULL;
    bool has_rival = candidate->problem && last && last->problem == candidate->problem &&
                     compare_names(last->student, owner->student) == 0;
    if (!candidate->problem || has_rival) {
        const char *reason = has_rival ? pass_over(candidate, last, arena) : candidate->reason;
        *ARENA_PUSH(arena, cohort->unplaced, cohort->unplaced_count) = (Unplaced){item->path, owner->student, reason};
        return;
    }
    cohort_add_problem(cohort, candidate->problem->id, arena);
    *ARENA_PUSH(arena, intake->work, intake->work_count) = (Work){
        .student = owner->student,
        .problem = candidate->problem,
        .path = item->path,
        .file = item->files[item->depth - 1],
        .name = owner->original,
        .late = owner->late,
    };
}

bool intake_read(const IntakeRequest *request, Sandbox *sandbox, Arena *arena, Intake *intake, Error *error) {
    Listing listing;
    if (!listing_read(request->root, request->skipped, sandbox, arena, &listing, error))
        return false;
    *intake = (Intake){0};
    Cohort *cohort = &intake->cohort;
    Placer placer = {request, layout_find(request, &listing), arena};
    Candidate *candidates = ARENA_NEW(arena, Candidate, listing.count + 1);
    size_t count = 0;
    for (size_t i = 0; i < listing.count; i++) {
        if (listing.items[i].kind == ITEM_LEFTOVER) {
            *ARENA_PUSH(arena, cohort->ignored, cohort->ignored_count) = listing.items[i].path;
            continue;
        }
        Candidate *candidate = &candidates[count++];
        candidate->item = &listing.items[i];
        find_owner(&placer, candidate);
        candidate->reason = find_obstacle(&placer, candidate);
        if (!candidate->reason)
            find_problem(&placer, candidate);
        if (candidate->problem && candidate->fit >= FIT_FOLDER)
            candidate->definition = find_definition(candidate);
    }
    separate_namesakes(candidates, count, arena);

    if (request->student)
        ARENA_PUSH(arena, cohort->students, cohort->student_count)->name = request->student;
    for (size_t i = 0; i < request->assigned_count; i++)
        cohort_add_problem(cohort, request->assigned[i]->id, arena);
    for (size_t i = 0; i < count; i++)
        admit(intake, &candidates[i], arena);
    cohort_sort(cohort);
    return true;
}
