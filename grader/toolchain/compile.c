#include "toolchain/compile.h"

#include "base/text.h"
#include "toolchain/flavor.h"
#include "toolchain/source/prelude.h"
#include "toolchain/source/tokenize.h"

#include <string.h>

/* Without a section for each, gcc's sanitizers put arrays on either side of its threshold for "large" in conflict. */
#ifdef __x86_64__
#define HUGE_DATA_FLAGS "-mcmodel=medium -fdata-sections"
#else
#define HUGE_DATA_FLAGS "-mcmodel=large"
#endif

/* The hardening that some distributions turn on is off, so that a verdict is the same on all of them. A program has one
 * thread, so thread-local variables are ordinary ones. */
static const CompilerFlags COMMON_FLAGS = {
    .both = "-std=gnu17 -DONLINE_JUDGE -pipe -fno-pie -fno-common -fno-stack-protector -U_FORTIFY_SOURCE"
            " -D__thread= -D_Thread_local= -fdiagnostics-color=never",
    .gcc = "-fmax-errors=20 -fno-stack-clash-protection -Wno-pragmas -Wno-builtin-declaration-mismatch",
    .clang = "-ferror-limit=20 -fno-crash-diagnostics -Wno-unknown-warning-option -Wno-main-return-type",
};

typedef struct {
    RunResult run;
    ErrorCounts errors;
} CompileAttempt;

static void hash_flags(Hasher *hasher, const CompilerFlags *flags) {
    hash_text(hasher, flags->both);
    hash_text(hasher, flags->gcc);
    hash_text(hasher, flags->clang);
}

void compile_hash_flags(Hasher *hasher) {
    hash_flags(hasher, &COMMON_FLAGS);
    for (size_t i = 0; i < FLAVOR_COUNT; i++)
        hash_flags(hasher, &FLAVORS[i].flags);
}

static void add_flags(Command *command, Arena *arena, const CompilerFlags *flags, bool is_clang) {
    command_add_all(command, arena, flags->both);
    command_add_all(command, arena, is_clang ? flags->clang : flags->gcc);
}

/* Unlike gcc, clang refuses a global variable with the name of a function that it knows, even without the header. */
static void free_builtin_names(Command *command, Arena *arena, Bytes text) {
    static const char LIKELY_NAMES[] = "index rindex log log2 log10 pow exp exp2 round floor ceil abs sqrt free exit "
                                       "fmax fmin remainder sin cos tan";
    for (Scanner names = scan_start(bytes_of(LIKELY_NAMES)); scan_next(&names);) {
        const char *name = arena_copy(arena, names.token.text.data, names.token.text.size);
        if (scan_declares_variable(text, name))
            command_add(command, arena, arena_printf(arena, "-fno-builtin-%s", name));
    }
}

static Command compile_command(const BuildDir *dir, const BuildRequest *request) {
    Arena *arena = dir->arena;
    bool is_clang = dir->toolchain->is_clang;
    Command command = {0};
    command_add(&command, arena, dir->toolchain->compiler);
    add_flags(&command, arena, &COMMON_FLAGS, is_clang);
    add_flags(&command, arena, &FLAVORS[request->flavor].flags, is_clang);
    /* By C17's rule a bare `inline` function has no body to link to, wherever the compiler did not inline it. */
    if (!scan_find(request->source->text, "extern", "inline"))
        command_add(&command, arena, "-fgnu89-inline");
    if (is_clang)
        free_builtin_names(&command, arena, request->source->text);
    if (request->is_problem_code)
        command_add(&command, arena, "-I.");
    if (request->runs_briefly)
        command_add(&command, arena, "-O0");
    /* For __FILE__, and so for a failed assertion. */
    const char *name = text_printable_name(request->source->name, arena);
    if (!strchr(name, '='))
        command_add(&command, arena, arena_printf(arena, "-fmacro-prefix-map=" SOURCE_FILE "=%s", name));
    command_add_all(&command, arena, "-include " PRELUDE_FILE " -c " SOURCE_FILE " -o " OBJECT_FILE);
    return command;
}

static bool attempt(const BuildDir *dir, const BuildRequest *request, const char *prelude, const char *shim,
                    CompileAttempt *result, Error *error) {
    SCOPED_BUFFER text = {0};
    buffer_append(&text, request->source->text.data, request->source->text.size);
    buffer_printf(&text, "%s%s", *shim ? "\n\n" : "", shim);
    if (!build_dir_write(dir, PRELUDE_FILE, bytes_of(prelude), error) ||
        !build_dir_write(dir, SOURCE_FILE, buffer_view(&text), error) ||
        !build_dir_run(dir, compile_command(dir, request), &result->run, error))
        return false;
    result->errors = messages_count_errors(result->run.errors);
    return true;
}

