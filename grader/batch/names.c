#include "batch/names.h"

#include "base/text.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_FILE_NAME_BYTES = 200 };

static const char DIGITS[] = "0123456789";

static const char *copy_between(const char *start, const char *end, Arena *arena) {
    return arena_copy(arena, start, (size_t)(end - start));
}

/* What follows "_NUMBER_" at `text`, or NULL if that is not there. */
static const char *after_number(const char *text) {
    size_t digits = text[0] == '_' ? strspn(text + 1, DIGITS) : 0;
    return digits > 0 && text[1 + digits] == '_' ? text + digits + 2 : NULL;
}

/* NAME_ID_assignsubmission_KIND, then perhaps "_" and a file's name. */
static bool read_moodle(const char *name, Arena *arena, PlatformName *parsed) {
    static const char MARKER[] = "_assignsubmission_";
    const char *marker = strstr(name, MARKER);
    if (!marker || marker == name)
        return false;
    const char *kind_end = strchrnul(marker + strlen(MARKER), '_');
    *parsed = (PlatformName){.platform = PLATFORM_MOODLE, .original = *kind_end ? kind_end + 1 : kind_end};
    const char *id = memrchr(name, '_', (size_t)(marker - name));
    bool has_id = id && id > name && after_number(id) == marker + 1;
    parsed->student = copy_between(name, has_id ? id : marker, arena);
    parsed->id = has_id ? copy_between(id + 1, marker, arena) : NULL;
    return true;
}

/* What follows the user's id in a Canvas name: _UPLOAD_ORIGINAL, or the page of a text or link entry. */
static bool read_canvas_tail(const char *tail, PlatformName *parsed) {
    bool is_page = strcmp(tail, "_text.html") == 0 || strcmp(tail, "_link.html") == 0;
    parsed->original = is_page ? tail + 1 : after_number(tail);
    parsed->upload = parsed->original ? strtoll(tail + 1, NULL, 10) : 0;
    return parsed->original != NULL;
}

/* [LATE_]anon_CODE, then the tail. The code is no id: Canvas's importer would take its digits for someone else's. */
static bool read_canvas_anonymous(const char *name, Arena *arena, PlatformName *parsed) {
    *parsed = (PlatformName){.platform = PLATFORM_CANVAS, .late = text_starts_with(name, "LATE_")};
    name += parsed->late ? strlen("LATE_") : 0;
    if (!text_starts_with(name, "anon_"))
        return false;
    const char *tail = strchr(name + strlen("anon_"), '_');
    if (!tail || !read_canvas_tail(tail, parsed))
        return false;
    parsed->student = copy_between(name, tail, arena);
    return true;
}

/* NAME[_LATE]_ID, then the tail. */
static bool read_canvas(const char *name, Arena *arena, PlatformName *parsed) {
    const size_t mark = strlen("_LATE");
    *parsed = (PlatformName){.platform = PLATFORM_CANVAS};
    for (const char *id = strchr(name + 1, '_'); id; id = strchr(id + 1, '_')) {
        const char *next = after_number(id);
        /* Canvas pads no number with zeros, as dates do. */
        if (!next || id[1] == '0' || *next == '0' || !read_canvas_tail(next - 1, parsed))
            continue;
        parsed->late = (size_t)(id - name) > mark && strncasecmp(id - mark, "_LATE", mark) == 0;
        parsed->student = copy_between(name, parsed->late ? id - mark : id, arena);
        parsed->id = copy_between(id + 1, next - 1, arena);
        return true;
    }
    return false;
}

bool name_read_platform(const char *name, Arena *arena, PlatformName *parsed) {
    return *name && (read_moodle(name, arena, parsed) || read_canvas_anonymous(name, arena, parsed) ||
                     read_canvas(name, arena, parsed));
}

const char **name_find_platform(const char **names, size_t count, Arena *arena, PlatformName *parsed) {
    for (size_t i = 0; i < count; i++)
        if (name_read_platform(names[i], arena, parsed))
            return &names[i];
    return NULL;
}

bool name_is_leftover(const char *name) {
    static const char *const patterns[] = {
        ".*",     "__MACOSX", "Thumbs.db",    "desktop.ini",      "*~", "#*#", "*.swp", "*.bak", "*.orig",
        "*.save", "*.dSYM",   "node_modules", "*:Zone.Identifier"};
    for (size_t i = 0; i < COUNT_OF(patterns); i++)
        if (fnmatch(patterns[i], name, FNM_CASEFOLD) == 0)
            return true;
    return false;
}

static bool has_ending(const char *name, const char *ending) {
    size_t length = strlen(name);
    return length > strlen(ending) && strcasecmp(name + length - strlen(ending), ending) == 0;
}

bool name_is_zip(const char *name) { return has_ending(name, ".zip"); }

bool name_is_header(const char *name) { return has_ending(name, ".h"); }

bool name_marks_problem(const char *name) {
    return strcmp(name, "problem.json") == 0 || strcmp(name, "problem.yaml") == 0;
}

