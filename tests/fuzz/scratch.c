#include "scratch.h"

#include "base/file.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void require(bool done, const char *path) {
    if (!done) {
        perror(path);
        abort();
    }
}

static void remove_folder(void *path) { folder_remove(path); }

const char *scratch_folder(Arena *arena) {
    char *path = path_join(arena, access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp", "grader-test-XXXXXX");
    require(mkdtemp(path) != NULL, path);
    arena_defer(arena, remove_folder, path);
    return path;
}

void scratch_write(const char *folder, const char *name, Bytes contents) {
    SCOPED_ARENA scratch = {0};
    const char *path = path_join(&scratch, folder, name);
    Error error;
    require(folder_make(path_parent(&scratch, path), 0700, &error), path);
    SCOPED_FD fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    require(fd >= 0 && fd_write_all(fd, contents.data, contents.size), path);
}
