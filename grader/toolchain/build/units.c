#include "toolchain/build/units.h"

#include "toolchain/build/clashes.h"
#include "toolchain/source/shim.h"
#include "toolchain/source/tokenize.h"

#include <string.h>

/* Ordinary code reaches no further. */
enum { HUGE_DATA_BYTES = 1 << 30 };

typedef enum { ENTRY_FUNCTION, ENTRY_MAIN, ENTRY_GENERATOR } EntryKind;

/* A function that the driver could start from. */
typedef struct {
    const char *name;
    EntryKind kind;
} EntryPoint;

typedef struct {
    const BuildDir *dir;
    const BuildRequest *request;
    EntryPoint *entries; /* in the order of preference */
    size_t entry_count;
    int objects_made;
    Units *units;
} UnitSearch;

static void list_entries(UnitSearch *search, Arena *arena) {
    const BuildRequest *request = search->request;
    const Signature *signature = request->signature;
    for (size_t i = 0; signature && request->style != STYLE_STDIN && i <= signature->alias_count; i++)
        *ARENA_PUSH(arena, search->entries, search->entry_count) =
            (EntryPoint){i == 0 ? signature->function : signature->aliases[i - 1], ENTRY_FUNCTION};
    if (!signature || request->style != STYLE_FUNCTION)
        *ARENA_PUSH(arena, search->entries, search->entry_count) = (EntryPoint){"main", ENTRY_MAIN};
    if (!signature && request->is_problem_code)
        *ARENA_PUSH(arena, search->entries, search->entry_count) = (EntryPoint){"generate", ENTRY_GENERATOR};
}

static const char *shim_for(const BuildRequest *request, const EntryPoint *entry, Bytes text, Arena *arena) {
    if (entry->kind == ENTRY_FUNCTION)
        return shim_for_function(text, request->signature, entry->name, request->is_problem_code, arena);
    return entry->kind == ENTRY_MAIN ? shim_for_main() : shim_for_generator();
}

void units_hash_signature(Hasher *hasher, const BuildRequest *request) {
    SCOPED_ARENA scratch = {0};
    UnitSearch search = {.request = request};
    list_entries(&search, &scratch);
    hash_text(hasher, prelude_declarations(request->source, request->signature, &scratch));
    for (size_t i = 0; i < search.entry_count; i++)
        hash_text(hasher, shim_for(request, &search.entries[i], request->source->text, &scratch));
}

/* Each object has a new name, since an earlier one may still be mapped. */
static const char *next_action(UnitSearch *search, BuiltUnit *built) {
    built->object_file = arena_printf(search->dir->arena, "object-%d.o", ++search->objects_made);
    return arena_printf(search->dir->arena, "-c -o %s", built->object_file);
}

/* Sets the end of the search if the unit's compilation settles it. */
static bool read_object(UnitSearch *search, BuiltUnit *built, Error *error) {
    Units *units = search->units;
    Bytes file;
    if (built->compilation.limit_passed) {
        units->end = UNITS_PASSED_LIMIT;
        units->limit_passed = built->compilation.limit_passed;
    }
    if (!built->compilation.succeeded)
        return true;
    if (!build_dir_map(search->dir, built->object_file, &file, error))
        return false;
    if (!object_read(file, search->dir->arena, &built->object))
        units->end = UNITS_NOT_READABLE;
    return true;
}

static bool compile_with(UnitSearch *search, BuiltUnit *built, const char *shim, Error *error) {
    built->shim = shim;
    return compile_unit(search->dir, search->request, &built->unit, shim, next_action(search, built),
                        &built->compilation, error) &&
           read_object(search, built, error);
}

/* A shim compiles only if the signature fits, and the object then says whether there was more than a prototype. */
static bool try_entry(UnitSearch *search, BuiltUnit *built, const EntryPoint *entry, const char *shim, Error *error) {
    if (!compile_with(search, built, shim, error))
        return false;
    if (search->units->end == UNITS_WITHOUT_ENTRY && built->compilation.succeeded &&
        !object_uses(&built->object, entry->name)) {
        search->units->end = UNITS_READY;
        search->units->style = entry->kind == ENTRY_FUNCTION ? STYLE_FUNCTION : STYLE_STDIN;
    }
    return true;
}

/* The first entry that the file seems to have. Its shim also declares the name of each one that was passed over, and so
 * does not compile if the file has that after all. */
static bool try_guess(UnitSearch *search, BuiltUnit *built, Error *error) {
    Bytes text = source_file(search->request->source, built->unit.file)->text;
    SCOPED_BUFFER shim = {0};
    for (const EntryPoint *entry = search->entries; entry < search->entries + search->entry_count; entry++) {
        if (scan_find(text, entry->name, "(")) {
            buffer_puts(&shim, shim_for(search->request, entry, text, search->dir->arena));
            return try_entry(search, built, entry, buffer_finish(&shim, search->dir->arena).data, error);
        }
        buffer_printf(&shim, "#ifdef %1$s\n#error\n#endif\nenum { %1$s };\n", entry->name);
    }
    return true;
}

/* The errors of a guess stand unless its shim had a part in them, as it has after an unclosed brace. */
static bool compile_alone(UnitSearch *search, BuiltUnit *built, Error *error) {
    Compilation *compilation = &built->compilation;
    bool has_own_errors = compilation->errors.in_source > 0 && !compilation->errors.mentions_shim;
    const char *action = next_action(search, built);
    built->shim = "";
    if ((!has_own_errors &&
         !compile_unit(search->dir, search->request, &built->unit, "", action, compilation, error)) ||
        !settle_prelude(search->dir, search->request, action, &built->unit, compilation, error))
        return false;
    if (!compilation->succeeded)
        search->units->end = UNITS_NOT_COMPILED;
    return read_object(search, built, error);
}

