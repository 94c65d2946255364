#include "toolchain/link.h"

#include "base/cache.h"
#include "base/file.h"
#include "base/text.h"
#include "toolchain/compile.h"
#include "toolchain/recipe.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define PRELINKED_FILE "prelinked.o"
#define PROGRAM_FILE "program"
/* What most programs take from the C library, beside what the driver takes. */
#define PRELINK_FLAGS "-r -S -x -u printf -u puts -u __isoc99_scanf -u qsort -u __assert_fail"

enum { MOST_PRELINKED_BYTES = 64 * 1024 * 1024 };

static Digest prelink_key(const Workshop *workshop, const Recipe *recipe) {
    Hasher hasher;
    hash_start(&hasher);
    hash_text(&hasher, workshop->toolchain->digest.hex);
    hash_text(&hasher, PRELINK_FLAGS);
    for (size_t i = 0; i < recipe->count; i++)
        if (text_starts_with(recipe->words[i], "-L"))
            hash_file_identity(&hasher, path_join(workshop->arena, recipe->words[i] + 2, "libc.a"));
    return hash_finish(&hasher);
}

static bool is_start_file(const Recipe *recipe, size_t index) {
    return index < recipe->objects_at && text_ends_with(recipe->words[index], ".o");
}

/* Most of a static link is gathering some hundreds of the C library's objects, always the same ones. So they are
 * joined with the start files and the driver once, on the machine itself, since they must match the rest of its library. */
static bool prelink(const Workshop *workshop, const Recipe *recipe, Error *error) {
    Toolchain *toolchain = workshop->toolchain;
    Digest key = prelink_key(workshop, recipe);
    if (cache_get("drivers", key, &toolchain->arena, &toolchain->prelinked_driver))
        return true;
    Command command = {0};
    command_add(&command, workshop->arena, toolchain->linker);
    command_add_all(&command, workshop->arena, PRELINK_FLAGS " -static -o " PRELINKED_FILE);
    for (size_t i = 0; i < recipe->count; i++)
        if (text_starts_with(recipe->words[i], "-L") || is_start_file(recipe, i))
            command_add(&command, workshop->arena, recipe->words[i]);
    command_add(&command, workshop->arena, shipped_name(SHIPPED_DRIVER));
    command_add_all(&command, workshop->arena, "--start-group");
    for (size_t i = recipe->objects_at; i < recipe->count; i++)
        if (text_starts_with(recipe->words[i], "-l") && strcmp(recipe->words[i], "-lm") != 0)
            command_add(&command, workshop->arena, recipe->words[i]);
    command_add_all(&command, workshop->arena, "--end-group");

    RunResult run;
    SCOPED_FD file = -1;
    if (!workshop_write_shipped(workshop, SHIPPED_DRIVER, error) || !workshop_run(workshop, command, &run, error))
        return false;
    if (!tool_succeeded(&run))
        return tool_fail(toolchain->linker, "link with the static C library (libc.a)", &run, error);
    if (!workshop_open_file(workshop, PRELINKED_FILE, O_RDONLY, &file, error))
        return false;
    if (!fd_read_up_to(file, MOST_PRELINKED_BYTES, &toolchain->arena, &toolchain->prelinked_driver))
        return fail_errno(error, "cannot read what the linker wrote");
    cache_put("drivers", key, toolchain->prelinked_driver);
    return true;
}

/* What is shared between builds is made in a folder that no submission's tools have been in. */
static bool write_prelinked_driver(const Workshop *workshop, const Recipe *recipe, Error *error) {
    Toolchain *toolchain = workshop->toolchain;
    SCOPED_WORKSHOP clean = {0};
    pthread_mutex_lock(&toolchain->lock);
    bool is_ready = toolchain->prelinked_driver.size > 0 ||
                    (workshop_open(toolchain, workshop->arena, &clean, error) && prelink(&clean, recipe, error));
    pthread_mutex_unlock(&toolchain->lock);
    return is_ready && workshop_write(workshop, PRELINKED_FILE, toolchain->prelinked_driver, error);
}

static bool add_shipped(const Workshop *workshop, Shipped file, Command *command, Error *error) {
    command_add(command, workshop->arena, shipped_name(file));
    return workshop_write_shipped(workshop, file, error);
}

static bool add_objects(const Workshop *workshop, const BuildRequest *request, const Recipe *recipe, Command *command,
                        Error *error) {
    static const Shipped FLAVORS[] = {
        [FLAVOR_PLAIN] = SHIPPED_PLAIN, [FLAVOR_SANITIZED] = SHIPPED_SANITIZED, [FLAVOR_COUNTED] = SHIPPED_COUNTED};
    if (request->flavor == FLAVOR_SANITIZED) {
        if (!add_shipped(workshop, SHIPPED_DRIVER, command, error))
            return false;
    } else {
        command_add_all(command, workshop->arena, "-s " PRELINKED_FILE);
        if (!write_prelinked_driver(workshop, recipe, error))
            return false;
    }
    command_add(command, workshop->arena, OBJECT_FILE);
    return add_shipped(workshop, FLAVORS[request->flavor], command, error) &&
           (!request->is_problem_code || add_shipped(workshop, SHIPPED_AUTHORING, command, error));
}

static bool run_linker(const Workshop *workshop, const BuildRequest *request, RunResult *run, Error *error) {
    const Toolchain *toolchain = workshop->toolchain;
    const Recipe *recipe;
    if (!recipe_for(workshop, request->flavor, &recipe, error))
        return false;
    Command command = {0};
    command_add(&command, workshop->arena,
                request->flavor == FLAVOR_SANITIZED ? toolchain->quick_linker : toolchain->linker);
    command_add_all(&command, workshop->arena, "-o " PROGRAM_FILE);
    for (size_t i = 0; i < recipe->count; i++) {
        if (i == recipe->objects_at && !add_objects(workshop, request, recipe, &command, error))
            return false;
        if (request->flavor == FLAVOR_SANITIZED || !is_start_file(recipe, i))
            command_add(&command, workshop->arena, recipe->words[i]);
    }
    return workshop_run(workshop, command, run, error);
}

/* Before an object takes the blame, the linker must manage one that is known to be right. */
static bool check_linker(const Workshop *workshop, const BuildRequest *request, Error *error) {
    RunResult run;
    if (!compile_known_good(workshop, request->flavor, error) || !run_linker(workshop, request, &run, error))
        return false;
    return tool_succeeded(&run) || tool_fail("the linker", "link a correct program", &run, error);
}

bool link_program(const Workshop *workshop, const BuildRequest *request, int *fd, RunResult *run, Error *error) {
    *fd = -1;
    if (!run_linker(workshop, request, run, error))
        return false;
    if (!tool_succeeded(run))
        return check_linker(workshop, request, error);
    SCOPED_FD file = -1;
    return workshop_open_file(workshop, PROGRAM_FILE, O_RDONLY, &file, error) &&
           executable_from_file(file, lseek(file, 0, SEEK_END), fd, error);
}

bool executable_from_file(int file, off_t size, int *fd, Error *error) {
    SCOPED_FD memory = memfd_create("program", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (memory < 0 || size < 0 || !copy_contents(file, size, memory) ||
        fcntl(memory, F_ADD_SEALS, F_SEAL_SEAL | F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_WRITE) != 0)
        return fail_errno(error, "cannot load the compiled program");
    *fd = fd_take(&memory);
    return true;
}
