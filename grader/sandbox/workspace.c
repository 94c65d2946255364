#include "sandbox/workspace.h"

#include "base/file.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define PREFIX "grader-sandbox-"
#define TEMPLATE PREFIX "XXXXXX"

enum { ATTEMPTS = 100 };

/* The locked folder, or -1 if it is another user's, in use, or gone. */
static int lock_folder(const char *path) {
    SCOPED_FD fd = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    struct stat held, named;
    if (fd < 0 || fstat(fd, &held) != 0 || held.st_uid != geteuid() || flock(fd, LOCK_EX | LOCK_NB) != 0)
        return -1;
    return lstat(path, &named) == 0 && named.st_ino == held.st_ino ? fd_take(&fd) : -1;
}

static void remove_leftovers(const char *parent) {
    SCOPED_ARENA scratch = {0};
    DIR *folder = opendir(parent);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (!text_starts_with(entry->d_name, PREFIX) || strlen(entry->d_name) != strlen(TEMPLATE))
            continue;
        const char *path = path_join(&scratch, parent, entry->d_name);
        SCOPED_FD lock = lock_folder(path);
        if (lock >= 0)
            folder_remove(path);
    }
    closedir(folder);
}

bool workspace_open(Workspace *workspace, Arena *arena, Error *error) {
    const char *chosen = getenv("TMPDIR");
    if (!chosen || !chosen[0])
        chosen = "/tmp";
    char parent[PATH_MAX];
    if (realpath(chosen, parent)) {
        remove_leftovers(parent);
        /* Until it is locked, another grader may take the new folder for a leftover. */
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            char *path = path_join(arena, parent, TEMPLATE);
            if (!mkdtemp(path))
                break;
            *workspace = (Workspace){path, lock_folder(path)};
            if (workspace->lock >= 0)
                return true;
            int reason = errno;
            rmdir(path);
            errno = reason;
        }
    }
    return fail_errno(error, "cannot make a working folder in \"%s\" (set TMPDIR to use another place)", chosen);
}

void workspace_close(Workspace *workspace) {
    folder_remove(workspace->path);
    fd_close(&workspace->lock);
}

bool workspace_folder(const Workspace *workspace, Arena *arena, const char **path, Error *error) {
    char *name = path_join(arena, workspace->path, "XXXXXX");
    *path = name;
    return mkdtemp(name) ||
           fail_errno(error, "cannot make a folder in \"%s\" (set TMPDIR to use another place)", workspace->path);
}
