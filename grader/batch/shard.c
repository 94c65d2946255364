#include "batch/shard.h"

#include "base/buffer.h"
#include "base/text.h"

#include <string.h>

enum { MISSING_SHARDS_NAMED = 20 };

static const char *finish_check(Hasher *hasher, Arena *arena) { return arena_strdup(arena, hash_finish(hasher).hex); }

static const char *class_check(const Intake *intake, Arena *arena) {
    Hasher hasher;
    hash_start(&hasher);
    for (size_t i = 0; i < intake->cohort.student_count; i++)
        hash_text(&hasher, intake->cohort.students[i].name);
    for (size_t i = 0; i < intake->work_count; i++) {
        hash_text(&hasher, intake->work[i].student);
        hash_text(&hasher, intake->work[i].task->problem->id);
        for (size_t j = 0; j < intake->work[i].file_count; j++)
            hash_text(&hasher, intake_file_digest(intake->work[i].files[j].file).hex);
    }
    return finish_check(&hasher, arena);
}

static const char *seed_check(uint64_t seed, Arena *arena) {
    Hasher hasher;
    hash_start(&hasher);
    hash_number(&hasher, (int64_t)seed);
    return finish_check(&hasher, arena);
}

/* What is nobody's goes to the first shard. */
static bool falls_on(const Cohort *whole, const char *name, Shard shard) {
    const Student *student = cohort_student(whole, name);
    return (student ? (student - whole->students) % shard.count : 0) == shard.index - 1;
}

void shard_select(Intake *intake, int index, int count, uint64_t seed, Digest options, Arena *arena) {
    Shard shard = {index, count, seed_check(seed, arena), arena_strdup(arena, options.hex), class_check(intake, arena)};
    const Cohort *whole = &intake->cohort;
    Intake part = {.cohort = {.assignment = whole->assignment, .platform = whole->platform, .shard = shard},
                   .warnings = intake->warnings};
    Cohort *cohort = &part.cohort;
    for (size_t i = 0; i < whole->problem_count; i++)
        cohort_add_problem(cohort, whole->problems[i], arena);
    for (size_t i = 0; i < whole->student_count; i++)
        if (falls_on(whole, whole->students[i].name, shard))
            *ARENA_PUSH(arena, cohort->students, cohort->student_count) = whole->students[i];
    for (size_t i = 0; i < whole->unplaced_count; i++)
        if (falls_on(whole, whole->unplaced[i].student, shard))
            *ARENA_PUSH(arena, cohort->unplaced, cohort->unplaced_count) = whole->unplaced[i];
    for (size_t i = 0; i < whole->ignored_count && index == 1; i++)
        *ARENA_PUSH(arena, cohort->ignored, cohort->ignored_count) = whole->ignored[i];
    for (size_t i = 0; i < intake->work_count; i++)
        if (falls_on(whole, intake->work[i].student, shard))
            *ARENA_PUSH(arena, part.work, part.work_count) = intake->work[i];
    *intake = part;
}

static bool check_alike(const ClassPart *first, const ClassPart *other, Error *error) {
    const Shard *left = &first->cohort.shard;
    const Shard *right = &other->cohort.shard;
    const char *difference = NULL;
    if ((left->count == 0) != (right->count == 0))
        difference = "are a shard and a whole report; merge the shards first";
    else if (left->count == 0)
        return true;
    else if (left->count != right->count)
        difference = "split the class into different numbers of shards; give every --shard K/N the same N";
    else if (strcmp(left->seed_check, right->seed_check) != 0)
        difference = "were judged with different seeds; give every shard the same seed";
    else if (strcmp(left->class_check, right->class_check) != 0)
        difference = "are shards of different classes, or files changed in between; grade the same files everywhere";
    else if (strcmp(left->options_check, right->options_check) != 0)
        difference = "were judged with different options or problems; give every shard the same";
    return !difference || fail_input(error, "%s and %s %s", first->name, other->name, difference);
}

static bool check_each_shard_once(const ClassPart *parts, size_t count, Error *error) {
    int expected = parts[0].cohort.shard.count;
    if (expected == 0)
        return true;
    if (expected > MAX_SHARDS)
        return fail_input(error, "%s is one of %d shards, and the limit is %d", parts[0].name, expected, MAX_SHARDS);
    SCOPED_ARENA scratch = {0};
    const char **holders = ARENA_NEW(&scratch, const char *, (size_t)expected + 1);
    for (size_t i = 0; i < count; i++) {
        int index = parts[i].cohort.shard.index;
        if (holders[index])
            return fail_input(error, "shard %d/%d is repeated, in %s and %s; give each shard once", index, expected,
                              holders[index], parts[i].name);
        holders[index] = parts[i].name;
    }
    SCOPED_BUFFER list = {0};
    size_t missing = 0;
    for (int index = 1; index <= expected; index++)
        if (!holders[index] && ++missing <= MISSING_SHARDS_NAMED)
            buffer_printf(&list, "%s%d/%d", list.size ? ", " : "", index, expected);
    if (missing == 0)
        return true;
    return fail_input(error, "%s %s%s %s missing; merge needs the report of every shard",
                      missing > 1 ? "shards" : "shard", list.data, missing > MISSING_SHARDS_NAMED ? " and more" : "",
                      missing > 1 ? "are" : "is");
}

