/* An entry is the file KIND/KEY: its contents, then a digest of the key and the contents. */
#include "base/cache.h"

#include "base/file.h"
#include "base/places.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { CHUNK_BYTES = 64 * 1024, LARGE_ENTRY_BYTES = 1024 * 1024, REFRESH_AFTER_S = 3600 };

typedef struct {
    const char *path;
    time_t used;
    off_t size;
} CacheEntry;

static const char *entry_path(const char *kind, Digest key, Arena *arena) {
    const char *root = place_cache(arena);
    return root ? arena_printf(arena, "%s/%s/%s", root, kind, key.hex) : NULL;
}

/* Also copies the contents to `copy_fd`, unless that is negative. */
static bool digest_contents(Digest key, int fd, off_t size, int copy_fd, Digest *digest) {
    char chunk[CHUNK_BYTES];
    Hasher hasher;
    hash_start(&hasher);
    hash_text(&hasher, key.hex);
    for (off_t done = 0; done < size; done += CHUNK_BYTES) {
        size_t length = size - done < CHUNK_BYTES ? (size_t)(size - done) : CHUNK_BYTES;
        if (!fd_read_at(fd, chunk, length, done) || (copy_fd >= 0 && !fd_write_all(copy_fd, chunk, length)))
            return false;
        hash_bytes(&hasher, (Bytes){chunk, length});
    }
    *digest = hash_finish(&hasher);
    return true;
}

bool cache_open(const char *kind, Digest key, int *fd, off_t *size) {
    SCOPED_ARENA scratch = {0};
    const char *path = entry_path(kind, key, &scratch);
    SCOPED_FD entry = path ? open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK) : -1;
    struct stat status;
    Digest stored, actual;
    if (entry < 0 || fstat(entry, &status) < 0 || status.st_size < (off_t)sizeof stored)
        return false;
    *size = status.st_size - (off_t)sizeof stored;
    if (!fd_read_at(entry, &stored, sizeof stored, *size) || !digest_contents(key, entry, *size, -1, &actual) ||
        memcmp(&stored, &actual, sizeof stored) != 0)
        return false;
    if (time(NULL) - status.st_mtime > REFRESH_AFTER_S)
        futimens(entry, NULL);
    *fd = fd_take(&entry);
    return true;
}

bool cache_get(const char *kind, Digest key, Arena *arena, Bytes *bytes) {
    SCOPED_FD fd = -1;
    off_t size;
    if (!cache_open(kind, key, &fd, &size))
        return false;
    char *data = arena_alloc(arena, (size_t)size + 1, 1);
    *bytes = (Bytes){data, (size_t)size};
    return fd_read_at(fd, data, (size_t)size, 0);
}

/* The paths in a folder, ending with NULL; none if it is not one. */
static const char **children(const char *folder, Arena *arena) {
    const char **names = NULL;
    size_t count = 0;
    Error ignored;
    if (!folder_list(folder, arena, &names, &count, &ignored))
        count = 0;
    const char **paths = ARENA_NEW(arena, const char *, count + 1);
    for (size_t i = 0; i < count; i++)
        paths[i] = path_join(arena, folder, names[i]);
    return paths;
}

static CacheEntry measure(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 ? (CacheEntry){path, status.st_mtime, status.st_size} : (CacheEntry){.path = path};
}

static int newest_first(const void *left, const void *right) {
    time_t left_used = ((const CacheEntry *)left)->used, right_used = ((const CacheEntry *)right)->used;
    return (left_used < right_used) - (left_used > right_used);
}

void cache_trim(off_t limit_bytes) {
    SCOPED_ARENA scratch = {0};
    const char *root = place_cache(&scratch);
    CacheEntry *entries = NULL;
    size_t count = 0;
    if (!root)
        return;
    for (const char **kind = children(root, &scratch); *kind; kind++)
        for (const char **path = children(*kind, &scratch); *path; path++)
            if (strlen(path_name(*path)) == sizeof(Digest) - 1)
                *ARENA_PUSH(&scratch, entries, count) = measure(*path);
    if (entries)
        qsort(entries, count, sizeof *entries, newest_first);
    off_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += entries[i].size;
        if (total > limit_bytes)
            folder_remove(entries[i].path);
    }
}

static bool write_entry(Digest key, int fd, off_t size, int entry) {
    Digest digest;
    return digest_contents(key, fd, size, entry, &digest) && fd_write_all(entry, &digest, sizeof digest);
}

void cache_put_file(const char *kind, Digest key, int fd, off_t size) {
    SCOPED_ARENA scratch = {0};
    const char *path = entry_path(kind, key, &scratch);
    Error ignored;
    if (!path || !folder_make(path_parent(&scratch, path), 0700, &ignored))
        return;
    /* A nameless file leaves nothing behind if we are killed. Where there are none, the digest at the end
     * makes an unfinished entry a miss. */
    SCOPED_FD nameless = open(path_parent(&scratch, path), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0600);
    if (nameless >= 0 && !write_entry(key, fd, size, nameless))
        return;
    folder_remove(path);
    const char *link = arena_printf(&scratch, "/proc/self/fd/%d", nameless);
    if (nameless < 0 || linkat(AT_FDCWD, link, AT_FDCWD, path, AT_SYMLINK_FOLLOW) < 0) {
        SCOPED_FD named = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
        if (named >= 0 && !write_entry(key, fd, size, named))
            unlink(path);
    }
    /* Trimming reads the whole cache, so only one small entry in 64 does it. */
    if (size >= LARGE_ENTRY_BYTES || (key.hex[0] == '0' && key.hex[1] < '4'))
        cache_trim(CACHE_LIMIT_BYTES);
}

void cache_put(const char *kind, Digest key, Bytes bytes) {
    SCOPED_FD fd = -1;
    Error ignored;
    if (fd_sealed("cache entry", bytes, &fd, &ignored))
        cache_put_file(kind, key, fd, (off_t)bytes.size);
}
