#include "batch/roster.h"

#include "base/file.h"
#include "base/text.h"
#include "batch/names.h"
#include "batch/sheet.h"

#include <string.h>

enum { ROSTER_LIMIT_BYTES = 16 * 1024 * 1024, TITLE_ROWS = 5 };

typedef enum { ROLE_NONE, ROLE_NAME, ROLE_FIRST, ROLE_LAST, ROLE_LOGIN, ROLE_EMAIL, ROLE_ID, ROLE_COUNT } ColumnRole;

/* Folded, and each between blanks. */
static const char *const headings[ROLE_COUNT] = {
    [ROLE_NAME] = " student students name fullname studentname sortablename nombre naam ",
    [ROLE_FIRST] = " firstname first givenname forename vorname prenom voornaam ",
    [ROLE_LAST] = " lastname last surname familyname nachname nom apellido apellidos achternaam ",
    [ROLE_LOGIN] = " username user login sisloginid netid folder github githubusername ",
    [ROLE_EMAIL] = " email emailaddress mail ",
    [ROLE_ID] = " id identifier studentid sid userid sisuserid idnumber studentnumber matrikelnummer ",
};

typedef struct {
    ColumnRole *roles;
    size_t count;
    size_t first_row; /* below the headings */
} Columns;

static ColumnRole role_of(const char *heading, Arena *arena) {
    const char *word = arena_printf(arena, " %s ", name_folded(heading, arena));
    for (ColumnRole role = ROLE_NAME; role < ROLE_COUNT; role++)
        if (strstr(headings[role], word))
            return role;
    return ROLE_NONE;
}

/* The headings may lie under a title. Without any, the first column holds the names. */
static Columns find_columns(const Sheet *sheet, Arena *arena) {
    for (size_t row = 0; row < sheet->count && row < TITLE_ROWS; row++) {
        Columns columns = {ARENA_NEW(arena, ColumnRole, sheet->rows[row].count), sheet->rows[row].count, row + 1};
        bool found = false;
        for (size_t i = 0; i < columns.count; i++) {
            columns.roles[i] = role_of(sheet->rows[row].cells[i], arena);
            found |= columns.roles[i] != ROLE_NONE;
        }
        if (found)
            return columns;
    }
    Columns columns = {ARENA_NEW(arena, ColumnRole, 1), 1, 0};
    columns.roles[0] = ROLE_NAME;
    return columns;
}

static Platform find_platform(const Row *heading_row) {
    for (size_t i = 0; i < heading_row->count; i++) {
        if (i >= 2 && strcmp(heading_row->cells[i], "Section") == 0 && strcmp(heading_row->cells[1], "ID") == 0)
            return PLATFORM_CANVAS;
        if (strcmp(heading_row->cells[i], "Last modified (grade)") == 0)
            return PLATFORM_MOODLE;
    }
    return PLATFORM_NONE;
}

static void add_key(RosterMember *member, const char *key, Arena *arena) {
    size_t count = member->key_count;
    *ARENA_PUSH(arena, member->keys, count) = key;
    *ARENA_PUSH(arena, member->folded_keys, member->key_count) = name_folded(key, arena);
}

/* "Doe, Jane" is also "Jane Doe", and "Jane Doe" also "Doe Jane". */
static void add_name_keys(RosterMember *member, const char *name, Arena *arena) {
    const char *split = strchr(name, ',') ? strchr(name, ',') : strrchr(name, ' ');
    if (split)
        add_key(member, arena_printf(arena, "%s %.*s", split + 1, (int)(split - name), name), arena);
}

static const char *first_given(const char *preferred, const char *fallback) { return preferred ? preferred : fallback; }

static RosterMember read_member(const Row *row, Columns columns, Arena *arena) {
    RosterMember member = {0};
    const char *cells[ROLE_COUNT] = {0};
    for (size_t i = 0; i < row->count && i < columns.count; i++) {
        ColumnRole role = columns.roles[i];
        const char *cell = row->cells[i];
        if (role == ROLE_NONE || !*cell)
            continue;
        if (role == ROLE_ID && text_starts_with(cell, "Participant "))
            cell += strlen("Participant ");
        cells[role] = first_given(cells[role], cell);
        if (role == ROLE_NAME || role == ROLE_LOGIN)
            member.label = first_given(member.label, cell);
        if (role != ROLE_FIRST && role != ROLE_LAST)
            add_key(&member, cell, arena);
        if (role == ROLE_NAME) {
            member.name = cell;
            add_name_keys(&member, cell, arena);
        }
        if (role != ROLE_NAME && strchr(cell, '@'))
            add_key(&member, arena_copy(arena, cell, strcspn(cell, "@")), arena);
    }
    /* Beside first names, a column "Name" holds last names. */
    const char *first = cells[ROLE_FIRST];
    const char *last = first_given(cells[ROLE_LAST], first ? cells[ROLE_NAME] : NULL);
    if (first && last && !strstr(last, first)) {
        member.name = arena_printf(arena, "%s %s", first, last);
        add_key(&member, member.name, arena);
        add_key(&member, arena_printf(arena, "%s %s", last, first), arena);
    } else if (!member.name && (first || last)) {
        member.name = first_given(last, first);
        add_key(&member, member.name, arena);
    }
    member.id = cells[ROLE_ID];
    member.label = first_given(first_given(member.label, member.name), first_given(cells[ROLE_EMAIL], member.id));
    return member;
}

static bool is_same_member(const RosterMember *left, const RosterMember *right) {
    if (left->key_count != right->key_count)
        return false;
    for (size_t i = 0; i < left->key_count; i++)
        if (strcmp(left->keys[i], right->keys[i]) != 0)
            return false;
    return true;
}