static bool check_one_seed(const ClassPart *parts, size_t count, Error *error) {
    const char *seed = NULL;
    const char *origin = NULL;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < parts[i].cohort.entry_count; j++) {
            const char *other = parts[i].cohort.entries[j].report.seed;
            if (seed && other && strcmp(seed, other) != 0)
                return fail_input(error, "%s and %s were judged with different seeds, %s and %s; use one for all",
                                  origin, parts[i].name, seed, other);
            origin = seed ? origin : parts[i].name;
            seed = seed ? seed : other;
        }
    }
    return true;
}

/* A student may be in several parts; what any of them knows is kept. The cohort must be sorted. */
static void unite_students(Cohort *cohort) {
    size_t count = 0;
    for (size_t i = 0; i < cohort->student_count; i++) {
        Student student = cohort->students[i];
        if (count == 0 || strcmp(cohort->students[count - 1].name, student.name) != 0)
            cohort->students[count++] = student;
        Student *kept = &cohort->students[count - 1];
        kept->id = kept->id ? kept->id : student.id;
        kept->roster_name = kept->roster_name ? kept->roster_name : student.roster_name;
        kept->upload = kept->upload ? kept->upload : student.upload;
        kept->terms_name = kept->terms_name ? kept->terms_name : student.terms_name;
        kept->is_absent &= student.is_absent;
    }
    cohort->student_count = count;
}

static void add_part(Cohort *merged, const Cohort *part, Arena *arena) {
    if (part->platform != PLATFORM_NONE)
        merged->platform = part->platform;
    merged->max_grade = part->max_grade > 0 ? part->max_grade : merged->max_grade;
    merged->assignment = part->assignment ? part->assignment : merged->assignment;
    for (size_t i = 0; i < part->other_attempt_count; i++)
        *ARENA_PUSH(arena, merged->other_attempts, merged->other_attempt_count) = part->other_attempts[i];
    for (size_t i = 0; i < part->problem_count; i++)
        cohort_add_problem(merged, part->problems[i], arena);
    for (size_t i = 0; i < part->student_count; i++)
        *ARENA_PUSH(arena, merged->students, merged->student_count) = part->students[i];
    for (size_t i = 0; i < part->entry_count; i++) {
        *ARENA_PUSH(arena, merged->students, merged->student_count) =
            (Student){.name = part->entries[i].report.student};
        *ARENA_PUSH(arena, merged->entries, merged->entry_count) = part->entries[i];
    }
    for (size_t i = 0; i < part->unplaced_count; i++)
        *ARENA_PUSH(arena, merged->unplaced, merged->unplaced_count) = part->unplaced[i];
    for (size_t i = 0; i < part->ignored_count; i++)
        *ARENA_PUSH(arena, merged->ignored, merged->ignored_count) = part->ignored[i];
}

static bool check_no_work_twice(const Cohort *merged, Error *error) {
    for (size_t i = 1; i < merged->entry_count; i++) {
        const Report *previous = &merged->entries[i - 1].report;
        const Report *report = &merged->entries[i].report;
        if (strcmp(previous->student, report->student) == 0 && strcmp(previous->problem, report->problem) == 0)
            return fail_input(error, "the work of %s on %s is repeated; give each report once", report->student,
                              report->problem);
    }
    return true;
}

bool shard_merge(const ClassPart *parts, size_t count, Arena *arena, Cohort *merged, Error *error) {
    for (size_t i = 1; i < count; i++)
        if (!check_alike(&parts[0], &parts[i], error))
            return false;
    if (!check_each_shard_once(parts, count, error) || !check_one_seed(parts, count, error))
        return false;
    *merged = (Cohort){0};
    bool lists_missing = false;
    for (size_t i = 0; i < count; i++) {
        add_part(merged, &parts[i].cohort, arena);
        lists_missing |= parts[i].cohort.missing_count > 0;
    }
    cohort_sort(merged);
    unite_students(merged);
    if (lists_missing)
        cohort_find_missing(merged, arena);
    return check_no_work_twice(merged, error);
}

bool parts_differ_in_assignment(const ClassPart *parts, size_t count) {
    SCOPED_JSON first = NULL;
    for (size_t i = 0; i < count; i++) {
        SCOPED_JSON other =
            parts[i].cohort.assignment ? assignment_to_json(parts[i].cohort.assignment) : cJSON_CreateNull();
        first = first ? first : cJSON_Duplicate(other, true);
        if (!cJSON_Compare(first, other, true))
            return true;
    }
    return false;
}

static size_t drop_regraded(CohortEntry *entries, size_t count, const Cohort *newer) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (!cohort_entry(newer, entries[i].report.student, entries[i].report.problem))
            entries[kept++] = entries[i];
    return kept;
}

