#include "toolchain/build/rule_checks.h"

#include "base/text.h"
#include "toolchain/build/build_errors.h"
#include "toolchain/source/tokenize.h"

#include <string.h>

#define CHECKED_FILE "checked.o"
/* So that a call stays a call: no printf becomes puts, no abs is inlined, and isdigit is no macro. */
#define LITERAL_FLAGS "-O0 -fno-builtin -D__NO_CTYPE -w"

enum { MOST_REMARKS = 10, QUOTED_BYTES = 400 };

/* A compiler calls these by itself, as to copy a struct. */
static const char IMPLIED_CALLS[] = "memcpy memmove memset memcmp";

/* What the compiler and the C library's headers make of a name. A builtin may leave the plain symbol too, but only
 * its own spelling finds the line. */
static const struct {
    const char *prefix;
    const char *suffix;
} SPELLINGS[] = {{"__builtin_", ""}, {"__builtin___", "_chk"}, {"", ""},   {"__", "_chk"},
                 {"__isoc99_", ""},  {"__isoc23_", ""},        {"__", ""}, {"_", ""},
                 {"", "64"},         {"__", "_fail"}};

bool rules_check_standard(const BuildDir *dir, const BuildRequest *request, const Units *units, Arena *arena,
                          Build *build, Error *error) {
    BuildRequest without_rules = *request;
    without_rules.rules = (CourseRules){0};
    for (size_t i = 0; i < units->count && request->rules.std; i++) {
        const BuiltUnit *built = &units->units[i];
        Compilation compilation;
        if (built->compilation.errors.in_source == 0)
            continue;
        if (!compile_unit(dir, &without_rules, &built->unit, "", "-fsyntax-only", &compilation, error))
            return false;
        if (compilation.succeeded)
            build->message = arena_printf(arena, "the course's rule \"std\" asks for %s, in which %s",
                                          request->rules.std, build->message);
    }
    return true;
}

static void check_warnings(const BuildRequest *request, Bytes output, Arena *arena, Build *build) {
    SCOPED_ARENA scratch = {0};
    for (RawMessage message; build->warning_count < MOST_REMARKS && messages_next(&output, &scratch, &message);) {
        if (message.place.line == 0 || source_file(request->source, message.place.file)->is_fixed)
            continue;
        const char *place = place_in_words(request->source, message.place, &scratch);
        const char *text = text_printable(bytes_of(message.text), QUOTED_BYTES, &scratch);
        if (request->rules.warnings == WARNINGS_REMARK) {
            *ARENA_PUSH(arena, build->warnings, build->warning_count) =
                arena_printf(arena, "the compiler warns of %s: %s", place, text);
            continue;
        }
        build->message =
            arena_printf(arena, "the course's rule \"warnings\" allows no warning, but %s has one: %s", place, text);
        messages_add_error(request->source, message.place, "warnings are errors in this course", arena, build);
        return;
    }
}

/* One unit, compiled with LITERAL_FLAGS. */
typedef struct {
    const Source *source;
    const Units *units;
    const BuiltUnit *built;
    Expansion expansion;
    Object object;
} LiteralUnit;

/* In the student's files. A use within a function is preferred, since one outside may be only a prototype. */
static SourcePlace find_use(const LiteralUnit *literal, const char *word) {
    SourcePlace found = {literal->built->unit.file, 0};
    for (size_t file = 0; file < source_file_count(literal->source); file++) {
        Scanner scanner = scan_start(literal->expansion.files[file]);
        while (!source_file(literal->source, file)->is_fixed && scan_next(&scanner)) {
            if (!token_is(scanner.token, word) || scanner.token.in_directive ||
                token_is_among(scanner.previous, ". ->"))
                continue;
            found = (SourcePlace){file, scanner.token.line};
            if (scanner.token.braces > 0)
                return found;
        }
    }
    return found;
}

