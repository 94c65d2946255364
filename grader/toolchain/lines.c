#include "toolchain/lines.h"

#include "base/file.h"
#include "toolchain/messages.h"
#include "toolchain/tools.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#define PROGRAM_FILE "program"

static bool copy_program(const BuildDir *dir, const Program *program, Error *error) {
    SCOPED_FD copy = -1;
    struct stat status;
    if (!build_dir_write(dir, PROGRAM_FILE, bytes_of(""), error) ||
        !build_dir_open_file(dir, PROGRAM_FILE, O_WRONLY, &copy, error))
        return false;
    return (fstat(program->fd, &status) == 0 && copy_contents(program->fd, status.st_size, copy)) ||
           fail_errno(error, "cannot write to %s", dir->folder);
}

bool program_lines(const Program *program, const uint64_t *addresses, size_t count, SourcePlace *places, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUILD_DIR dir = {0};
    const char *tool = tool_find("addr2line", toolchain_compiler(program->toolchain), &scratch);
    memset(places, 0, count * sizeof *places);
    if (!tool || count == 0)
        return true;
    Command command = {0};
    RunResult run;
    command_add(&command, &scratch, tool);
    command_add_all(&command, &scratch, "--basenames -e " PROGRAM_FILE);
    for (size_t i = 0; i < count; i++)
        command_add(&command, &scratch, arena_printf(&scratch, "%" PRIx64, addresses[i]));
    if (!build_dir_open(program->toolchain, &scratch, &dir, error) || !copy_program(&dir, program, error) ||
        !build_dir_run(&dir, command, &run, error))
        return false;
    char *rest = arena_copy(&scratch, run.output.data, run.output.size);
    for (size_t i = 0; i < count && rest; i++)
        places[i] = compiled_place(strsep(&rest, "\n"));
    return true;
}
