#include "base/file.h"
#include "base/places.h"
#include "base/text.h"
#include "toolchain/compile.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SHIPPED_BYTES = 16 * 1024 * 1024 };

static bool find_compiler(Toolchain *toolchain, Error *error) {
    static const char *const USUAL[] = {"gcc", "cc", "clang"};
    const char *chosen = getenv("GRADER_CC");
    if (chosen && *chosen) {
        toolchain->compiler = tool_find(chosen, NULL, &toolchain->arena);
        return toolchain->compiler ||
               fail_internal(error, "cannot find the C compiler \"%s\" that GRADER_CC names; install it, or unset that",
                             text_printable_name(chosen, &toolchain->arena));
    }
    for (size_t i = 0; i < COUNT_OF(USUAL) && !toolchain->compiler; i++)
        toolchain->compiler = tool_find(USUAL[i], NULL, &toolchain->arena);
    return toolchain->compiler ||
           fail_internal(error, "no C compiler (gcc, cc or clang) is in PATH; install gcc, or name one in GRADER_CC");
}

static bool find_linker(Toolchain *toolchain, Error *error) {
    toolchain->linker = tool_find("ld.bfd", toolchain->compiler, &toolchain->arena);
    if (!toolchain->linker)
        toolchain->linker = tool_find("ld", toolchain->compiler, &toolchain->arena);
    return toolchain->linker || fail_internal(error, "no linker (ld) is in PATH; install binutils");
}

static bool read_runtime(Toolchain *toolchain, Error *error) {
    const char *folder;
    if (!place_shipped("runtime", &toolchain->arena, &folder, error))
        return false;
    for (Shipped file = 0; file < SHIPPED_COUNT; file++) {
        const char *path = path_join(&toolchain->arena, folder, shipped_name(file));
        if (!file_read(path, MOST_SHIPPED_BYTES, &toolchain->arena, &toolchain->shipped[file], error)) {
            error->kind = ERROR_INTERNAL;
            return fail_within(error, "the grader's installation is incomplete");
        }
    }
    return true;
}

/* Its name nearly always tells, which saves running it. */
static bool identify_compiler(Toolchain *toolchain, Error *error) {
    char real[PATH_MAX];
    const char *name = realpath(toolchain->compiler, real) ? path_name(real) : "";
    toolchain->is_clang = strstr(name, "clang") != NULL;
    toolchain->has_own_libraries = strstr(name, "gcc") && !text_starts_with(real, "/usr/bin/");
    if (toolchain->is_clang || strstr(name, "gcc"))
        return true;
    SCOPED_ARENA scratch = {0};
    SCOPED_BUILD_DIR dir = {0};
    Command command = {0};
    RunResult run;
    command_add(&command, &scratch, toolchain->compiler);
    command_add(&command, &scratch, "--version");
    if (!build_dir_open(toolchain, &scratch, &dir, error) || !build_dir_run(&dir, command, &run, error))
        return false;
    toolchain->is_clang = strstr(run.output.data, "clang") != NULL;
    return tool_succeeded(&run) || tool_fail(toolchain->compiler, "serve as the C compiler", &run, error);
}

static Digest digest_of(const Toolchain *toolchain) {
    Hasher hasher;
    hash_start(&hasher);
    hash_text(&hasher, GRADER_VERSION);
    hash_file_identity(&hasher, toolchain->compiler);
    hash_file_identity(&hasher, toolchain->linker);
    compile_hash_flags(&hasher);
    for (Shipped file = 0; file < SHIPPED_COUNT; file++)
        hash_bytes(&hasher, toolchain->shipped[file]);
    return hash_finish(&hasher);
}

bool toolchain_open(SandboxOptions options, Toolchain **toolchain, Error *error) {
    Toolchain *opened = memory_or_exit(calloc(1, sizeof *opened));
    for (size_t i = 0; i < FLAVOR_COUNT; i++)
        pthread_mutex_init(&opened->hosts[i].lock, NULL);
    if (!find_compiler(opened, error) || !find_linker(opened, error) || !read_runtime(opened, error) ||
        !sandbox_open(options, &opened->sandbox, error) || !identify_compiler(opened, error)) {
        toolchain_close(opened);
        return false;
    }
    opened->digest = digest_of(opened);
    *toolchain = opened;
    return true;
}

void toolchain_close(Toolchain *toolchain) {
    if (!toolchain)
        return;
    sandbox_close(toolchain->sandbox);
    for (size_t i = 0; i < FLAVOR_COUNT; i++) {
        pthread_mutex_destroy(&toolchain->hosts[i].lock);
        arena_free(&toolchain->hosts[i].arena);
    }
    arena_free(&toolchain->arena);
    free(toolchain);
}

Sandbox *toolchain_sandbox(Toolchain *toolchain) { return toolchain->sandbox; }

Digest toolchain_digest(const Toolchain *toolchain) { return toolchain->digest; }

const char *toolchain_compiler(const Toolchain *toolchain) { return toolchain->compiler; }

void program_close(Program *program) { fd_close(&program->fd); }