static bool is_mentioned(const LiteralUnit *literal, const char *word, bool in_fixed_files) {
    for (size_t i = 0; i < source_file_count(literal->source); i++) {
        const Source *file = source_file(literal->source, i);
        bool is_in_unit = literal->expansion.files[i].size > 0;
        if (is_in_unit && file->is_fixed == in_fixed_files && scan_find(file->text, word, NULL))
            return true;
    }
    return false;
}

static bool is_students_own(const LiteralUnit *literal, const char *name) {
    for (const BuiltUnit *built = literal->units->units; built < literal->units->units + literal->units->count; built++)
        if (!source_file(literal->source, built->unit.file)->is_fixed && object_defines(&built->object, name))
            return true;
    return false;
}

/* The object says whether the library's function is used, so a variable, a member or the student's own function of that
 * name is free. The tokens say where, and show a builtin, which leaves no symbol. */
static bool uses_spelling(const LiteralUnit *literal, const char *name, const char *spelling, SourcePlace *place) {
    *place = find_use(literal, spelling);
    if (text_starts_with(spelling, "__builtin_"))
        return place->line > 0;
    if (is_students_own(literal, spelling))
        return false;
    *place = place->line > 0 ? *place : find_use(literal, name);
    if (object_uses(&literal->object, spelling))
        return place->line > 0 || (!name_is_among(name, IMPLIED_CALLS) && !is_mentioned(literal, name, true));
    /* Code under #ifdef __OPTIMIZE__ is only in the real object. */
    return object_uses(&literal->built->object, spelling) && place->line == 0 && is_mentioned(literal, name, false) &&
           scan_find(source_file(literal->source, literal->built->unit.file)->text, "__OPTIMIZE__", NULL);
}

static void check_banned_name(const LiteralUnit *literal, const char *name, Arena *arena, Build *build) {
    SCOPED_ARENA scratch = {0};
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        SourcePlace place;
        const char *spelling = arena_printf(&scratch, "%s%s%s", SPELLINGS[i].prefix, name, SPELLINGS[i].suffix);
        if (!uses_spelling(literal, name, spelling, &place))
            continue;
        const char *shown = text_printable_name(name, &scratch);
        messages_add_error(literal->source, place, arena_printf(&scratch, "%s is banned in this course", shown), arena,
                           build);
        if (!build->message)
            build->message =
                arena_printf(arena, "the course's rule \"banned\" forbids %s, which %s uses; do without it", shown,
                             place_in_words(literal->source, place, &scratch));
        return;
    }
}

static bool check_banned(const BuildDir *dir, const BuildRequest *request, LiteralUnit *literal, Arena *arena,
                         Build *build, Error *error) {
    const BuiltUnit *built = literal->built;
    Compilation compilation;
    Bytes file = bytes_of("");
    /* The shim keeps a static function, which nothing else calls, in the object. */
    if (!expand_unit(dir, request, &built->unit, LITERAL_FLAGS, &literal->expansion, error) ||
        !compile_unit(dir, request, &built->unit, built->shim, LITERAL_FLAGS " -c -o " CHECKED_FILE, &compilation,
                      error) ||
        (compilation.succeeded && !build_dir_map(dir, CHECKED_FILE, &file, error)))
        return false;
    if (compilation.limit_passed)
        build->message = explain_limit(compilation.limit_passed, arena);
    if (!object_read(file, dir->arena, &literal->object))
        literal->object = built->object;
    for (size_t i = 0; i < request->rules.banned_count; i++)
        check_banned_name(literal, request->rules.banned[i], arena, build);
    return true;
}

bool rules_check_units(const BuildDir *dir, const BuildRequest *request, const Units *units, Arena *arena, Build *build,
                       Error *error) {
    const CourseRules *rules = &request->rules;
    for (const BuiltUnit *built = units->units; built < units->units + units->count && !build->message; built++) {
        LiteralUnit literal = {request->source, units, built, .object = {0}};
        if (rules->banned_count > 0 && !source_file(request->source, built->unit.file)->is_fixed &&
            !check_banned(dir, request, &literal, arena, build, error))
            return false;
        if (rules->warnings != WARNINGS_IGNORE && !build->message)
            check_warnings(request, built->compilation.output, arena, build);
    }
    return true;
}
