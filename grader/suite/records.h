/* Inputs with their answers, laid end to end in a file: the form in which the cache keeps them. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>
#include <sys/types.h>

/* Part of every cache key, so that entries in another layout are never read. */
enum { RECORDS_VERSION = 1 };

/* Groups beside the problem's own. */
enum { GROUP_SWEEP = 1 << 20, GROUP_GROWTH };

/* The high half of a record's order. */
typedef enum { ORIGIN_EXAMPLES, ORIGIN_GENERATOR, ORIGIN_TYPES, ORIGIN_STEERING } Origin;

/* Followed by the shape with its NUL, the input and the answer. */
typedef struct {
    uint64_t order; /* within its group */
    uint64_t size;  /* arguments_size */
    uint32_t group;
    uint32_t shape_bytes;
    uint32_t input_bytes;
    uint32_t answer_bytes;
} StoredRecordHeader;

typedef struct {
    uint64_t order;
    size_t size;
    size_t group;
    const char *shape;
    Bytes input;
    Bytes answer;
} Record;

typedef struct {
    StoredRecordHeader header;
    const char *shape;
    off_t input_offset;
} RecordPlace;

void record_write(const Record *record, Buffer *out);
/* Takes the next record off the front of `rest`, pointing into it. False at the end. */
bool record_next(Bytes *rest, Record *record);

/* Where each record of a file lies, sorted by group and order. */
bool records_index(int fd, off_t size, Arena *arena, RecordPlace **places, size_t *count, Error *error);
bool record_read(int fd, const RecordPlace *place, Arena *arena, Record *record, Error *error);
