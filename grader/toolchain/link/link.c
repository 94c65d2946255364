#include "toolchain/link/link.h"

#include "base/buffer.h"
#include "runtime/protocol.h"
#include "toolchain/compile.h"
#include "toolchain/link/executable.h"
#include "toolchain/link/imports.h"

#include <inttypes.h>
#include <string.h>

#define SCRIPT_FILE "submission.ld"
#define LINKED_FILE "submission"

#define ADDRESS_OF(symbol) "QUAD(DEFINED(" symbol ") ? " symbol " : 0) "
#define ENDS_OF(span) "QUAD(__grader_" span "_start) QUAD(__grader_" span "_end) "
#define SPAN(span, contents) "__grader_" span "_start = .; " contents " __grader_" span "_end = .; "

/* clang-format off */
/* It starts with a SubmissionLayout (runtime/driver.h). Constructor priorities under 100 are the compiler's own.
 * Large variables, which code reaches by 64-bit addresses, come last. */
static const char LAYOUT[] =
    "PHDRS { code PT_LOAD FLAGS(5); data PT_LOAD FLAGS(6); }\n"
    "SECTIONS {\n"
    ". = __grader_start;\n"
    ".grader : { "
        ADDRESS_OF("__grader_main") ADDRESS_OF("__grader_call") ADDRESS_OF("__grader_types")
        ADDRESS_OF("__grader_output_length") "QUAD(__grader_frames) "
        ENDS_OF("ifunc_relocations") ENDS_OF("preinit") ENDS_OF("constructors") ENDS_OF("destructors") ENDS_OF("data")
        ENDS_OF("bss") "} :code\n"
    ".text : { *(.text .text.*) *(.iplt) }\n"
    ".rodata : { *(.rodata .rodata.* .lrodata .lrodata.*) }\n"
    ".eh_frame : ALIGN(8) { __grader_frames = .; *(.eh_frame) LONG(0) }\n"
    ".rela.plt : ALIGN(8) { " SPAN("ifunc_relocations", "*(.rela.iplt)") "}\n"
    ". = ALIGN(CONSTANT(MAXPAGESIZE));\n"
    ".got : { *(.got .igot .got.plt .igot.plt) } :data\n"
    ".init_array : ALIGN(8) { "
        SPAN("preinit", "*(.preinit_array .init_array.000?? .init_array.?)")
        SPAN("constructors", "*(SORT_BY_INIT_PRIORITY(.init_array.*)) *(.init_array)") "}\n"
    ".fini_array : ALIGN(8) { *(.fini_array.000?? .fini_array.?) "
        SPAN("destructors", "*(SORT_BY_INIT_PRIORITY(.fini_array.*)) *(.fini_array)") "}\n"
    ".data : { " SPAN("data", "*(.data .data.*) *(.ldata .ldata.*)") "}\n"
    ".bss : { " SPAN("bss", "*(.bss .bss.* COMMON) *(.lbss .lbss.* LARGE_COMMON)") "}\n"
    "/DISCARD/ : { *(.note.* .comment .tdata .tdata.* .tbss .tbss.*) }\n"
    "}\n";
/* clang-format on */

static bool is_reported_undefined(const RunResult *run, const char *name, Arena *arena) {
    /* As GNU ld, gold and lld put it. */
    const char *phrases[] = {arena_printf(arena, "undefined reference to `%s'", name),
                             arena_printf(arena, "undefined reference to '%s'", name),
                             arena_printf(arena, "undefined symbol: %s\n", name)};
    for (size_t i = 0; i < COUNT_OF(phrases); i++)
        if (memmem(run->errors.data, run->errors.size, phrases[i], strlen(phrases[i])))
            return true;
    return false;
}

/* Leaves `*host` NULL if no host can have all that the object needs. */
static bool choose_host(const BuildDir *dir, const BuildRequest *request, const Object *object, const Host **host,
                        Link *link, Error *error) {
    Arena *arena = dir->arena;
    if (!host_default(dir->toolchain, request->flavor, host, error))
        return false;
    SCOPED_BUFFER more = {0};
    for (const UndefinedSymbol *symbol = object->undefined; symbol < object->undefined + object->undefined_count;
         symbol++) {
        const char *import = import_for(symbol->name, request, arena);
        if (!symbol->is_weak && !import)
            *ARENA_PUSH(arena, link->missing, link->missing_count) = symbol->name;
        else if (!symbol->is_weak && !host_address(*host, import))
            buffer_printf(&more, " %s", import);
    }
    if (link->missing_count > 0)
        *host = NULL;
    if (link->missing_count > 0 || more.size == 0)
        return true;
    if (!host_with(dir->toolchain, request->flavor, more.data, arena, host, &link->run, error))
        return false;
    for (size_t i = 0; !*host && i < object->undefined_count; i++)
        if (is_reported_undefined(&link->run, object->undefined[i].name, arena))
            *ARENA_PUSH(arena, link->missing, link->missing_count) = object->undefined[i].name;
    return true;
}

static bool run_linker(const BuildDir *dir, const BuildRequest *request, const char *files, const Object *object,
                       const Host *host, RunResult *run, Error *error) {
    SCOPED_BUFFER script = {0};
    buffer_printf(&script, "__grader_start = %#x;\nENTRY(__grader_start)\n", SUBMISSION_ADDRESS);
    for (const UndefinedSymbol *symbol = object->undefined; symbol < object->undefined + object->undefined_count;
         symbol++) {
        const char *import = import_for(symbol->name, request, dir->arena);
        if (import && host_address(host, import))
            buffer_printf(&script, "\"%s\" = %#" PRIx64 ";\n", symbol->name, host_address(host, import));
    }
    buffer_puts(&script, LAYOUT);
    Command command = {0};
    command_add(&command, dir->arena, dir->toolchain->linker);
    command_add_all(&command, dir->arena, "-static -z noexecstack -z muldefs -T " SCRIPT_FILE " -o " LINKED_FILE);
    command_add_all(&command, dir->arena, files);
    return build_dir_write(dir, SCRIPT_FILE, buffer_view(&script), error) && build_dir_run(dir, command, run, error);
}

/* Before an object takes the blame, the linker must manage one that is known to be right. */
static bool check_linker(const BuildDir *dir, const Host *host, Error *error) {
    RunResult run;
    if (!compile_known_good(dir, FLAVOR_PLAIN, error) ||
        !run_linker(dir, NULL, OBJECT_FILE, &(Object){0}, host, &run, error))
        return false;
    return tool_succeeded(&run) || tool_fail(dir->toolchain->linker, "link a correct program", &run, error);
}

bool link_program(const BuildDir *dir, const BuildRequest *request, const char *files, const Object *object, Link *link,
                  Error *error) {
    *link = (Link){.fd = -1, .run.errors = bytes_of("")};
    const Host *host;
    if (!choose_host(dir, request, object, &host, link, error))
        return false;
    if (!host)
        return true;
    if (!run_linker(dir, request, files, object, host, &link->run, error))
        return false;
    if (!tool_succeeded(&link->run))
        return check_linker(dir, host, error);
    Bytes linked;
    return build_dir_map(dir, LINKED_FILE, &linked, error) &&
           executable_join(host, linked, object->needs_executable_stack, &link->fd, error);
}