static bool has_work(const Cohort *cohort, const char *student) {
    for (size_t i = 0; student && i < cohort->problem_count; i++)
        if (cohort_entry(cohort, student, cohort->problems[i]))
            return true;
    return false;
}

static bool is_same_person(const Student *absent, const Student *other) {
    return absent->id && other->id ? strcmp(absent->id, other->id) == 0
                                   : absent->roster_name && compare_names(absent->roster_name, other->roster_name) == 0;
}

static const char *name_with_id(const Student *student, Arena *arena) {
    const char *mark = arena_printf(arena, " (%s)", student->id);
    return text_ends_with(student->name, mark) ? student->name : arena_printf(arena, "%s%s", student->name, mark);
}

/* Namesakes carry their ids only in a download that has more than one of them, so two reports may differ in that. */
static const char *name_in_old(const Cohort *old, const Cohort *newer, const char *name, Arena *arena) {
    const Student *student = cohort_student(newer, name);
    if (!student || !student->id || student->is_absent || newer->platform == PLATFORM_NONE)
        return name;
    const char *full = name_with_id(student, arena);
    const char *bare = arena_copy(arena, full, strlen(full) - strlen(student->id) - strlen(" ()"));
    const Student *same = cohort_student(old, bare);
    if (cohort_student(old, full))
        return full;
    return !same || !same->id ? name : strcmp(same->id, student->id) == 0 ? bare : full;
}

static void take_old_names(const Cohort *old, Cohort *newer, Arena *arena) {
    Student *students = ARENA_NEW(arena, Student, newer->student_count + 1);
    for (size_t i = 0; i < newer->student_count; i++) {
        students[i] = newer->students[i];
        students[i].name = name_in_old(old, newer, students[i].name, arena);
    }
    for (size_t i = 0; i < newer->entry_count + newer->other_attempt_count; i++) {
        CohortEntry *entry =
            i < newer->entry_count ? &newer->entries[i] : &newer->other_attempts[i - newer->entry_count];
        entry->report.student = name_in_old(old, newer, entry->report.student, arena);
    }
    for (size_t i = 0; i < newer->unplaced_count; i++)
        newer->unplaced[i].student = name_in_old(old, newer, newer->unplaced[i].student, arena);
    newer->students = students;
    cohort_sort(newer);
}

/* Only the students who have a report in it, without those whom its roster found absent. */
static Cohort regraded_work(const Cohort *old, const Cohort *newer, Arena *arena) {
    Cohort work = *newer;
    work.students = ARENA_NEW(arena, Student, newer->student_count + 1);
    work.student_count = work.ignored_count = 0;
    for (size_t i = 0; i < newer->student_count; i++)
        if (has_work(newer, newer->students[i].name))
            work.students[work.student_count++] = newer->students[i];
    work.unplaced = ARENA_NEW(arena, Unplaced, newer->unplaced_count + 1);
    work.unplaced_count = 0;
    for (size_t i = 0; i < newer->unplaced_count; i++)
        if (has_work(newer, newer->unplaced[i].student))
            work.unplaced[work.unplaced_count++] = newer->unplaced[i];
    for (CohortEntry *entry = work.entries; entry < work.entries + work.entry_count; entry++) {
        const CohortEntry *before = cohort_entry(old, entry->report.student, entry->report.problem);
        if (before && entry->timing.kind == TIMING_NONE)
            entry->timing = before->timing;
    }
    return work;
}

static void drop_replaced(Cohort *old, const Cohort *newer) {
    old->entry_count = drop_regraded(old->entries, old->entry_count, newer);
    old->other_attempt_count = drop_regraded(old->other_attempts, old->other_attempt_count, newer);
    size_t kept = 0;
    for (size_t i = 0; i < old->unplaced_count; i++)
        if (!has_work(newer, old->unplaced[i].student))
            old->unplaced[kept++] = old->unplaced[i];
    old->unplaced_count = kept;
    kept = 0;
    for (size_t i = 0; i < old->student_count; i++) {
        bool has_turned_up = false;
        for (size_t j = 0; old->students[i].is_absent && j < newer->student_count; j++)
            has_turned_up |= is_same_person(&old->students[i], &newer->students[j]);
        if (!has_turned_up)
            old->students[kept++] = old->students[i];
    }
    old->student_count = kept;
}

bool shard_regrade(ClassPart *merged, const ClassPart *newer, Arena *arena, Error *error) {
    Cohort *cohort = &merged->cohort;
    Cohort sorted;
    if (!check_one_seed((ClassPart[]){*merged, *newer}, 2, error) || !shard_merge(newer, 1, arena, &sorted, error))
        return false;
    take_old_names(cohort, &sorted, arena);
    Cohort work = regraded_work(cohort, &sorted, arena);
    drop_replaced(cohort, &work);
    add_part(cohort, &work, arena);
    cohort_sort(cohort);
    unite_students(cohort);
    return true;
}
