/* Pairing the students who handed something in with the rows of a roster. */
#include "batch/roster.h"

#include "batch/name_index.h"
#include "batch/names.h"

#include <search.h>
#include <string.h>

typedef enum { MATCH_ID, MATCH_EXACT, MATCH_FOLDED } Match;

typedef struct {
    const Roster *roster;
    Cohort *cohort;
    Student **students; /* for each member, or NULL */
    bool same_platform; /* the roster is an export of the platform that the work came from */
} Pairing;

static const char *name_of(const RosterMember *member) { return member->name ? member->name : member->label; }

static NameIndex index_free_members(const Pairing *pairing, Match match, Arena *arena) {
    NameIndex index = {0};
    for (size_t i = 0; i < pairing->roster->count; i++) {
        const RosterMember *member = &pairing->roster->members[i];
        if (pairing->students[i])
            continue;
        if (match == MATCH_ID)
            name_index_add(&index, member->id, i, arena);
        for (size_t j = 0; match != MATCH_ID && j < member->keys.count; j++)
            name_index_add(&index,
                           match == MATCH_FOLDED ? name_folded(member->keys.items[j], arena) : member->keys.items[j], i,
                           arena);
    }
    name_index_sort(&index);
    return index;
}

/* Pairs only where neither side has a second choice: a guess could give one student another's grade. The first
 * `skipped` bytes of each name do not count. */
static void pair_up(Pairing *pairing, Match match, size_t skipped) {
    SCOPED_ARENA scratch = {0};
    NameIndex members = index_free_members(pairing, match, &scratch);
    Student **claimants = ARENA_NEW(&scratch, Student *, pairing->roster->count);
    size_t *claims = ARENA_NEW(&scratch, size_t, pairing->roster->count);
    for (size_t i = 0; i < pairing->cohort->student_count; i++) {
        Student *student = &pairing->cohort->students[i];
        if (student->roster_name || (pairing->same_platform && student->id && match != MATCH_ID))
            continue;
        const char *key = match == MATCH_ID      ? student->id
                          : match == MATCH_EXACT ? student->name + skipped
                                                 : name_folded(student->name + skipped, &scratch);
        size_t member = name_index_only_holder(name_index_find(members, key));
        if (member != SIZE_MAX) {
            claimants[member] = student;
            claims[member]++;
        }
    }
    for (size_t i = 0; i < pairing->roster->count; i++) {
        if (claims[i] != 1)
            continue;
        pairing->students[i] = claimants[i];
        claimants[i]->roster_name = name_of(&pairing->roster->members[i]);
        claimants[i]->aliases = pairing->roster->members[i].keys;
    }
}

static void pair_by_names(Pairing *pairing) {
    size_t prefix = names_common_prefix(pairing->cohort);
    for (size_t skipped = 0; skipped <= prefix; skipped++) {
        if (skipped > 0 && pairing->cohort->students[0].name[skipped - 1] != '-')
            continue;
        pair_up(pairing, MATCH_EXACT, skipped);
        pair_up(pairing, MATCH_FOLDED, skipped);
    }
}

/* Whether the pairs so far show that the roster's ids are the platform's. A roster without names is believed. */
static bool pairs_share_ids(const Pairing *pairing) {
    size_t equal = 0;
    for (size_t i = 0; i < pairing->roster->count; i++) {
        const char *listed = pairing->roster->members[i].id;
        if (!listed || !pairing->students[i] || !pairing->students[i]->id)
            continue;
        if (strcmp(listed, pairing->students[i]->id) != 0)
            return false;
        equal++;
    }
    return equal > 0 || !pairing->roster->members[0].name;
}

static void take_timings(const Pairing *pairing) {
    SCOPED_ARENA scratch = {0};
    const Cohort *cohort = pairing->cohort;
    CohortEntry *entries = cohort->entries;
    const RosterMember **members = ARENA_NEW(&scratch, const RosterMember *, cohort->student_count + 1);
    for (size_t i = 0; i < pairing->roster->count; i++)
        if (pairing->students[i])
            members[pairing->students[i] - cohort->students] = &pairing->roster->members[i];
    for (size_t i = 0; i < cohort->entry_count; i++) {
        const Student *student = cohort_student(cohort, entries[i].report.student);
        const RosterMember *member = student ? members[student - cohort->students] : NULL;
        if (!member || member->worksheet.timing.kind == TIMING_NONE || entries[i].commit)
            continue;
        bool is_from_due = cohort->assignment && member->worksheet.timing.kind == TIMING_PAST_DUE;
        entries[i].timing = worksheet_timing(member->worksheet, is_from_due ? cohort->assignment->due_ms : NO_TIME);
    }
}

static int compare_name_keys(const void *left, const void *right) { return strcmp(left, right); }

static void keep_name(void *name) { (void)name; }

/* False if the set has it already. */
static bool add_new_name(void **set, const char *name) {
    return !tfind(name, set, compare_name_keys) && memory_or_exit(tsearch(name, set, compare_name_keys));
}

static void add_absent(const Pairing *pairing, bool ids_agree, Arena *arena) {
    Cohort *cohort = pairing->cohort;
    void *taken = NULL;
    for (size_t i = 0; i < cohort->student_count; i++)
        add_new_name(&taken, cohort->students[i].name);
    for (size_t i = 0; i < pairing->roster->count; i++) {
        const RosterMember *member = &pairing->roster->members[i];
        const char *name = member->label;
        if (pairing->students[i])
            continue;
        for (size_t number = member->id ? 1 : 2; !add_new_name(&taken, name); number++)
            name = number == 1 ? arena_printf(arena, "%s (%s)", member->label, member->id)
                               : arena_printf(arena, "%s (%zu)", member->label, number);
        *ARENA_PUSH(arena, cohort->students, cohort->student_count) =
            (Student){name, ids_agree ? member->id : NULL, name_of(member), .is_absent = true, .aliases = member->keys};
    }
    tdestroy(taken, keep_name);
}

/* What an earlier roster added. */
static void forget_roster(Cohort *cohort) {
    size_t kept = 0;
    for (size_t i = 0; i < cohort->student_count; i++) {
        cohort->students[i].roster_name = NULL;
        cohort->students[i].aliases = (Texts){0};
        if (!cohort->students[i].is_absent)
            cohort->students[kept++] = cohort->students[i];
    }
    cohort->student_count = kept;
}

void roster_apply(const Roster *roster, Cohort *cohort, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    if (cohort->platform == PLATFORM_NONE)
        cohort->platform = roster->platform;
    Pairing pairing = {roster, cohort, ARENA_NEW(&scratch, Student *, roster->count),
                       roster->platform != PLATFORM_NONE && cohort->platform == roster->platform};
    cohort->max_grade = pairing.same_platform ? roster->max_grade : 0;
    forget_roster(cohort);
    if (pairing.same_platform)
        pair_up(&pairing, MATCH_ID, 0);
    pair_by_names(&pairing);
    /* Ids of another kind, such as student numbers, would give grades to the wrong students. */
    bool ids_agree = cohort->platform == roster->platform || pairs_share_ids(&pairing);
    if (ids_agree)
        pair_up(&pairing, MATCH_ID, 0);

    for (size_t i = 0; i < roster->count && ids_agree; i++)
        if (pairing.students[i] && !pairing.students[i]->id)
            pairing.students[i]->id = roster->members[i].id;
    take_timings(&pairing);
    add_absent(&pairing, ids_agree, arena);
    cohort_sort(cohort);
}