const char *name_c_stem(const char *name, Arena *arena) {
    /* Editors add the second ending where the first is hidden. */
    static const char *const endings[] = {".c.txt", ".c.c", ".c"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (has_ending(name, endings[i]))
            return arena_copy(arena, name, strlen(name) - strlen(endings[i]));
    return NULL;
}

static int id_character(char character) {
    return character == '_' || character == ' ' ? '-' : tolower((unsigned char)character);
}

static bool is_copy_mark(const char *text) {
    text += strspn(text, " -_");
    if (strncasecmp(text, "copy", strlen("copy")) == 0)
        text += strlen("copy");
    return text[strspn(text, " -()0123456789")] == '\0';
}

bool name_spells_problem(const char *stem, const char *id, bool or_copy) {
    for (; *id; id++, stem++)
        if (id_character(*stem) != id_character(*id))
            return false;
    /* Digits straight after the id make another name: p12 is no copy of p1. */
    return !*stem || (or_copy && !isalnum((unsigned char)*stem) && is_copy_mark(stem));
}

static const char *source_stem(const char *name, Arena *arena) {
    return name_is_header(name) ? arena_copy(arena, name, strlen(name) - strlen(".h")) : name_c_stem(name, arena);
}

bool name_spells_file(const char *name, const char *wanted) {
    SCOPED_ARENA scratch = {0};
    if (id_character(*name) != id_character(*wanted) || name_is_header(name) != name_is_header(wanted))
        return false;
    const char *stem = source_stem(name, &scratch);
    const char *wanted_stem = source_stem(wanted, &scratch);
    return stem && wanted_stem && name_spells_problem(stem, wanted_stem, true);
}

const char *name_among_files(const char *name, Texts wanted) {
    const char *spelt = NULL;
    for (size_t i = 0; i < wanted.count; i++) {
        if (strcmp(name, wanted.items[i]) == 0)
            return wanted.items[i];
        spelt = !spelt && name_spells_file(name, wanted.items[i]) ? wanted.items[i] : spelt;
    }
    return spelt;
}

const char *name_decoded(const char *name, Arena *arena) {
    Bytes bytes = bytes_of(name);
    return text_valid_prefix(bytes) == bytes.size ? name : text_decode_legacy(bytes, arena).data;
}

/* The plain letter under an accented Latin one, or 0. */
static char base_letter(uint32_t code_point) {
    static const struct {
        uint32_t first;
        const char *letters; /* one for each code point from `first` on; a blank for none */
    } runs[] = {
        {0x00c0, "aaaaaa ceeeeiiii nooooo ouuuuy  aaaaaa ceeeeiiii nooooo ouuuuy y"},
        {0x0100, "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii  jjkk llllllllllnnnnnn   oooooo  "},
        {0x0154, "rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzz"},
        {0x01a0, "oo             uu"},
        {0x0218, "sstt"},
        {0x1ea0, "aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuuuuyyyyyyyy"},
    };
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        uint32_t offset = code_point - runs[i].first;
        if (offset < strlen(runs[i].letters) && runs[i].letters[offset] != ' ')
            return runs[i].letters[offset];
    }
    return 0;
}

static bool is_mark_or_punctuation(uint32_t code_point) {
    return code_point < 0xc0 || (code_point >= 0x300 && code_point <= 0x36f) ||
           (code_point >= 0x2000 && code_point <= 0x206f) || code_point == 0x3000;
}

const char *name_folded(const char *name, Arena *arena) {
    Buffer folded = {0};
    for (Bytes rest = bytes_of(name_decoded(name, arena)); rest.size > 0;) {
        uint32_t code_point = 0;
        size_t length = text_next_character(rest, &code_point);
        if (length == 0)
            break;
        if (length == 1 && isalnum((int)code_point))
            buffer_putc(&folded, (char)tolower((int)code_point));
        else if (base_letter(code_point))
            buffer_putc(&folded, base_letter(code_point));
        else if (!is_mark_or_punctuation(code_point))
            buffer_append(&folded, rest.data, length);
        rest = (Bytes){rest.data + length, rest.size - length};
    }
    return buffer_finish(&folded, arena).data;
}

const char *name_for_file(const char *name, Arena *arena) {
    size_t length = strnlen(name, LONGEST_FILE_NAME_BYTES);
    while (length > 0 && (name[length] & 0xc0) == 0x80)
        length--;
    char *safe = arena_copy(arena, name, length);
    for (char *at = safe; *at; at++)
        if ((unsigned char)*at < ' ' || strchr("/\\:*?\"<>|", *at) || (at == safe && *at == '.'))
            *at = '_';
    return strcmp(safe, name) == 0 ? safe : arena_printf(arena, "%s-%.8s", safe, hash_of(bytes_of(name)).hex);
}

size_t names_common_prefix(const Cohort *cohort) {
    const char *first = NULL;
    size_t length = 0;
    for (const Student *student = cohort->students; student < cohort->students + cohort->student_count; student++) {
        if (student->is_absent)
            continue;
        size_t same = first ? 0 : strlen(student->name);
        while (first && same < length && student->name[same] == first[same])
            same++;
        first = student->name;
        length = same;
    }
    return length;
}
