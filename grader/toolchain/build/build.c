/* A build: compile the units, hold them to the course's rules, and link them; or say why not. */
#include "base/buffer.h"
#include "base/cache.h"
#include "base/file.h"
#include "runtime/protocol.h"
#include "toolchain/build/build_errors.h"
#include "toolchain/build/rule_checks.h"
#include "toolchain/build/warnings.h"
#include "toolchain/link/executable.h"
#include "toolchain/link/link.h"

#include <unistd.h>

/* Ways to reach a standard stream, or to end, that the driver does not stand in for within a batch. */
static const char UNBATCHED_NAMES[] =
    "mmap mmap64 fstat fstat64 lseek pread readv writev dup dup2 close syscall fileno fdopen freopen dprintf fseek "
    "ftell rewind ungetwc wscanf wprintf fwscanf fwprintf getwchar putwchar fgetws fputws on_exit quick_exit";

static bool has_assembly(const Source *source) {
    return source_mentions(source, "asm", NULL) || source_mentions(source, "__asm", NULL) ||
           source_mentions(source, "__asm__", NULL);
}

static bool link_units(const BuildDir *dir, const BuildRequest *request, const Units *units, Arena *arena, Build *build,
                       Error *error) {
    SCOPED_BUFFER files = {0};
    for (size_t i = 0; i < units->count; i++)
        buffer_printf(&files, " %s", units->units[i].object_file);
    Link link;
    if (!link_program(dir, request, files.data, &units->merged, &link, error))
        return false;
    build->program.fd = link.fd;
    build->compiled = link.fd >= 0;
    build->program.needs_own_process = units->style == STYLE_STDIN && !request->is_problem_code &&
                                       (object_uses(&units->merged, UNBATCHED_NAMES) || has_assembly(request->source));
    const char *limit = tool_limit_passed(&link.run, arena);
    if (build->compiled)
        warnings_add(request, &units->merged, arena, build);
    else
        build->message = limit ? explain_limit(limit, arena) : explain_link_error(request->source, &link, arena, build);
    return true;
}

/* A main that reads nothing is a demo of the function beside it, and no answer to the problem. */
static bool is_demo(const BuildRequest *request, const Units *units) {
    return units->misfit.wanted && units->style == STYLE_STDIN && !object_reads_input(&units->merged) &&
           !has_assembly(request->source);
}

static bool finish_units(const BuildDir *dir, const BuildRequest *request, const Units *units, Arena *arena,
                         Build *build, Error *error) {
    if (is_demo(request, units)) {
        build->message = explain_missing_entry(request, units, arena, build);
        return true;
    }
    build->program.style = units->style;
    build->hidden_names = arena_strdup(arena, units->units->unit.prelude.hidden_names);
    build->message = explain_duplicate(request->source, units, arena, build);
    bool checks_rules = !build->message && request->flavor == FLAVOR_PLAIN;
    return (!checks_rules || rules_check_units(dir, request, units, arena, build, error)) &&
           (build->message || link_units(dir, request, units, arena, build, error));
}

/* Before the source takes the blame for a failure that points at none of its lines, the compiler is checked. */
static bool blame_source(const BuildDir *dir, const BuildRequest *request, const Units *units, Bytes output,
                         Arena *arena, Build *build, Error *error) {
    ErrorCounts errors = messages_count_errors(output);
    build->message = explain_compile_error(request->source, build, arena);
    if (errors.in_source == 0 || errors.is_fatal)
        return compile_known_good(dir, request->flavor, error);
    return rules_check_standard(dir, request, units, arena, build, error);
}

