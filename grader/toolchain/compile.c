#include "toolchain/compile.h"

#include "base/file.h"
#include "base/text.h"
#include "toolchain/flavor.h"
#include "toolchain/precompiled.h"
#include "toolchain/source/code.h"
#include "toolchain/source/shim.h"
#include "toolchain/source/tokenize.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

/* Without a section for each, gcc's sanitizers put arrays on either side of its threshold for "large" in conflict. */
#ifdef __x86_64__
#define HUGE_DATA_FLAGS "-mcmodel=medium -fdata-sections"
#else
#define HUGE_DATA_FLAGS "-mcmodel=large"
#endif

/* The hardening that some distributions turn on is off, so that a verdict is the same on all of them. A program has one
 * thread, so thread-local variables are ordinary ones. clang would hold a file's own malloc to the attribute that the
 * prelude's <stdlib.h> gives it, and so miscompile one that hands out a static array. */
static const CompilerFlags COMMON_FLAGS = {
    .both = "-DONLINE_JUDGE -pipe -fno-pie -fno-common -fno-stack-protector -U_FORTIFY_SOURCE"
            " -D__thread= -D_Thread_local= -fdiagnostics-color=never",
    .gcc = "-fmax-errors=20 -fno-stack-clash-protection -Wno-pragmas -Wno-builtin-declaration-mismatch",
    .clang = "-ferror-limit=20 -fno-crash-diagnostics -Wno-unknown-warning-option -Wno-main-return-type"
             " -Wno-invalid-source-encoding -D__malloc__=__nothrow__",
};

/* Of -Wall, what is a matter of style. A course with a rule on warnings gets these too. */
#define WITHOUT_STYLE_WARNINGS                                                                                         \
    "-Wno-unused -Wno-unused-result -Wno-unknown-pragmas -Wno-main -Wno-misleading-indentation -Wno-parentheses -Wno-char-subscripts"

/* By itself -std lets through most of what later standards added. A problem's signature may need `long long`. */
static const struct {
    const char *standards;
    CompilerFlags flags;
} LATER_FEATURES[] = {
    {"c89 c90",
     {"-Wno-long-long", "-Werror=c90-c99-compat",
      "-Werror=c99-extensions -Werror=declaration-after-statement -Werror=vla-extension -Werror=comment -Werror=gcc-compat"}},
    {"c89 c90 c99", {"", "-Werror=c99-c11-compat", "-Werror=c11-extensions"}},
};

/* A shim is not held to the course's standard. */
#define SHIM_PRAGMAS                                                                                                   \
    "#pragma GCC diagnostic ignored \"-Wc90-c99-compat\"\n#pragma GCC diagnostic ignored \"-Wc99-c11-compat\"\n"       \
    "#pragma GCC diagnostic ignored \"-Wc99-extensions\"\n#pragma GCC diagnostic ignored \"-Wc11-extensions\"\n"       \
    "#pragma GCC diagnostic ignored \"-Wdeclaration-after-statement\"\n"

/* Source that the grader wrote has errors on purpose, and only their lines are wanted. */
static const CompilerFlags GENERATED_FLAGS = {"-w", "-fno-diagnostics-show-caret -fmax-errors=0",
                                              "-fno-caret-diagnostics -ferror-limit=0"};

static void hash_flags(Hasher *hasher, const CompilerFlags *flags) {
    hash_text(hasher, flags->both);
    hash_text(hasher, flags->gcc);
    hash_text(hasher, flags->clang);
}

void compile_hash_flags(Hasher *hasher) {
    hash_text(hasher, PRELUDE_HEADERS);
    hash_flags(hasher, &COMMON_FLAGS);
    for (size_t i = 0; i < FLAVOR_COUNT; i++)
        hash_flags(hasher, &FLAVORS[i].flags);
}

static void add_flags(Command *command, Arena *arena, const CompilerFlags *flags, bool is_clang) {
    command_add_all(command, arena, flags->both);
    command_add_all(command, arena, is_clang ? flags->clang : flags->gcc);
}