static bool is_new_person(const Roster *roster, const RosterMember *member) {
    if (!member->label || strcmp(member->label, "Points Possible") == 0) /* a row of Canvas's own */
        return false;
    for (size_t i = 0; i < roster->count; i++)
        if (is_same_member(&roster->members[i], member))
            return false;
    return true;
}

bool roster_load(const char *path, Arena *arena, Roster *roster, Error *error) {
    Bytes raw;
    Sheet sheet;
    if (!file_read(path, ROSTER_LIMIT_BYTES, arena, &raw, error))
        return fail_within(error, "--roster");
    if (!sheet_parse(raw, arena, &sheet, error))
        return fail_within(error, "the roster %s", path);
    Columns columns = find_columns(&sheet, arena);
    *roster =
        (Roster){.platform = columns.first_row ? find_platform(&sheet.rows[columns.first_row - 1]) : PLATFORM_NONE};
    for (size_t i = columns.first_row; i < sheet.count; i++) {
        RosterMember member = read_member(&sheet.rows[i], columns, arena);
        if (is_new_person(roster, &member))
            *ARENA_PUSH(arena, roster->members, roster->count) = member;
    }
    return roster->count > 0 ||
           fail_input(error, "the roster %s lists nobody; give it a row a student, under a heading such as \"name\"",
                      path);
}

typedef enum { MATCH_ID, MATCH_EXACT, MATCH_FOLDED } Match;

typedef struct {
    const Roster *roster;
    Cohort *cohort;
    Student **students; /* for each member, or NULL */
    bool same_platform; /* the roster is an export of the platform that the work came from */
} Pairing;

static bool fits(const RosterMember *member, Match match, const char *key) {
    if (match == MATCH_ID)
        return compare_names(member->id, key) == 0;
    for (size_t i = 0; i < member->key_count; i++)
        if (strcmp((match == MATCH_EXACT ? member->keys : member->folded_keys)[i], key) == 0)
            return true;
    return false;
}

/* The only free member that the student fits, or SIZE_MAX. */
static size_t find_member(const Pairing *pairing, const Student *student, Match match) {
    SCOPED_ARENA scratch = {0};
    const char *key = match == MATCH_ID      ? student->id
                      : match == MATCH_EXACT ? student->name
                                             : name_folded(student->name, &scratch);
    size_t found = SIZE_MAX;
    if (pairing->same_platform && student->id && match != MATCH_ID)
        return SIZE_MAX;
    for (size_t i = 0; key && *key && i < pairing->roster->count; i++) {
        if (pairing->students[i] || !fits(&pairing->roster->members[i], match, key))
            continue;
        if (found != SIZE_MAX)
            return SIZE_MAX;
        found = i;
    }
    return found;
}

/* Pairs only where neither side has a second choice: a guess could give one student another's grade. */
static void pair_up(Pairing *pairing, Match match) {
    SCOPED_ARENA scratch = {0};
    Student **claimants = ARENA_NEW(&scratch, Student *, pairing->roster->count);
    size_t *claims = ARENA_NEW(&scratch, size_t, pairing->roster->count);
    for (size_t i = 0; i < pairing->cohort->student_count; i++) {
        Student *student = &pairing->cohort->students[i];
        size_t member = student->roster_name ? SIZE_MAX : find_member(pairing, student, match);
        if (member != SIZE_MAX) {
            claimants[member] = student;
            claims[member]++;
        }
    }
    for (size_t i = 0; i < pairing->roster->count; i++) {
        const RosterMember *member = &pairing->roster->members[i];
        if (claims[i] != 1)
            continue;
        pairing->students[i] = claimants[i];
        claimants[i]->roster_name = first_given(member->name, member->label);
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

static bool has_student(const Cohort *cohort, const char *name) {
    for (size_t i = 0; i < cohort->student_count; i++)
        if (strcmp(cohort->students[i].name, name) == 0)
            return true;
    return false;
}

static void add_absent(Cohort *cohort, const RosterMember *member, const char *id, Arena *arena) {
    const char *name = member->label;
    if (has_student(cohort, name) && member->id)
        name = arena_printf(arena, "%s (%s)", member->label, member->id);
    for (size_t number = 2; has_student(cohort, name); number++)
        name = arena_printf(arena, "%s (%zu)", member->label, number);
    *ARENA_PUSH(arena, cohort->students, cohort->student_count) =
        (Student){name, id, first_given(member->name, member->label)};
}

void roster_apply(const Roster *roster, Cohort *cohort, Arena *arena) {
    if (cohort->platform == PLATFORM_NONE)
        cohort->platform = roster->platform;
    Pairing pairing = {roster, cohort, ARENA_NEW(arena, Student *, roster->count),
                       .same_platform = roster->platform != PLATFORM_NONE && cohort->platform == roster->platform};
    for (size_t i = 0; i < cohort->student_count; i++)
        cohort->students[i].roster_name = NULL;
    if (pairing.same_platform)
        pair_up(&pairing, MATCH_ID);
    pair_up(&pairing, MATCH_EXACT);
    pair_up(&pairing, MATCH_FOLDED);
    /* Ids of another kind, such as student numbers, would give grades to the wrong students. */
    bool ids_agree = cohort->platform == roster->platform || pairs_share_ids(&pairing);
    if (ids_agree)
        pair_up(&pairing, MATCH_ID);

    for (size_t i = 0; i < roster->count && ids_agree; i++)
        if (pairing.students[i])
            pairing.students[i]->id = first_given(pairing.students[i]->id, roster->members[i].id);
    for (size_t i = 0; i < roster->count; i++)
        if (!pairing.students[i])
            add_absent(cohort, &roster->members[i], ids_agree ? roster->members[i].id : NULL, arena);
    cohort_sort(cohort);
    cohort_find_missing(cohort, arena);
}