static bool build_units(Toolchain *toolchain, const BuildRequest *request, bool inlines_as_c99, Arena *arena,
                        Build *build, UnitsEnd *end, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUILD_DIR dir = {0};
    SCOPED_BUFFER output = {0};
    Units units;
    if (!build_dir_open(toolchain, &scratch, &dir, error) ||
        !units_compile(&dir, request, inlines_as_c99, &units, error))
        return false;
    for (size_t i = 0; i < units.count; i++)
        if (units.units[i].compilation.output.size > 0)
            buffer_append(&output, units.units[i].compilation.output.data, units.units[i].compilation.output.size);
    messages_present(buffer_view(&output), request->source, arena, build);
    switch (*end = units.end) {
    case UNITS_READY: return finish_units(&dir, request, &units, arena, build, error);
    case UNITS_NOT_COMPILED: return blame_source(&dir, request, &units, buffer_view(&output), arena, build, error);
    case UNITS_PASSED_LIMIT: build->message = explain_limit(units.limit_passed, arena); break;
    case UNITS_WITHOUT_ENTRY: build->message = explain_missing_entry(request, &units, arena, build); break;
    case UNITS_TOO_LARGE:
        build->message = "the file's static data is too large to compile; make its arrays smaller";
        break;
    case UNITS_NOT_READABLE:
        build->message = "the compiled file has too many sections or symbols, or too long a name, to be linked";
    }
    return true;
}

/* By C99's rule a bare `inline` function has no body to link to wherever the compiler did not inline it, and by GNU
 * C89's an `extern inline` one has none. So a source that compiles but does not build is tried by the other rule. */
static bool build_afresh(Toolchain *toolchain, const BuildRequest *request, Arena *arena, Build *build, Error *error) {
    Build second = *build;
    bool inlines_as_c99 = source_mentions(request->source, "extern", "inline");
    UnitsEnd end;
    if (!build_units(toolchain, request, inlines_as_c99, arena, build, &end, error))
        return false;
    if (build->compiled || (end != UNITS_READY && end != UNITS_WITHOUT_ENTRY) ||
        !source_mentions(request->source, "inline", NULL))
        return true;
    if (!build_units(toolchain, request, !inlines_as_c99, arena, &second, &end, error))
        return false;
    *build = second.compiled ? second : *build;
    return true;
}

static Digest cache_key(const Toolchain *toolchain, const BuildRequest *request, Style built_style) {
    Hasher hasher;
    hash_start(&hasher);
    hash_text(&hasher, toolchain->digest.hex);
    source_hash(&hasher, request->source);
    hash_number(&hasher, request->flavor);
    hash_number(&hasher, request->runs_briefly);
    hash_number(&hasher, built_style);
    units_hash_signature(&hasher, request);
    return hash_finish(&hasher);
}

static bool load_cached(const Toolchain *toolchain, const BuildRequest *request, Build *build, Error *error) {
    for (Style style = STYLE_FUNCTION; style <= STYLE_STDIN; style++) {
        SCOPED_FD file = -1;
        off_t size;
        if (!cache_open("programs", cache_key(toolchain, request, style), &file, &size))
            continue;
        build->program.style = style;
        return build->compiled = executable_from_file(file, size, &build->program.fd, error);
    }
    return true;
}

void toolchain_prepare(Toolchain *toolchain, Flavor flavor) {
    const Host *host;
    Error ignored;
    host_default(toolchain, flavor, &host, &ignored);
}

bool toolchain_build(Toolchain *toolchain, const BuildRequest *request, Arena *arena, Build *build, Error *error) {
    *build = (Build){.program = {toolchain, .fd = -1, .style = request->style, .flavor = request->flavor},
                     .output = "",
                     .message = request->source->refusal};
    static const char *const CHECKING_LEAKS[] = {LEAKS_VARIABLE "=1", NULL};
    if (request->flavor == FLAVOR_SANITIZED && request->rules.leaks_fail)
        build->program.environment = CHECKING_LEAKS;
    if (build->message)
        return true;
    if (!request->is_problem_code)
        return build_afresh(toolchain, request, arena, build, error);
    if (!load_cached(toolchain, request, build, error))
        return false;
    if (build->compiled)
        return true;
    if (!build_afresh(toolchain, request, arena, build, error))
        return false;
    if (build->compiled)
        cache_put_file("programs", cache_key(toolchain, request, build->program.style), build->program.fd,
                       lseek(build->program.fd, 0, SEEK_END));
    return true;
}
