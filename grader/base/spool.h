/* Bytes that may be too many to hold, such as a large test. Up to SPOOL_BYTES a Spool is a Buffer. Past that it moves
 * to a sealed memory file, and its Bytes are a read-only mapping, resident only where they have been read.
 * All the functions that take Bytes take any, and on those that are not spooled cost nothing. */
#pragma once

#include "base/buffer.h"

enum { SPOOL_BYTES = 4 << 20, PIECE_BYTES = 1 << 20 };

/* A zeroed Spool is empty and ready. If no memory file can be had, it stays a Buffer. */
typedef struct {
    Buffer pending; /* the end, which is not yet in the file; it may be appended to directly */
    int fd;
    size_t file_bytes;
    bool cannot_spill;
} Spool;

#define SCOPED_SPOOL __attribute__((cleanup(spool_free))) Spool

void spool_append(Spool *spool, Bytes bytes);
/* Appends from `fd` until its end, or until the spool holds `most` bytes. Fails with errno set. */
bool spool_read(Spool *spool, int fd, size_t most);
/* Moves the contents into `arena`, followed by a NUL. */
Bytes spool_finish(Spool *spool, Arena *arena);
void spool_free(Spool *spool);

/* Gives back the memory of a part that has been read. It can still be read again. */
void spool_release(Bytes part);
/* `for (Bytes piece = {0}; spool_next_piece(whole, &piece);)` goes through `whole`, releasing as it goes. */
bool spool_next_piece(Bytes whole, Bytes *piece);
/* If `bytes` are the whole of a spooled file, makes them last as long as `arena` too. */
bool spool_share(Bytes bytes, Arena *arena);
/* If they are, a new read-only descriptor of that file, at its start; else -1. */
int spool_reopen(Bytes bytes);
