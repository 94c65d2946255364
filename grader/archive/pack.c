#include "archive/pack.h"

#include "base/buffer.h"
#include "base/file.h"
#include "base/places.h"

#include <errno.h>
#include <spawn.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static bool run_packer(const char *program, int input, int output, Error *error) {
    posix_spawn_file_actions_t actions;
    pid_t child = 0;
    int status = 0;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    int failure = posix_spawn(&child, program, &actions, NULL, (char *[]){(char *)program, NULL}, (char *[]){NULL});
    posix_spawn_file_actions_destroy(&actions);
    errno = failure;
    if (failure != 0 || TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0)
        return fail_errno(error, "cannot run %s", program);
    return status == 0 || fail_internal(error, "%s could not make the zip", program);
}

bool pack_zip(const PackedFile *files, size_t count, Arena *arena, Bytes *zip, Error *error) {
    SCOPED_BUFFER list = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_printf(&list, "%s%c%zu%c", files[i].name, '\0', files[i].contents.size, '\0');
        buffer_append(&list, files[i].contents.data, files[i].contents.size);
    }
    const char *program = NULL;
    SCOPED_FD input = -1;
    SCOPED_FD output = memfd_create("zip", MFD_CLOEXEC);
    if (output < 0)
        return fail_errno(error, "cannot make a zip");
    if (!place_shipped("pack", arena, &program, error) || !fd_sealed("files", buffer_view(&list), &input, error) ||
        !run_packer(program, input, output, error))
        return false;
    return (lseek(output, 0, SEEK_SET) == 0 && fd_read_up_to(output, SIZE_MAX / 2, arena, zip)) ||
           fail_errno(error, "cannot read the new zip");
}