static bool expand_units(UnitSearch *search, Error *error) {
    for (BuiltUnit *built = search->units->units; built < search->units->units + search->units->count; built++)
        if (!expand_unit(search->dir, search->request, &built->unit, "", &built->expansion, error))
            return false;
    return true;
}

/* A .c file that another includes is no unit of its own. */
static void drop_included_units(Units *units) {
    for (size_t i = units->count; i-- > 0;) {
        bool is_included = false;
        for (size_t other = 0; other < units->count; other++)
            is_included |= other != i && units->units[other].expansion.files[units->units[i].unit.file].size > 0;
        if (is_included)
            memmove(&units->units[i], &units->units[i + 1], (--units->count - i) * sizeof *units->units);
    }
}

static bool compile_units_alone(UnitSearch *search, Error *error) {
    Units *units = search->units;
    bool is_several = units->count > 1;
    if (is_several && !expand_units(search, error))
        return false;
    drop_included_units(units);
    for (size_t i = 0; i < units->count && units->end == UNITS_WITHOUT_ENTRY; i++)
        if (!compile_alone(search, &units->units[i], error))
            return false;
    return is_several || units->end != UNITS_WITHOUT_ENTRY || expand_units(search, error);
}

static SourcePlace place_of_definition(const UnitSearch *search, const BuiltUnit *built, const char *name) {
    for (size_t file = 0; file < source_file_count(search->request->source); file++)
        for (Scanner scanner = scan_start(built->expansion.files[file]); scan_next_definition(&scanner);)
            if (token_is(scanner.token, name))
                return (SourcePlace){file, scanner.token.line};
    return (SourcePlace){0};
}

static void note_misfit(UnitSearch *search, const BuiltUnit *built, const char *name, Bytes output) {
    Units *units = search->units;
    if (units->misfit.wanted || place_of_definition(search, built, name).line == 0)
        return;
    units->misfit = shim_misfit(search->request->signature, name, output, search->dir->arena);
    if (units->misfit.function)
        units->misfit_place = place_of_definition(search, built, units->misfit.function);
}

/* The units whose objects define the name come first. In the others it may be static, or a macro. */
static bool find_entry(UnitSearch *search, const EntryPoint *entry, Error *error) {
    Units *units = search->units;
    for (size_t turn = 0; turn < 2 * units->count && units->end == UNITS_WITHOUT_ENTRY; turn++) {
        BuiltUnit *built = &units->units[turn % units->count], trial = *built;
        bool is_its_turn = object_defines(&built->object, entry->name) == (turn < units->count);
        if (!is_its_turn || object_uses(&built->object, entry->name) ||
            !scan_find(built->expansion.all, entry->name, NULL))
            continue;
        const char *shim = shim_for(search->request, entry, built->expansion.all, search->dir->arena);
        if (!try_entry(search, &trial, entry, shim, error))
            return false;
        if (units->end == UNITS_READY)
            *built = trial;
        else if (entry->kind == ENTRY_FUNCTION && !trial.compilation.succeeded)
            note_misfit(search, built, entry->name, trial.compilation.output);
    }
    return true;
}

static bool merge_objects(UnitSearch *search, Error *error) {
    Units *units = search->units;
    Object *objects = ARENA_NEW(search->dir->arena, Object, units->count);
    for (size_t i = 0; i < units->count; i++)
        objects[i] = units->units[i].object;
    units->merged = object_merge(objects, units->count, search->dir->arena);
    for (size_t i = 0; i < units->count && units->merged.size_bytes > HUGE_DATA_BYTES; i++) {
        BuiltUnit wider = units->units[i];
        wider.unit.has_huge_data = true;
        if (!compile_with(search, &wider, wider.shim, error))
            return false;
        units->units[i].object_file = wider.object_file;
        units->end = wider.compilation.succeeded ? units->end : UNITS_TOO_LARGE;
    }
    return true;
}

/* A file that is clean by itself must not break a rule on warnings by redefining a macro of the prelude. */
static bool needs_settling(const BuildRequest *request, Bytes output) {
    return request->rules.warnings != WARNINGS_IGNORE && output.size > 0 &&
           memmem(output.data, output.size, " redefined", strlen(" redefined"));
}

bool units_compile(const BuildDir *dir, const BuildRequest *request, bool inlines_as_c99, Units *units, Error *error) {
    const Source *source = request->source;
    UnitSearch search = {dir, request, .units = units};
    Prelude prelude = {.hidden_names = request->hidden_names,
                       .declarations = prelude_declarations(request->source, request->signature, dir->arena)};
    list_entries(&search, dir->arena);
    *units = (Units){.end = UNITS_WITHOUT_ENTRY};
    for (size_t file = 0; file < source_file_count(source); file++)
        if (source->other_count == 0 || !source_is_header(source_file(source, file)))
            ARENA_PUSH(dir->arena, units->units, units->count)->unit = (Unit){file, prelude, inlines_as_c99, false};

    if (!compile_prepare(dir, request, error) || (units->count == 1 && !try_guess(&search, units->units, error)))
        return false;
    if (units->end == UNITS_READY && needs_settling(request, units->units->compilation.output))
        units->end = UNITS_WITHOUT_ENTRY;
    if (units->end == UNITS_WITHOUT_ENTRY && !compile_units_alone(&search, error))
        return false;
    for (size_t i = 0; i < search.entry_count; i++)
        if (!find_entry(&search, &search.entries[i], error))
            return false;
    return units->end != UNITS_READY || merge_objects(&search, error);
}
