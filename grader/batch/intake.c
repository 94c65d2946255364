#include "batch/intake.h"

#include "base/file.h"
#include "batch/candidate.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const IntakeRequest *request;
    const Listing *listing;
    bool *is_accounted_for; /* for each item: it is judged, or listed as not */
    Intake *intake;
    Arena *arena;
} Chooser;

static int compare_numbers(int64_t left, int64_t right) { return (left > right) - (left < right); }

static const char *problem_of(const Candidate *candidate) {
    return candidate->task ? candidate->task->problem->id : NULL;
}

static bool is_makeshift(const Candidate *candidate) {
    return candidate->is_starter || candidate->fit == FIT_OTHER_PROBLEM || candidate->item->is_among_tests;
}

static bool is_named_for_problem(const Candidate *candidate) {
    return candidate->fit == FIT_EXACT || candidate->fit == FIT_LOOSE;
}

static Definition telling_definition(const Candidate *candidate) {
    return is_named_for_problem(candidate) ? DEFINES_FUNCTION : candidate->definition;
}

static int64_t sequence_of(const Candidate *candidate) {
    return candidate->item->commit ? candidate->item->commit->time_ms : candidate->owner.upload;
}

/* By student and problem, and then the best candidate first. */
static int compare_candidates(const void *left_candidate, const void *right_candidate) {
    const Candidate *left = left_candidate;
    const Candidate *right = right_candidate;
    const int orders[] = {
        compare_names(left->owner.student, right->owner.student),
        compare_names(left->owner.id, right->owner.id),
        compare_names(problem_of(left), problem_of(right)),
        compare_numbers(is_makeshift(left), is_makeshift(right)),
        compare_numbers(left->fit, right->fit),
        compare_numbers(telling_definition(left), telling_definition(right)),
        compare_numbers(sequence_of(right), sequence_of(left)),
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
    if (count == 0)
        return;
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

static void add_text(Texts *texts, const char *text, Arena *arena) {
    *ARENA_PUSH(arena, texts->items, texts->count) = text;
}

static Timing timing_of(const Candidate *candidate) {
    if (candidate->item->commit)
        return (Timing){TIMING_COMMITTED, candidate->item->commit->time_ms};
    if (candidate->owner.platform != PLATFORM_CANVAS)
        return (Timing){.kind = TIMING_NONE};
    return (Timing){.kind = candidate->owner.late ? TIMING_MARKED_LATE : TIMING_MARKED_ON_TIME};
}

static void add_work(Chooser *chooser, const Candidate *first, Candidates own) {
    Arena *arena = chooser->arena;
    Intake *intake = chooser->intake;
    const Item *item = first->item;
    ProgramFiles program = program_files(first, own, arena);
    StudentWork *work = ARENA_PUSH(arena, intake->work, intake->work_count);
    *work = (StudentWork){first->owner.student,
                          first->task,
                          item->path,
                          ARENA_NEW(arena, WorkFile, program.count),
                          program.count,
                          program.certain_count,
                          timing_of(first),
                          sequence_of(first),
                          .commit = item->commit ? item->commit->id : NULL};
    for (size_t i = 0; i < program.count; i++) {
        const Candidate *part = program.files[i].candidate;
        work->files[i] = (WorkFile){program.files[i].name, part->item->path, candidate_file(part)};
        chooser->is_accounted_for[part->item - chooser->listing->items] = true;
    }
    if (program.absent)
        add_text(&work->warnings, arena_printf(arena, "%s should be handed in too, and was not", program.absent),
                 arena);
    if (item->doubt) {
        const char *warning =
            arena_printf(arena, "%s is judged as it lies, and as on time, since its clone cannot be read: %s",
                         item->path, item->doubt);
        add_text(&work->warnings, warning, arena);
        add_text(&intake->warnings, warning, arena);
    }
    cohort_add_problem(&intake->cohort, problem_of(first), arena);
}

/* `chosen` is the student's work on this problem so far, the best candidate's first. */
static bool is_another_attempt(const Chooser *chooser, const Candidate *candidate, const StudentWork *chosen,
                               size_t count) {
    bool has_one_on_time = false;
    for (size_t i = 0; i < count; i++) {
        if (chosen[i].sequence == sequence_of(candidate))
            return false;
        has_one_on_time |= chosen[i].timing.kind != TIMING_MARKED_LATE;
    }
    if (candidate->item->commit)
        return true;
    bool is_solution = !is_makeshift(candidate) && telling_definition(candidate) != DEFINES_NEITHER;
    return candidate->owner.platform == PLATFORM_CANVAS && is_solution &&
           (chooser->request->assignment || (!has_one_on_time && !candidate->owner.late));
}

/* Why a file loses to the one that was chosen. A real rival is named in the student's report too. */
static const char *pass_over(const Candidate *candidate, StudentWork *chosen, Arena *arena) {
    const char *problem = problem_of(candidate);
    if (candidate->fit == FIT_OTHER_PROBLEM)
        return candidate->reason;
    if (strcmp(intake_file_digest(candidate_file(candidate)).hex, intake_file_digest(chosen->files[0].file).hex) == 0)
        return arena_printf(arena, "it is a copy of %s, which was judged", chosen->path);
    if (candidate->is_starter)
        return arena_printf(arena, "it is empty or an untouched starter; %s was judged", chosen->path);
    if (chosen->warnings.count == 0)
        add_text(&chosen->warnings,
                 arena_printf(arena, "two files could be the solution of %s: %s was judged, and %s was not", problem,
                              chosen->path, candidate->item->path),
                 arena);
    return arena_printf(arena, "it is a second candidate for %s; %s was judged", problem, chosen->path);
}

static StudentWork *work_that_beat(const Candidate *candidate, StudentWork *work, size_t count) {
    StudentWork *best = NULL;
    for (size_t i = 0; i < count; i++)
        if (work[i].task == candidate->task && (!best || work[i].sequence == sequence_of(candidate)))
            best = &work[i];
    return best;
}

/* Of a clone's files, only those of the last commit are listed. */
static void list_unplaced(Chooser *chooser, Candidates own, size_t first_work) {
    Intake *intake = chooser->intake;
    int64_t newest = 0;
    for (size_t i = 0; i < own.count; i++)
        newest = sequence_of(&own.items[i]) > newest ? sequence_of(&own.items[i]) : newest;
    for (const Candidate *candidate = own.items; candidate < own.items + own.count; candidate++) {
        const Item *item = candidate->item;
        bool *is_accounted_for = &chooser->is_accounted_for[item - chooser->listing->items];
        if (*is_accounted_for || (item->commit && sequence_of(candidate) < newest))
            continue;
        *is_accounted_for = true;
        StudentWork *chosen =
            candidate->task ? work_that_beat(candidate, intake->work + first_work, intake->work_count - first_work)
                            : NULL;
        const char *reason = chosen ? pass_over(candidate, chosen, chooser->arena) : candidate->reason;
        *ARENA_PUSH(chooser->arena, intake->cohort.unplaced, intake->cohort.unplaced_count) =
            (Unplaced){item->path, candidate->owner.student, reason};
    }
}

static void add_student(Chooser *chooser, Candidates own) {
    Cohort *cohort = &chooser->intake->cohort;
    int64_t upload = 0;
    for (size_t i = 0; i < own.count; i++) {
        const PlatformName *owner = &own.items[i].owner;
        cohort->platform = owner->platform != PLATFORM_NONE ? owner->platform : cohort->platform;
        upload = owner->upload > upload ? owner->upload : upload;
    }
    *ARENA_PUSH(chooser->arena, cohort->students, cohort->student_count) =
        (Student){.name = own.items->owner.student,
                  .id = own.items->owner.id,
                  .upload = upload > 0 ? arena_printf(chooser->arena, "%" PRId64, upload) : NULL};
}

/* `own` are the candidates of one student, or those that are nobody's. */
static void choose_work(Chooser *chooser, Candidates own) {
    Intake *intake = chooser->intake;
    size_t first_work = intake->work_count;
    if (own.items->owner.student)
        add_student(chooser, own);
    for (size_t i = 0, first_attempt = first_work; i < own.count; i++) {
        const Candidate *candidate = &own.items[i];
        bool is_best = i == 0 || own.items[i - 1].task != candidate->task;
        first_attempt = is_best ? intake->work_count : first_attempt;
        if (candidate->task && (is_best || is_another_attempt(chooser, candidate, intake->work + first_attempt,
                                                              intake->work_count - first_attempt)))
            add_work(chooser, candidate, own);
    }
    list_unplaced(chooser, own, first_work);
}

static void take_in(const IntakeRequest *request, Layout layout, const Listing *listing, Arena *arena, Intake *intake) {
    *intake = (Intake){.cohort.assignment = request->assignment};
    Cohort *cohort = &intake->cohort;
    Chooser chooser = {request, listing, ARENA_NEW(arena, bool, listing->count + 1), intake, arena};
    Candidates all = place_items(request, layout, listing, arena);
    separate_namesakes(all.items, all.count, arena);
    for (size_t first = 0, end = 0; first < all.count; first = end) {
        while (end < all.count && compare_names(all.items[first].owner.student, all.items[end].owner.student) == 0)
            end++;
        choose_work(&chooser, (Candidates){all.items + first, end - first});
    }
    if (request->student && cohort->student_count == 0)
        ARENA_PUSH(arena, cohort->students, cohort->student_count)->name = request->student;
    for (size_t i = 0; i < request->assigned_count; i++)
        cohort_add_problem(cohort, request->assigned[i].problem->id, arena);
    for (size_t i = 0; i < listing->count; i++)
        if (listing->items[i].kind == ITEM_LEFTOVER)
            *ARENA_PUSH(arena, cohort->ignored, cohort->ignored_count) = listing->items[i].path;
    cohort_sort(cohort);
}

/* Where no problems are named, any file that is named for one sets it for the whole class. */
static void warn_of_rare_problems(Intake *intake, Arena *arena) {
    const Cohort *cohort = &intake->cohort;
    for (size_t i = 0; cohort->problem_count > 1 && i < cohort->problem_count; i++) {
        const StudentWork *last = NULL;
        size_t students = 0;
        for (const StudentWork *work = intake->work; work < intake->work + intake->work_count; work++) {
            if (strcmp(work->task->problem->id, cohort->problems[i]) != 0)
                continue;
            students += !last || strcmp(last->student, work->student) != 0;
            last = work;
        }
        if (last && 2 * students <= cohort->student_count)
            add_text(&intake->warnings,
                     arena_printf(arena,
                                  "only %zu of %zu students handed in %s, as in %s, yet that adds the problem for "
                                  "everybody; to leave it out, name the problems with --problem or --assignment",
                                  students, cohort->student_count, cohort->problems[i], last->path),
                     arena);
    }
}

/* One student with spare C files is more likely a class of files, which needs --problem. */
static bool seems_a_folder_of_students(const Cohort *cohort) {
    SCOPED_ARENA scratch = {0};
    for (size_t i = 0; cohort->student_count == 1 && i < cohort->unplaced_count; i++)
        if (name_c_stem(cohort->unplaced[i].path, &scratch))
            return true;
    return false;
}

/* People keep their solution in a bare folder of tests, so only an assignment makes all of one the teacher's. */
static void add_problem_folders(const Problem *problem, bool is_set, ListingRequest *wanted, Arena *arena) {
    for (size_t i = 0; i < problem->folder_count; i++) {
        bool is_teachers = is_set || problem->kind == PROBLEM_TYPED;
        add_text(is_teachers ? &wanted->teachers : &wanted->test_folders, problem->folders[i], arena);
        add_text(&wanted->teachers, path_join(arena, problem->folders[i], "submissions"), arena);
    }
}

static ListingRequest listing_request(const IntakeRequest *request, Arena *arena) {
    const Assignment *assignment = request->assignment;
    ListingRequest wanted = {request->root, request->outputs,
                             .assignment = assignment && assignment_has_deadlines(assignment) ? assignment : NULL};
    for (size_t i = 0; i < request->assigned_count; i++)
        add_problem_folders(request->assigned[i].problem, assignment != NULL, &wanted, arena);
    for (size_t i = 0; i < request->known_count; i++)
        add_problem_folders(request->known[i].problem, false, &wanted, arena);
    for (size_t i = 0; assignment && i < assignment->problem_count; i++)
        for (size_t j = 0; j < assignment->problems[i].provided.count; j++)
            add_text(&wanted.teachers, assignment_path(assignment, assignment->problems[i].provided.items[j], arena),
                     arena);
    return wanted;
}

bool intake_read(const IntakeRequest *request, Sandbox *sandbox, Arena *arena, Intake *intake, Error *error) {
    ListingRequest wanted = listing_request(request, arena);
    Listing listing;
    if (!listing_read(&wanted, sandbox, arena, &listing, error))
        return false;
    Layout layout = layout_find(request, &listing);
    size_t student_depth = request->student ? 0 : layout.student_level + 1;
    if (wanted.assignment && !listing_use_commits(&wanted, student_depth, sandbox, arena, &listing, error))
        return false;
    take_in(request, layout, &listing, arena, intake);
    if (request->assigned_count > 0)
        return true;
    if (intake->work_count == 0) {
        IntakeRequest wider = *request;
        Intake guessed;
        wider.is_last_resort = true;
        take_in(&wider, layout_find(&wider, &listing), &listing, arena, &guessed);
        if (request->student || !seems_a_folder_of_students(&guessed.cohort))
            *intake = guessed;
    }
    warn_of_rare_problems(intake, arena);
    return true;
}
