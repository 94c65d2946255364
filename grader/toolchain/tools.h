/* Inside the toolchain: the tools that were found, and a folder in which to run them. */
#pragma once

#include "toolchain/toolchain.h"

#include <pthread.h>
#include <sys/types.h>

typedef enum {
    SHIPPED_DRIVER,
    SHIPPED_AUTHORING,
    SHIPPED_GENERATOR_HEADER,
    SHIPPED_EXPLAINER_HEADER,
    SHIPPED_FLAVORS, /* plus a Flavor */
    SHIPPED_COUNT = SHIPPED_FLAVORS + FLAVOR_COUNT,
} Shipped;

/* Filled in on first use. */
typedef struct {
    pthread_mutex_t lock;
    Arena arena;
    const struct Host *host;
} HostSlot;

struct Toolchain {
    Arena arena;
    Sandbox *sandbox;
    const char *compiler;
    bool is_clang;
    bool has_own_libraries; /* it is a gcc that is installed apart from the system, as conda's is */
    const char *linker;
    Bytes shipped[SHIPPED_COUNT];
    Digest digest;
    HostSlot hosts[FLAVOR_COUNT];
};

typedef struct {
    Toolchain *toolchain;
    const char *folder;
    Arena *arena;
    double *spent_ms;     /* the CPU time of its compiles so far */
    const char *readable; /* one more file that its tools may read, or NULL */
} BuildDir;

/* A growing, NULL-terminated argument list. */
typedef struct {
    const char **words;
    size_t count;
} Command;

enum {
    TOOL_CPU_SECONDS = 10,
    BUILD_CPU_SECONDS = 30,
    TOOL_MEMORY_MIB = 1024,
    TOOL_FILE_MIB = 512,
    TOOL_OUTPUT_MIB = 8
};

/* A tool's absolute path, from the compiler's folder or $PATH, or else with the compiler's target before its name;
 * NULL if there is none. */
const char *tool_find(const char *name, const char *compiler, Arena *arena);
const char *shipped_name(Shipped file);

/* `SCOPED_BUILD_DIR dir = {0};` has its folder removed at the end of its scope. */
#define SCOPED_BUILD_DIR __attribute__((cleanup(build_dir_close))) BuildDir

bool build_dir_open(Toolchain *toolchain, Arena *arena, BuildDir *dir, Error *error);
void build_dir_close(BuildDir *dir);
bool build_dir_write(const BuildDir *dir, const char *name, Bytes bytes, Error *error);
bool build_dir_write_shipped(const BuildDir *dir, Shipped file, Error *error);
/* Opens what a tool wrote, following no link. */
bool build_dir_open_file(const BuildDir *dir, const char *name, int flags, int *fd, Error *error);
/* The same as memory, which lasts as long as the directory's arena. */
bool build_dir_map(const BuildDir *dir, const char *name, Bytes *contents, Error *error);
/* Runs a tool, confined. */
bool build_dir_run(const BuildDir *dir, Command command, RunResult *run, Error *error);

/* Appends the first `size` bytes of `from` to `to`. Fails with errno set. */
bool copy_contents(int from, off_t size, int to);

void command_add(Command *command, Arena *arena, const char *word);
/* `words` has a space between each two. */
void command_add_all(Command *command, Arena *arena, const char *words);
Command command_copy(Command command, Arena *arena);

/* What changes when a package replaces the file. */
void hash_file_identity(Hasher *hasher, const char *path);

bool tool_succeeded(const RunResult *run);
/* The limit that stopped a tool, as in "10 s of CPU time"; or NULL. */
const char *tool_limit_passed(const RunResult *run, Arena *arena);
/* Fails with an internal error that quotes the tool. */
bool tool_fail(const char *tool, const char *task, const RunResult *run, Error *error);
