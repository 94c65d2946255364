#include "base/file.h"

#include "base/spool.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_REMOVE_DEPTH = 256 };

void fd_close(int *fd) {
    int saved = errno;
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
    errno = saved;
}

int fd_take(int *fd) {
    int taken = *fd;
    *fd = -1;
    return taken;
}

bool fd_write_all(int fd, const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(fd, (const char *)data + done, size - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

bool fd_read_at(int fd, void *data, size_t size, off_t offset) {
    for (size_t done = 0; done < size;) {
        ssize_t got = pread(fd, (char *)data + done, size - done, offset + (off_t)done);
        if (got == 0)
            errno = EIO;
        if (got <= 0 && errno != EINTR)
            return false;
        done += got > 0 ? (size_t)got : 0;
    }
    return true;
}

bool fd_read_up_to(int fd, size_t limit, Arena *arena, Bytes *bytes) {
    SCOPED_SPOOL contents = {0};
    if (!spool_read(&contents, fd, limit < SIZE_MAX ? limit + 1 : limit))
        return false;
    *bytes = spool_finish(&contents, arena);
    return true;
}

bool fd_read_start(int fd, size_t size, Arena *arena, Bytes *bytes) {
    if (size > SPOOL_BYTES)
        return lseek(fd, 0, SEEK_SET) == 0 && fd_read_up_to(fd, size - 1, arena, bytes);
    char *data = arena_alloc(arena, size + 1, 1);
    *bytes = (Bytes){data, size};
    return fd_read_at(fd, data, size, 0);
}

static void unmap(void *context) {
    const Bytes *mapping = context;
    munmap((void *)mapping->data, mapping->size);
}

bool fd_map(int fd, Arena *arena, Bytes *contents) {
    off_t size = lseek(fd, 0, SEEK_END);
    const char *data = size > 0 ? mmap(NULL, (size_t)size, PROT_READ, MAP_PRIVATE, fd, 0) : "";
    if (size < 0 || data == MAP_FAILED)
        return false;
    *contents = (Bytes){data, (size_t)size};
    if (size > 0)
        arena_defer(arena, unmap, arena_copy(arena, contents, sizeof *contents));
    return true;
}

bool fd_seal(int fd) { return fcntl(fd, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL) == 0; }

bool fd_sealed(const char *name, Bytes bytes, int *fd, Error *error) {
    SCOPED_FD memory = spool_reopen(bytes);
    if (memory < 0) {
        memory = memfd_create(name, MFD_CLOEXEC | MFD_ALLOW_SEALING);
        if (memory < 0 || !fd_write_all(memory, bytes.data, bytes.size) || lseek(memory, 0, SEEK_SET) < 0 ||
            !fd_seal(memory))
            return fail_errno(error, "cannot make the memory file \"%s\"", name);
    }
    *fd = fd_take(&memory);
    return true;
}

bool file_read(const char *path, size_t limit, Arena *arena, Bytes *bytes, Error *error) {
    SCOPED_FD fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    struct stat status;
    if (fd < 0 || fstat(fd, &status) < 0)
        return fail_input_errno(error, "cannot read \"%s\"", path);
    if (S_ISDIR(status.st_mode))
        return fail_input(error, "\"%s\" is a directory; name a file in it", path);
    bool fits = (size_t)status.st_size <= limit;
    if (fits && !fd_read_up_to(fd, limit, arena, bytes))
        return fail_input_errno(error, "cannot read \"%s\"", path);
    if (!fits || bytes->size > limit)
        return fail_input(error, "\"%s\" is larger than the limit of %zu bytes", path, limit);
    return true;
}

bool file_read_text(const char *path, size_t limit, Arena *arena, Bytes *text, Error *error) {
    SCOPED_ARENA scratch = {0};
    Bytes raw;
    if (!file_read(path, limit, &scratch, &raw, error))
        return false;
    *text = text_decode(raw, arena);
    return true;
}

/* A wrong path is the caller's to mend; a full or failing disk is the machine's. */
static bool fail_to_write(const char *verb, const char *path, Error *error) {
    bool is_machine = errno == ENOSPC || errno == EDQUOT || errno == EIO || errno == EFBIG || errno == EMFILE;
    error_set_errno(error, is_machine ? ERROR_INTERNAL : ERROR_INPUT, "cannot %s \"%s\"", verb, path);
    return false;
}

/* Creates `path` whole, or leaves nothing. */
static bool write_new(const char *path, Bytes bytes, const struct stat *like) {
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, like ? 0600 : 0666);
    if (fd < 0)
        return false;
    bool written = fd_write_all(fd, bytes.data, bytes.size) && (!like || fchmod(fd, like->st_mode & 0777) == 0);
    int cause = errno;
    if (close(fd) == 0 && written)
        return true;
    cause = written ? errno : cause;
    unlink(path);
    errno = cause;
    return false;
}

bool file_replace(const char *path, Bytes bytes, Error *error) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists &&
        (!S_ISREG(status.st_mode) || text_starts_with(path, "/dev/std") || text_starts_with(path, "/dev/fd/"))) {
        SCOPED_FD fd = open(path, O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY);
        return (fd >= 0 && fd_write_all(fd, bytes.data, bytes.size)) || fail_to_write("write", path, error);
    }
    SCOPED_ARENA scratch = {0};
    char resolved[PATH_MAX];
    const char *target = exists && realpath(path, resolved) ? resolved : path;
    const char *draft = arena_printf(&scratch, "%s/.grader-%d.part", path_parent(&scratch, target), gettid());
    unlink(draft);
    if (!write_new(draft, bytes, exists ? &status : NULL))
        return fail_to_write("write", path, error);
    if (rename(draft, target) == 0)
        return true;
    fail_to_write("write", path, error);
    unlink(draft);
    return false;
}

