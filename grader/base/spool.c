#include "base/spool.h"

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* A fault maps the pages around it too, as far as one huge page. */
enum { READ_BYTES = 16 * 1024, FAULT_AROUND_BYTES = 2 << 20 };

typedef struct Mapping {
    struct Mapping *next;
    Bytes bytes;
    int fd;
    size_t owners;
} Mapping;

/* Bytes do not say where they lie, and releasing heap memory would erase it. So the mappings are listed. */
static Mapping *mappings;
static pthread_mutex_t mappings_lock = PTHREAD_MUTEX_INITIALIZER;

/* The one that holds `part`, which the caller's use of `part` keeps alive; or NULL. */
static Mapping *mapping_of(Bytes part) {
    pthread_mutex_lock(&mappings_lock);
    Mapping *mapping = mappings;
    while (mapping && (uintptr_t)part.data - (uintptr_t)mapping->bytes.data >= mapping->bytes.size)
        mapping = mapping->next;
    pthread_mutex_unlock(&mappings_lock);
    return mapping;
}

static Mapping *whole_mapping(Bytes bytes) {
    Mapping *mapping = bytes.size > SPOOL_BYTES ? mapping_of(bytes) : NULL;
    return mapping && mapping->bytes.data == bytes.data && mapping->bytes.size == bytes.size ? mapping : NULL;
}

static void disown(void *context) {
    Mapping *mapping = context, **link = &mappings;
    pthread_mutex_lock(&mappings_lock);
    bool is_last = --mapping->owners == 0;
    while (*link != mapping)
        link = &(*link)->next;
    if (is_last)
        *link = mapping->next;
    pthread_mutex_unlock(&mappings_lock);
    if (!is_last)
        return;
    munmap((void *)mapping->bytes.data, mapping->bytes.size + 1);
    close(mapping->fd);
    free(mapping);
}

/* Takes `fd`. The file lies over a region of zeros one byte longer, which gives the NUL. */
static Bytes map_sealed(int fd, size_t size, Arena *arena) {
    char *data = mmap(NULL, size + 1, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (data == MAP_FAILED || mmap(data, size, PROT_READ, MAP_PRIVATE | MAP_FIXED, fd, 0) == MAP_FAILED)
        memory_or_exit(NULL);
    Mapping *mapping = memory_or_exit(malloc(sizeof *mapping));
    pthread_mutex_lock(&mappings_lock);
    *mapping = (Mapping){.next = mappings, .bytes = {data, size}, .fd = fd, .owners = 1};
    mappings = mapping;
    pthread_mutex_unlock(&mappings_lock);
    arena_defer(arena, disown, mapping);
    return mapping->bytes;
}

static void return_to_buffer(Spool *spool) {
    Buffer whole = {0};
    buffer_resize(&whole, spool->file_bytes);
    if (!fd_read_at(spool->fd, whole.data, whole.size, 0))
        memory_or_exit(NULL);
    buffer_append(&whole, spool->pending.data, spool->pending.size);
    buffer_free(&spool->pending);
    fd_close(&spool->fd);
    *spool = (Spool){.pending = whole, .cannot_spill = true};
}

static void spill(Spool *spool) {
    if (spool->file_bytes == 0)
        spool->fd = memfd_create("data", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (spool->fd < 0 || !fd_write_all(spool->fd, spool->pending.data, spool->pending.size)) {
        return_to_buffer(spool);
        return;
    }
    spool->file_bytes += spool->pending.size;
    buffer_resize(&spool->pending, 0);
}

static void spill_if_full(Spool *spool) {
    if (!spool->cannot_spill && spool->pending.size > (spool->file_bytes > 0 ? 0 : SPOOL_BYTES))
        spill(spool);
}

void spool_append(Spool *spool, Bytes bytes) {
    for (Bytes piece = {0}; spool_next_piece(bytes, &piece);) {
        buffer_append(&spool->pending, piece.data, piece.size);
        if (spool->pending.size >= PIECE_BYTES)
            spill_if_full(spool);
    }
}

bool spool_read(Spool *spool, int fd, size_t most) {
    for (size_t held; (held = spool->file_bytes + spool->pending.size) < most;) {
        size_t wanted = held < PIECE_BYTES ? READ_BYTES : PIECE_BYTES;
        wanted = wanted < most - held ? wanted : most - held;
        ssize_t got = read(fd, buffer_reserve(&spool->pending, wanted), wanted);
        if (got == 0)
            break;
        if (got < 0 && errno != EINTR)
            return false;
        buffer_resize(&spool->pending, spool->pending.size + (got > 0 ? (size_t)got : 0));
        spill_if_full(spool);
    }
    return true;
}

/* Only a short one is worth copying. */
static Bytes keep_buffer(Buffer *buffer, Arena *arena) {
    if (buffer->size < READ_BYTES)
        return buffer_finish(buffer, arena);
    Bytes bytes = {memory_or_exit(realloc(buffer->data, buffer->size + 1)), buffer->size};
    arena_defer(arena, free, (void *)bytes.data);
    *buffer = (Buffer){0};
    return bytes;
}

Bytes spool_finish(Spool *spool, Arena *arena) {
    spill_if_full(spool);
    if (spool->file_bytes > 0 && !fd_seal(spool->fd))
        return_to_buffer(spool);
    Bytes bytes = spool->file_bytes > 0 ? map_sealed(fd_take(&spool->fd), spool->file_bytes, arena)
                                        : keep_buffer(&spool->pending, arena);
    spool_free(spool);
    return bytes;
}

void spool_free(Spool *spool) {
    if (spool->file_bytes > 0)
        fd_close(&spool->fd);
    buffer_free(&spool->pending);
    *spool = (Spool){0};
}

void spool_release(Bytes part) {
    const Mapping *mapping = mapping_of(part);
    if (!mapping)
        return;
    size_t offset = (size_t)(part.data - mapping->bytes.data), end = offset + part.size + FAULT_AROUND_BYTES;
    size_t start = offset < FAULT_AROUND_BYTES ? 0 : (offset / FAULT_AROUND_BYTES - 1) * FAULT_AROUND_BYTES;
    end = end < mapping->bytes.size ? end : mapping->bytes.size;
    madvise((void *)(mapping->bytes.data + start), end - start, MADV_DONTNEED);
}

bool spool_next_piece(Bytes whole, Bytes *piece) {
    size_t done = piece->data ? (size_t)(piece->data - whole.data) + piece->size : 0;
    if (done > 0 && whole.size > PIECE_BYTES)
        spool_release(*piece);
    if (done == whole.size)
        return false;
    *piece = (Bytes){whole.data + done, whole.size - done < PIECE_BYTES ? whole.size - done : PIECE_BYTES};
    return true;
}

bool spool_share(Bytes bytes, Arena *arena) {
    Mapping *mapping = whole_mapping(bytes);
    if (!mapping)
        return false;
    pthread_mutex_lock(&mappings_lock);
    mapping->owners++;
    pthread_mutex_unlock(&mappings_lock);
    arena_defer(arena, disown, mapping);
    return true;
}

int spool_reopen(Bytes bytes) {
    const Mapping *mapping = whole_mapping(bytes);
    char path[sizeof "/proc/self/fd/2147483647"];
    if (!mapping)
        return -1;
    /* Not dup: each reader needs an offset of its own. */
    snprintf(path, sizeof path, "/proc/self/fd/%d", mapping->fd);
    return open(path, O_RDONLY | O_CLOEXEC);
}
