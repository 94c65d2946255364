/* A build: find what the source offers to be called, compile it with the shim for that, and link it. */
#include "base/cache.h"
#include "base/file.h"
#include "toolchain/build/build_errors.h"
#include "toolchain/build/warnings.h"
#include "toolchain/compile.h"
#include "toolchain/link/executable.h"
#include "toolchain/link/link.h"
#include "toolchain/source/shim.h"
#include "toolchain/source/tokenize.h"

#include <unistd.h>

/* Ways to reach a standard stream, or to end, that the driver does not stand in for within a batch. */
static const char UNBATCHED_NAMES[] =
    "mmap mmap64 fstat fstat64 lseek pread readv writev dup dup2 close syscall fileno fdopen freopen dprintf fseek "
    "ftell rewind ungetwc wscanf wprintf fwscanf fwprintf getwchar putwchar fgetws fputws on_exit quick_exit";

/* A function that the driver could start from. */
typedef struct {
    const char *name;
    Style style;
    const char *shim;
} EntryPoint;

typedef struct {
    EntryPoint *entries;
    size_t count;
} Entries;

static bool may_define(Bytes text, const char *name) {
    for (Scanner scanner = scan_start(text); scan_next(&scanner);)
        if (token_is(scanner.token, name) && (scanner.token.in_directive || token_is_among(scanner.next, "( )")))
            return true;
    return false;
}

/* In the order of preference. */
static Entries list_entries(const BuildRequest *request, Arena *arena) {
    const Signature *signature = request->signature;
    Bytes text = request->source->text;
    Entries list = {0};
    for (size_t i = 0; signature && request->style != STYLE_STDIN && i <= signature->alias_count; i++) {
        const char *name = i == 0 ? signature->function : signature->aliases[i - 1];
        if (may_define(text, name))
            *ARENA_PUSH(arena, list.entries, list.count) = (EntryPoint){
                name, STYLE_FUNCTION, shim_for_function(text, signature, name, request->is_problem_code, arena)};
    }
    if ((!signature || request->style != STYLE_FUNCTION) && may_define(text, "main"))
        *ARENA_PUSH(arena, list.entries, list.count) = (EntryPoint){"main", STYLE_STDIN, shim_for_main()};
    if (!signature && request->is_problem_code && may_define(text, "generate"))
        *ARENA_PUSH(arena, list.entries, list.count) = (EntryPoint){"generate", STYLE_STDIN, shim_for_generator()};
    return list;
}

static bool has_assembly(Bytes text) {
    return scan_find(text, "asm", NULL) || scan_find(text, "__asm", NULL) || scan_find(text, "__asm__", NULL);
}

static const char *past_limit(const char *limit, Arena *arena) {
    return arena_printf(arena, "compiling passed the limit of %s; look for a huge initialised array or macro", limit);
}

static bool link_entry(const BuildDir *dir, const BuildRequest *request, const Object *object, Arena *arena,
                       Build *build, Error *error) {
    Link link;
    if (!link_program(dir, request, object, &link, error))
        return false;
    build->program.fd = link.fd;
    build->compiled = link.fd >= 0;
    build->program.needs_own_process = build->program.style == STYLE_STDIN && !request->is_problem_code &&
                                       (object_uses(object, UNBATCHED_NAMES) || has_assembly(request->source->text));
    const char *limit = tool_limit_passed(&link.run, arena);
    if (build->compiled)
        warnings_add(request, object, arena, build);
    else
        build->message = limit ? past_limit(limit, arena) : explain_link_error(request->source, &link, arena, build);
    return true;
}

/* Gives the build a message if there is no object to link. */
static bool read_object(const BuildDir *dir, const BuildRequest *request, Object *object, Build *build, Error *error) {
    Bytes file;
    if (!build_dir_map(dir, OBJECT_FILE, &file, error))
        return false;
    bool is_valid = object_read(file, dir->arena, object);
    if (is_valid && object->has_huge_data) {
        RunResult run;
        if (!compile_for_huge_data(dir, request, &run, error))
            return false;
        if (!tool_succeeded(&run))
            build->message = "the file's static data is too large to compile; make its arrays smaller";
    }
    if (!is_valid)
        build->message = "the compiled file has too many sections or symbols, or too long a name, to be linked";
    return true;
}

/* Compiles with an entry's shim, or with none. If that settles the build, it is compiled or has a message. */
static bool try_entry(const BuildDir *dir, const BuildRequest *request, const EntryPoint *entry, Arena *arena,
                      Build *build, Error *error) {
    Compilation compilation;
    if (!compile_source(dir, request, entry ? entry->shim : "", &compilation, error))
        return false;
    *build = (Build){.program = build->program};
    messages_present(compilation.output, request->source, arena, build);
    if (compilation.limit_passed)
        build->message = past_limit(compilation.limit_passed, arena);
    else if (compilation.end == COMPILE_SOURCE_FAILED)
        build->message = explain_compile_error(request->source, build, arena);
    if (compilation.end != COMPILED || !entry)
        return true;

    Object object;
    if (!read_object(dir, request, &object, build, error))
        return false;
    if (build->message || object_uses(&object, entry->name))
        return true;
    build->program.style = entry->style;
    return link_entry(dir, request, &object, arena, build, error);
}

static bool build_afresh(Toolchain *toolchain, const BuildRequest *request, Arena *arena, Build *build, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUILD_DIR dir = {0};
    if (!build_dir_open(toolchain, &scratch, &dir, error))
        return false;
    Entries list = list_entries(request, &scratch);
    if (list.count == 0 && !try_entry(&dir, request, NULL, arena, build, error))
        return false;
    for (size_t i = 0; i < list.count && !build->compiled && !build->message; i++)
        if (!try_entry(&dir, request, &list.entries[i], arena, build, error))
            return false;
    if (!build->compiled && !build->message)
        build->message = explain_missing_entry(request, arena);
    return true;
}

/* The shims stand for the signature. */
static Digest cache_key(const Toolchain *toolchain, const BuildRequest *request, Style built_style) {
    SCOPED_ARENA scratch = {0};
    Hasher hasher;
    hash_start(&hasher);
    hash_text(&hasher, toolchain->digest.hex);
    hash_bytes(&hasher, request->source->text);
    hash_number(&hasher, request->flavor);
    hash_number(&hasher, request->runs_briefly);
    hash_number(&hasher, built_style);
    Entries list = list_entries(request, &scratch);
    for (size_t i = 0; i < list.count; i++)
        hash_text(&hasher, list.entries[i].shim);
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

bool toolchain_build(Toolchain *toolchain, const BuildRequest *request, Arena *arena, Build *build, Error *error) {
    *build = (Build){.program = {toolchain, .fd = -1, .style = request->style, .flavor = request->flavor},
                     .output = "",
                     .message = request->source->refusal};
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