bool file_create(const char *path, Bytes bytes, Error *error) {
    if (write_new(path, bytes, NULL))
        return true;
    if (errno == EEXIST)
        return fail_input(error, "\"%s\" already exists and was left as it is; choose another name", path);
    return fail_to_write("create", path, error);
}

bool file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

bool file_is_same(const char *left, const char *right) {
    struct stat a, b;
    return stat(left, &a) == 0 && stat(right, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_make(const char *path, mode_t mode, Error *error) {
    SCOPED_ARENA scratch = {0};
    if (mkdir(path, mode) == 0)
        return true;
    if (errno == ENOENT && *path) {
        const char *parent = path_parent(&scratch, path);
        if (strcmp(parent, path) != 0 && !folder_make(parent, mode, error))
            return false;
        if (mkdir(path, mode) == 0)
            return true;
    }
    int cause = errno;
    if (folder_exists(path))
        return true;
    errno = cause;
    return fail_to_write("make the folder", path, error);
}

static bool is_dot_entry(const char *name) { return strcmp(name, ".") == 0 || strcmp(name, "..") == 0; }

static int compare_names(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

bool folder_list(const char *path, Arena *arena, const char ***names, size_t *count, Error *error) {
    DIR *folder = opendir(path);
    if (!folder)
        return fail_input_errno(error, "cannot list the folder \"%s\"", path);
    *names = NULL;
    *count = 0;
    for (struct dirent *entry; (entry = readdir(folder));)
        if (!is_dot_entry(entry->d_name))
            *ARENA_PUSH(arena, *names, *count) = arena_strdup(arena, entry->d_name);
    closedir(folder);
    if (*names)
        qsort(*names, *count, sizeof **names, compare_names);
    return true;
}

static void remove_at(int parent, const char *name, int depth) {
    if (unlinkat(parent, name, 0) == 0 || unlinkat(parent, name, AT_REMOVEDIR) == 0 || depth == MAX_REMOVE_DEPTH)
        return;
    SCOPED_FD fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = fd >= 0 ? fdopendir(fd) : NULL;
    if (!folder)
        return;
    fchmod(fd_take(&fd), 0700);
    for (struct dirent *entry; (entry = readdir(folder));)
        if (!is_dot_entry(entry->d_name))
            remove_at(dirfd(folder), entry->d_name, depth + 1);
    closedir(folder);
    unlinkat(parent, name, AT_REMOVEDIR);
}

void folder_remove(const char *path) { remove_at(AT_FDCWD, path, 0); }

char *path_join(Arena *arena, const char *folder, const char *name) {
    return arena_printf(arena, "%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_parent(Arena *arena, const char *path) {
    size_t end = strlen(path);
    while (end > 1 && path[end - 1] == '/')
        end--;
    while (end > 0 && path[end - 1] != '/')
        end--;
    while (end > 1 && path[end - 1] == '/')
        end--;
    return end ? arena_copy(arena, path, end) : arena_strdup(arena, ".");
}