static void add_standard(Command *command, Arena *arena, const char *standard, bool is_clang) {
    /* gcc 12 knows C23 only by its draft name. */
    int length = (int)strlen(standard) - 1;
    command_add(command, arena,
                text_ends_with(standard, "23") ? arena_printf(arena, "-std=%.*sx", length, standard)
                                               : arena_printf(arena, "-std=%s", standard));
    for (size_t i = 0; i < COUNT_OF(LATER_FEATURES); i++)
        if (name_is_among(standard, LATER_FEATURES[i].standards))
            add_flags(command, arena, &LATER_FEATURES[i].flags, is_clang);
}

/* The compiler with the flags that a precompiled header must share. */
static Command base_command(const BuildDir *dir, const BuildRequest *request, const Unit *unit) {
    Arena *arena = dir->arena;
    bool is_clang = dir->toolchain->is_clang;
    bool has_standard = request->rules.std && !source_file(request->source, unit->file)->is_fixed;
    Command command = {0};
    command_add(&command, arena, dir->toolchain->compiler);
    add_standard(&command, arena, has_standard ? request->rules.std : "gnu17", is_clang);
    add_flags(&command, arena, &COMMON_FLAGS, is_clang);
    add_flags(&command, arena, &FLAVORS[request->flavor].flags, is_clang);
    /* Its sysroot lacks uthash.h. */
    if (dir->toolchain->has_own_libraries)
        command_add(&command, arena, "-idirafter/usr/include");
    if (!unit->inlines_as_c99)
        command_add(&command, arena, "-fgnu89-inline");
    if (unit->has_huge_data)
        command_add_all(&command, arena, HUGE_DATA_FLAGS);
    if (request->runs_briefly)
        command_add(&command, arena, "-O0");
    return command;
}

static void add_source_flags(Command *command, const BuildDir *dir, const BuildRequest *request, const Unit *unit) {
    Arena *arena = dir->arena;
    if (request->rules.warnings == WARNINGS_IGNORE)
        command_add_all(command, arena, WITHOUT_STYLE_WARNINGS);
    if (request->is_generated)
        add_flags(command, arena, &GENERATED_FLAGS, dir->toolchain->is_clang);
    if (request->is_problem_code || request->source->other_count > 0)
        command_add(command, arena, request->is_problem_code ? "-I." : "-idirafter.");
    /* Unlike gcc, clang refuses a global variable with the name of a function that it knows, even without the header.
     */
    const char *hidden = dir->toolchain->is_clang && unit->prelude.hidden_names ? unit->prelude.hidden_names : "";
    for (Scanner names = scan_start(bytes_of(hidden)); scan_next(&names);)
        command_add(command, arena, arena_printf(arena, "-fno-builtin-%s", bytes_copy(arena, names.token.text).data));
    /* For __FILE__, and so for a failed assertion. */
    for (size_t i = 0; i < source_file_count(request->source); i++) {
        const char *name = text_printable_name(source_file(request->source, i)->name, arena);
        if (!strchr(name, '='))
            command_add(command, arena, arena_printf(arena, "-fmacro-prefix-map=%s=%s", compiled_name(i, arena), name));
    }
}

static bool write_file(const BuildDir *dir, const char *name, const char *before, const Source *source, size_t file,
                       const char *after, Error *error) {
    SCOPED_BUFFER text = {0};
    buffer_puts(&text, before);
    code_append(source, file, &text);
    buffer_puts(&text, after);
    return build_dir_write(dir, name, buffer_view(&text), error);
}

static bool is_free_name(const char *name) { return *name && *name != '.' && strlen(name) <= NAME_MAX; }

/* Each of several files is there twice: under its own name, to be included; and under its compiled_name, which is
 * the only one that messages and debugging information then hold. */