/* A shim can fail because of the source before it, as after an unclosed brace. So a failure that shows in the shim
 * is settled by compiling the source alone. */
static bool attempt_and_settle(const BuildDir *dir, const BuildRequest *request, const char *prelude, const char *shim,
                               CompileAttempt *result, CompileEnd *end, Error *error) {
    if (!attempt(dir, request, prelude, shim, result, error))
        return false;
    *end = tool_succeeded(&result->run) ? COMPILED : COMPILE_SOURCE_FAILED;
    if (*end == COMPILED || !*shim || !result->errors.mentions_shim || tool_limit_passed(&result->run, dir->arena))
        return true;
    if (!attempt(dir, request, prelude, "", result, error))
        return false;
    *end = tool_succeeded(&result->run) ? COMPILE_SHIM_FAILED : COMPILE_SOURCE_FAILED;
    return true;
}

bool compile_for_huge_data(const BuildDir *dir, const BuildRequest *request, RunResult *run, Error *error) {
    Command command = compile_command(dir, request);
    command_add_all(&command, dir->arena, HUGE_DATA_FLAGS);
    return build_dir_run(dir, command, run, error);
}

bool compile_known_good(const BuildDir *dir, Flavor flavor, Error *error) {
    Source source = {.name = "check.c", .text = bytes_of("#include <stdio.h>\nint check(void) { return EOF; }")};
    CompileAttempt result;
    if (!attempt(dir, &(BuildRequest){.source = &source, .flavor = flavor}, "", "", &result, error))
        return false;
    return tool_succeeded(&result.run) ||
           tool_fail(dir->toolchain->compiler, "compile a correct program", &result.run, error);
}

static bool was_tried(const char *const *preludes, Prelude prelude) {
    for (Prelude earlier = 0; earlier < prelude; earlier++)
        if (strcmp(preludes[earlier], preludes[prelude]) == 0)
            return true;
    return false;
}

/* Without a prelude a source has errors that are not its own, so those are shown only if the prelude was in its way. */
static bool explains_better(const CompileAttempt *attempt, Prelude prelude, const CompileAttempt *best) {
    return attempt->errors.in_source < best->errors.in_source &&
           (prelude != PRELUDE_NONE || best->errors.mentions_prelude);
}

static bool write_authoring_headers(const BuildDir *dir, Error *error) {
    return build_dir_write_shipped(dir, SHIPPED_GENERATOR_HEADER, error) &&
           build_dir_write_shipped(dir, SHIPPED_EXPLAINER_HEADER, error);
}

bool compile_source(const BuildDir *dir, const BuildRequest *request, const char *shim, Compilation *compilation,
                    Error *error) {
    if (request->is_problem_code && !write_authoring_headers(dir, error))
        return false;
    const char *preludes[PRELUDE_COUNT];
    CompileAttempt best = {.errors.in_source = SIZE_MAX};
    const char *guessing_prelude = NULL; /* one that compiles, but leaves the type of some function to a guess */
    for (Prelude prelude = 0; prelude < PRELUDE_COUNT && !(guessing_prelude && prelude == PRELUDE_NONE); prelude++) {
        preludes[prelude] = prelude_text(request->source->text, prelude, dir->arena);
        if (was_tried(preludes, prelude))
            continue;
        CompileAttempt result;
        CompileEnd end;
        if (!attempt_and_settle(dir, request, preludes[prelude], shim, &result, &end, error))
            return false;
        *compilation = (Compilation){end, tool_limit_passed(&result.run, dir->arena), result.run.errors};
        if (end == COMPILED && prelude == PRELUDE_NEEDED && result.errors.declares_implicitly)
            guessing_prelude = preludes[prelude];
        else if (end != COMPILE_SOURCE_FAILED || compilation->limit_passed)
            return true;
        else if (explains_better(&result, prelude, &best))
            best = result;
        if (result.errors.is_fatal)
            break;
    }
    if (guessing_prelude && !attempt_and_settle(dir, request, guessing_prelude, shim, &best, &compilation->end, error))
        return false;
    compilation->output = best.run.errors;
    /* Before the source takes the blame for a failure that points at none of its lines, the compiler is checked. */
    bool may_be_compiler = best.errors.in_source == 0 || best.errors.is_fatal;
    return compilation->end != COMPILE_SOURCE_FAILED || !may_be_compiler ||
           compile_known_good(dir, request->flavor, error);
}
