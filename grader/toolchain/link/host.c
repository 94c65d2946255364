#include "toolchain/link/host.h"

#include "base/cache.h"
#include "toolchain/flavor.h"
#include "toolchain/link/imports.h"
#include "toolchain/tools.h"

#include <stdlib.h>
#include <string.h>

#define TABLE_FILE "imports.s"
#define TABLE_SECTION "grader_imports"
#define HOST_FILE "host"

/* Few loaded segments make a program quick to start. The last two options each add one for executable.c to reuse. */
#define COMMON_FLAGS "-no-pie -s -Wl,-z,noseparate-code,-z,noexecstack,-z,relro,--build-id=0x00"

static int by_name(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* In a table that cannot be written to, the linker must resolve every address, even of an IFUNC or of a function in
 * a shared library: it gives that of a PLT entry. */
static Bytes table_source(const Host *host, Arena *arena) {
    Buffer text = {0};
    buffer_puts(&text, ".section " TABLE_SECTION ", \"a\"\n.balign 8\n");
    for (size_t i = 0; i < host->import_count; i++)
        buffer_printf(&text, ".quad \"%s\"\n", host->imports[i]);
    return buffer_finish(&text, arena);
}

/* It is made in a folder that no submission's tools have been in. `*file` is left alone if the linker refuses. */
static bool make(Toolchain *toolchain, Flavor flavor, Bytes table, Arena *arena, Bytes *file, RunResult *run,
                 Error *error) {
    const Shipped parts[] = {SHIPPED_DRIVER, SHIPPED_FLAVORS + flavor, SHIPPED_AUTHORING};
    SCOPED_BUILD_DIR dir = {0};
    if (!build_dir_open(toolchain, arena, &dir, error) || !build_dir_write(&dir, TABLE_FILE, table, error))
        return false;
    Command command = {0};
    command_add(&command, arena, toolchain->compiler);
    command_add_all(&command, arena, COMMON_FLAGS);
    command_add_all(&command, arena, FLAVORS[flavor].host_flags);
    /* A running program sees only the system's libraries. */
    if (toolchain->has_own_libraries)
        command_add_all(&command, arena, "-static-libgcc -static-libasan -static-libubsan");
    command_add_all(&command, arena, "-o " HOST_FILE " " TABLE_FILE);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        command_add(&command, arena, shipped_name(parts[i]));
        if (!build_dir_write_shipped(&dir, parts[i], error))
            return false;
    }
    command_add(&command, arena, "-lm");
    return build_dir_run(&dir, command, run, error) &&
           (!tool_succeeded(run) || build_dir_map(&dir, HOST_FILE, file, error));
}

static bool load(Toolchain *toolchain, Flavor flavor, const char *imports, Arena *arena, const Host **loaded,
                 RunResult *run, Error *error) {
    Command names = {0};
    command_add_all(&names, arena, imports);
    qsort(names.words, names.count, sizeof *names.words, by_name);
    Host *host = ARENA_NEW(arena, Host, 1);
    *host = (Host){.imports = names.words, .import_count = names.count};
    Bytes table = table_source(host, arena);
    Digest key = hash_of(bytes_of(arena_printf(arena, "%s " COMMON_FLAGS " %s %s", toolchain->digest.hex,
                                               FLAVORS[flavor].host_flags, table.data)));

    Bytes file = {0};
    bool is_cached = cache_get("hosts", key, arena, &file);
    if (!is_cached && !make(toolchain, flavor, table, arena, &file, run, error))
        return false;
    if (!is_cached && !tool_succeeded(run))
        return true;
    if (elf_read(file, arena, &host->elf))
        host->addresses = elf_contents(&host->elf, elf_section(&host->elf, TABLE_SECTION));
    if (host->addresses.size != host->import_count * sizeof(uint64_t) || host->elf.header.e_type != ET_EXEC)
        return fail_internal(error, "%s does not make 64-bit Linux executables; name another compiler in GRADER_CC",
                             toolchain->compiler);
    if (!is_cached)
        cache_put("hosts", key, file);
    *loaded = host;
    return true;
}

bool host_default(Toolchain *toolchain, Flavor flavor, const Host **host, Error *error) {
    HostSlot *slot = &toolchain->hosts[flavor];
    RunResult run;
    pthread_mutex_lock(&slot->lock);
    bool is_loaded = slot->host || load(toolchain, flavor, imports_default(flavor, &slot->arena), &slot->arena,
                                        &slot->host, &run, error);
    if (is_loaded && !slot->host)
        is_loaded = tool_fail(toolchain->compiler, FLAVORS[flavor].host_task, &run, error);
    if (!is_loaded)
        arena_free(&slot->arena);
    *host = slot->host;
    pthread_mutex_unlock(&slot->lock);
    return is_loaded;
}

bool host_with(Toolchain *toolchain, Flavor flavor, const char *more, Arena *arena, const Host **host, RunResult *run,
               Error *error) {
    *host = NULL;
    return load(toolchain, flavor, arena_printf(arena, "%s %s", imports_default(flavor, arena), more), arena, host, run,
                error);
}

uint64_t host_address(const Host *host, const char *name) {
    const char **found = bsearch(&name, host->imports, host->import_count, sizeof name, by_name);
    uint64_t address = 0;
    if (found)
        memcpy(&address, host->addresses.data + (size_t)(found - host->imports) * sizeof address, sizeof address);
    return address;
}