bool compile_prepare(const BuildDir *dir, const BuildRequest *request, Error *error) {
    const Source *source = request->source;
    for (size_t i = 0; source->other_count > 0 && i < source_file_count(source); i++) {
        const char *name = path_name(source_file(source, i)->name);
        const char *directive = arena_printf(dir->arena, "#line 1 \"%s\"\n", compiled_name(i, dir->arena));
        if (is_free_name(name) && !write_file(dir, name, directive, source, i, "", error))
            return false;
    }
    for (size_t i = 0; source->other_count > 0 && i < source_file_count(source); i++)
        if (!write_file(dir, compiled_name(i, dir->arena), "", source, i, "", error))
            return false;
    return build_dir_write(dir, HEADERS_FILE, bytes_of(PRELUDE_HEADERS), error) &&
           (!request->is_problem_code || (build_dir_write_shipped(dir, SHIPPED_GENERATOR_HEADER, error) &&
                                          build_dir_write_shipped(dir, SHIPPED_EXPLAINER_HEADER, error)));
}

/* gcc looks for NAME.gch before NAME. A problem's own programs are built too seldom to pay for one. */
static void offer_precompiled(BuildDir *dir, const BuildRequest *request, Command compiler) {
    const char *link = path_join(dir->arena, dir->folder, HEADERS_FILE ".gch");
    const char *path = request->is_problem_code ? NULL : precompiled_headers(dir->toolchain, compiler, dir->arena);
    unlink(link);
    dir->readable = path && symlink(path, link) == 0 ? path : NULL;
}

bool compile_unit(const BuildDir *dir, const BuildRequest *request, const Unit *unit, const char *shim,
                  const char *action, Compilation *compilation, Error *error) {
    Arena *arena = dir->arena;
    if (*dir->spent_ms > BUILD_CPU_SECONDS * 1000) {
        *compilation = (Compilation){.limit_passed = arena_printf(arena, "%d s of time in all", BUILD_CPU_SECONDS),
                                     .output = bytes_of("")};
        return true;
    }
    BuildDir run_dir = *dir;
    bool follows_headers;
    const char *prelude = prelude_text(request->source, &unit->prelude, arena, &follows_headers);
    const char *name = compiled_name(unit->file, arena);
    Command command = base_command(dir, request, unit);
    if (follows_headers) {
        offer_precompiled(&run_dir, request, command);
        command_add_all(&command, arena, "-include " HEADERS_FILE);
    }
    add_source_flags(&command, dir, request, unit);
    command_add_all(&command, arena, arena_printf(arena, "-include " PRELUDE_FILE " %s %s", name, action));
    const char *after = *shim ? arena_printf(arena, "\n\n#line 1 \"" SHIM_FILE "\"\n" SHIM_PRAGMAS "%s", shim) : "";
    RunResult run;
    if (!build_dir_write(dir, PRELUDE_FILE, bytes_of(prelude), error) ||
        !write_file(dir, name, "", request->source, unit->file, after, error) ||
        !build_dir_run(&run_dir, command, &run, error))
        return false;
    *dir->spent_ms += run.cpu_ms;
    *compilation = (Compilation){tool_succeeded(&run), tool_limit_passed(&run, arena), run.errors,
                                 messages_count_errors(run.errors)};
    return true;
}

bool compile_known_good(const BuildDir *dir, Flavor flavor, Error *error) {
    Source source = {.name = "check.c", .text = bytes_of("#include <stdio.h>\nint check(void) { return EOF; }")};
    Command command = base_command(dir, &(BuildRequest){.source = &source, .flavor = flavor}, &(Unit){0});
    RunResult run;
    command_add_all(&command, dir->arena, "-c check.c -o " OBJECT_FILE);
    return build_dir_write(dir, source.name, source.text, error) && build_dir_run(dir, command, &run, error) &&
           (tool_succeeded(&run) || tool_fail(dir->toolchain->compiler, "compile a correct program", &run, error));
}
