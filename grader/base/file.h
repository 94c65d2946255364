/* Files, folders and descriptors. Every descriptor made here is close-on-exec. */
#pragma once

#include "base/arena.h"

#include <sys/types.h>

/* `SCOPED_FD fd = open(...);` is closed at the end of its scope. */
#define SCOPED_FD __attribute__((cleanup(fd_close))) int

/* Closes unless negative, keeps errno, and leaves -1. */
void fd_close(int *fd);
/* Hands a scoped descriptor on, leaving -1. */
int fd_take(int *fd);
/* These two fail with errno set. A file that ends early is EIO. */
bool fd_write_all(int fd, const void *data, size_t size);
bool fd_read_at(int fd, void *data, size_t size, off_t offset);
/* Reads to the end, but at most limit + 1 bytes, so that the caller can tell "too long". Many are spooled. */
bool fd_read_up_to(int fd, size_t limit, Arena *arena, Bytes *bytes);
/* Reads the first `size` bytes of a file, which are spooled if many. Fails with errno set. */
bool fd_read_start(int fd, size_t size, Arena *arena, Bytes *bytes);
/* Maps the whole file, read-only, until the arena is freed. No NUL follows it. Fails with errno set. */
bool fd_map(int fd, Arena *arena, Bytes *contents);
/* Seals a memory file against any change. Fails with errno set. */
bool fd_seal(int fd);
/* A sealed memory file holding `bytes`, positioned at its start. Spooled bytes are not copied. */
bool fd_sealed(const char *name, Bytes bytes, int *fd, Error *error);

/* A missing or unreadable file, a folder, and more than `limit` bytes are input errors. */
bool file_read(const char *path, size_t limit, Arena *arena, Bytes *bytes, Error *error);
/* file_read, then text_decode. */
bool file_read_text(const char *path, size_t limit, Arena *arena, Bytes *text, Error *error);
/* Readers see the old contents or the new, never a part. Devices and pipes are written in place. */
bool file_replace(const char *path, Bytes bytes, Error *error);
/* Fails, as an input error, if `path` exists. */
bool file_create(const char *path, Bytes bytes, Error *error);
bool file_exists(const char *path);
/* Whether both paths lead to one file, which exists. */
bool file_is_same(const char *left, const char *right);

bool folder_exists(const char *path);
/* Makes the missing parents too. */
bool folder_make(const char *path, mode_t mode, Error *error);
/* The names in a folder without "." and "..", sorted bytewise. */
bool folder_list(const char *path, Arena *arena, const char ***names, size_t *count, Error *error);
/* Removes what it can of a tree, and follows no link. */
void folder_remove(const char *path);

char *path_join(Arena *arena, const char *folder, const char *name);
const char *path_name(const char *path);
char *path_parent(Arena *arena, const char *path);
