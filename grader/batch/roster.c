#include "batch/roster.h"

#include "base/file.h"
#include "base/spelling.h"
#include "base/text.h"
#include "batch/name_index.h"
#include "batch/names.h"
#include "batch/sheet.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ROSTER_LIMIT_BYTES = 16 * 1024 * 1024, TITLE_ROWS = 5, LARGEST_GRADE = 1000000 };

typedef enum {
    ROLE_NONE,
    ROLE_NAME,
    ROLE_FIRST,
    ROLE_LAST,
    ROLE_LOGIN,
    ROLE_EMAIL,
    ROLE_ID,
    /* These are read only from Moodle's worksheet. */
    ROLE_STATUS,
    ROLE_MODIFIED,
    ROLE_MAX_GRADE,
    ROLE_COUNT
} ColumnRole;

/* Folded, and each between blanks. */
static const char *const headings[ROLE_COUNT] = {
    [ROLE_NAME] = " student students name fullname studentname sortablename nombre naam ",
    [ROLE_FIRST] = " firstname first givenname forename vorname prenom voornaam ",
    [ROLE_LAST] = " lastname last surname familyname nachname nom apellido apellidos achternaam ",
    [ROLE_LOGIN] = " username user login sisloginid netid folder github githubusername ",
    [ROLE_EMAIL] = " email emailaddress mail ",
    [ROLE_ID] = " id identifier studentid sid userid sisuserid idnumber studentnumber matrikelnummer ",
    [ROLE_STATUS] = " status ",
    [ROLE_MODIFIED] = " lastmodifiedsubmission ",
    [ROLE_MAX_GRADE] = " maximumgrade ",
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

static bool names_a_student(ColumnRole role) { return role != ROLE_NONE && role < ROLE_STATUS; }

/* The headings may lie under a title. Without any, the first column holds the names. */
static Columns find_columns(const Sheet *sheet, Arena *arena) {
    for (size_t row = 0; row < sheet->count && row < TITLE_ROWS; row++) {
        Columns columns = {ARENA_NEW(arena, ColumnRole, sheet->rows[row].count), sheet->rows[row].count, row + 1};
        bool found = false;
        for (size_t i = 0; i < columns.count; i++) {
            columns.roles[i] = role_of(sheet->rows[row].cells[i], arena);
            found |= names_a_student(columns.roles[i]);
        }
        if (found)
            return columns;
    }
    Columns columns = {ARENA_NEW(arena, ColumnRole, 1), 1, 0};
    columns.roles[0] = ROLE_NAME;
    return columns;
}

static Platform find_platform(const Row *heading_row) {
    const char *const *cells = heading_row->cells;
    /* Canvas can be set to export a name in two columns. */
    size_t id = strcmp(cells[0], "LastName") == 0 ? 2 : 1;
    for (size_t i = 0; i < heading_row->count; i++) {
        if (i > id && strcmp(cells[i], "Section") == 0 && strcmp(cells[id], "ID") == 0)
            return PLATFORM_CANVAS;
        if (strcmp(cells[i], "Last modified (grade)") == 0)
            return PLATFORM_MOODLE;
    }
    return PLATFORM_NONE;
}

static const char *cell_of(const Row *row, Columns columns, ColumnRole role) {
    for (size_t i = 0; i < row->count && i < columns.count; i++)
        if (columns.roles[i] == role)
            return row->cells[i];
    return NULL;
}

static void add_key(RosterMember *member, const char *key, Arena *arena) {
    *ARENA_PUSH(arena, member->keys.items, member->keys.count) = key;
}

/* "Doe, Jane" is also "Jane Doe", and "Jane Doe" also "Doe Jane". */
static void add_name_keys(RosterMember *member, const char *name, Arena *arena) {
    const char *split = strchr(name, ',') ? strchr(name, ',') : strrchr(name, ' ');
    if (split)
        add_key(member, arena_printf(arena, "%s %.*s", split + 1, (int)(split - name), name), arena);
}

static const char *first_given(const char *preferred, const char *fallback) { return preferred ? preferred : fallback; }

/* As "Jane" is of "Doe, Jane", but neither "John" of "Johnson" nor "Li" of "Li". */
static bool is_part_of_name(const char *part, const char *name) {
    for (const char *at = name; (at = strstr(at, part)); at++)
        if ((at == name || strchr(" ,", at[-1])) && strchr(" ,", at[strlen(part)]))
            return strcmp(part, name) != 0;
    return false;
}

static RosterMember read_member(const Row *row, Columns columns, Arena *arena) {
    RosterMember member = {0};
    const char *cells[ROLE_COUNT] = {0};
    for (size_t i = 0; i < row->count && i < columns.count; i++) {
        ColumnRole role = columns.roles[i];
        const char *cell = row->cells[i];
        if (!names_a_student(role) || !*cell)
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
    if (first && last && !is_part_of_name(first, last)) {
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

/* Canvas adds a row of maxima, and the student as whom a teacher views the course. */
static bool is_person(Platform platform, const RosterMember *member) {
    static const char *const TEST_STUDENT[] = {"Student, Test", "Test Student"};
    if (!member->label || strcmp(member->label, "Points Possible") == 0)
        return false;
    return platform != PLATFORM_CANVAS || !member->name ||
           choice_index(member->name, TEST_STUDENT, COUNT_OF(TEST_STUDENT)) == COUNT_OF(TEST_STUDENT);
}

static void drop_repeated_rows(Roster *roster) {
    SCOPED_ARENA scratch = {0};
    NameIndex rows = {0};
    const char **joined = ARENA_NEW(&scratch, const char *, roster->count + 1);
    for (size_t i = 0; i < roster->count; i++) {
        joined[i] = text_join(roster->members[i].keys.items, roster->members[i].keys.count, &scratch);
        name_index_add(&rows, joined[i], i, &scratch);
    }
    name_index_sort(&rows);
    size_t kept = 0;
    for (size_t i = 0; i < roster->count; i++) {
        NameIndex same = name_index_find(rows, joined[i]);
        if (same.count == 0 || same.entries[0].holder == i)
            roster->members[kept++] = roster->members[i];
    }
    roster->count = kept;
}

/* With a point or a comma. A scale has words there, and gives 0. */
static double read_max_grade(const char *cell, Arena *arena) {
    char *digits = arena_strdup(arena, cell ? cell : "");
    char *end = strchr(digits, ',');
    if (end)
        *end = '.';
    double grade = strtod(digits, &end);
    return !*end && grade > 0 && grade <= LARGEST_GRADE ? grade : 0;
}

bool roster_parse(Bytes raw, Arena *arena, Roster *roster, Error *error) {
    Sheet sheet;
    if (!sheet_parse(raw, arena, &sheet, error))
        return false;
    Columns columns = find_columns(&sheet, arena);
    *roster =
        (Roster){.platform = columns.first_row ? find_platform(&sheet.rows[columns.first_row - 1]) : PLATFORM_NONE};
    for (size_t i = columns.first_row; i < sheet.count; i++) {
        const Row *row = &sheet.rows[i];
        RosterMember member = read_member(row, columns, arena);
        if (roster->platform == PLATFORM_MOODLE) {
            member.worksheet = worksheet_read(cell_of(row, columns, ROLE_STATUS), cell_of(row, columns, ROLE_MODIFIED));
            roster->max_grade = fmax(roster->max_grade, read_max_grade(cell_of(row, columns, ROLE_MAX_GRADE), arena));
        }
        if (is_person(roster->platform, &member))
            *ARENA_PUSH(arena, roster->members, roster->count) = member;
    }
    drop_repeated_rows(roster);
    return roster->count > 0 ||
           fail_input(error, "it lists nobody; give it a row a student, under a heading such as \"name\"");
}

bool roster_load(const char *path, Arena *arena, Roster *roster, Error *error) {
    Bytes raw;
    if (!file_read(path, ROSTER_LIMIT_BYTES, arena, &raw, error))
        return fail_within(error, "--roster");
    return roster_parse(raw, arena, roster, error) || fail_within(error, "the roster %s", path);
}
