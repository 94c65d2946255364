/* A bit for each byte of the address space, in regions that are made when first touched. */
#include "runtime/counted.h"

#include <stdlib.h>
#include <string.h>

enum { WORD_BYTES = 64, REGION_WORDS = 64, REGION_BYTES = WORD_BYTES * REGION_WORDS, BUCKET_COUNT = 8192 };

typedef struct {
    uint64_t used[USE_COUNT]; /* exempt bytes are marked as used, without having been counted */
    uint64_t exempt;
} Word;

typedef struct Region {
    uintptr_t number;
    struct Region *next_in_bucket;
    struct Region *older;
    Word words[REGION_WORDS];
} Region;

static struct {
    Region *buckets[BUCKET_COUNT];
    Region *newest;
    Region *spare;
    int64_t bytes[USE_COUNT];
    int64_t peak[USE_COUNT];
} footprint;

static Region *new_region(uintptr_t number) {
    Region *region = footprint.spare;
    if (region)
        footprint.spare = region->older;
    else if (!(region = malloc(sizeof *region)))
        grader_fail("has no memory for its counts");
    Region **bucket = &footprint.buckets[number % BUCKET_COUNT];
    *region = (Region){.number = number, .next_in_bucket = *bucket, .older = footprint.newest};
    return *bucket = footprint.newest = region;
}

static inline Region *find_region(uintptr_t address) {
    Region *region = footprint.buckets[address / REGION_BYTES % BUCKET_COUNT];
    while (region && region->number != address / REGION_BYTES)
        region = region->next_in_bucket;
    return region;
}

static inline Word *word_at(uintptr_t address) {
    Region *region = find_region(address);
    if (!region)
        region = new_region(address / REGION_BYTES);
    return &region->words[address / WORD_BYTES % REGION_WORDS];
}

/* The bits of the bytes from `*address` to the end of its word, or to `end`; moves `*address` past them. */
static inline uint64_t take_bits(uintptr_t *address, uintptr_t end) {
    size_t offset = *address % WORD_BYTES;
    size_t size = end - *address < WORD_BYTES - offset ? end - *address : WORD_BYTES - offset;
    *address += size;
    return UINT64_MAX >> (WORD_BYTES - size) << offset;
}

static void uncount(const Word *word, uint64_t bits) {
    for (Use use = 0; use < USE_COUNT; use++)
        footprint.bytes[use] -= __builtin_popcountll(word->used[use] & ~word->exempt & bits);
}

void grader_footprint_add(Use use, const void *start, size_t size) {
    if (grader_is_tracing)
        return;
    for (uintptr_t address = (uintptr_t)start, end = address + size; address < end;) {
        Word *word = word_at(address);
        uint64_t fresh = take_bits(&address, end) & ~word->used[use];
        if (fresh) {
            word->used[use] |= fresh;
            footprint.bytes[use] += __builtin_popcountll(fresh);
        }
    }
}

void grader_footprint_exempt(const void *start, size_t size) {
    if (grader_is_tracing)
        return;
    for (uintptr_t address = (uintptr_t)start, end = address + size; address < end;) {
        Word *word = word_at(address);
        uint64_t bits = take_bits(&address, end);
        uncount(word, bits);
        *word = (Word){{word->used[USE_READ] | bits, word->used[USE_WRITE] | bits}, word->exempt | bits};
    }
}

int64_t grader_footprint_peak(Use use) {
    return footprint.bytes[use] > footprint.peak[use] ? footprint.bytes[use] : footprint.peak[use];
}

void grader_footprint_release(const void *start, size_t size) {
    if (grader_is_tracing)
        return;
    for (Use use = 0; use < USE_COUNT; use++)
        footprint.peak[use] = grader_footprint_peak(use);
    for (uintptr_t address = (uintptr_t)start, end = address + size; address < end;) {
        if (!find_region(address)) {
            address += REGION_BYTES - address % REGION_BYTES;
            continue;
        }
        Word *word = word_at(address);
        uint64_t bits = take_bits(&address, end);
        uncount(word, bits);
        *word = (Word){{word->used[USE_READ] & ~bits, word->used[USE_WRITE] & ~bits}, word->exempt & ~bits};
    }
}

void grader_footprint_clear(void) {
    while (footprint.newest) {
        Region *region = footprint.newest;
        footprint.newest = region->older;
        footprint.buckets[region->number % BUCKET_COUNT] = NULL;
        region->older = footprint.spare;
        footprint.spare = region;
    }
    memset(footprint.bytes, 0, sizeof footprint.bytes);
    memset(footprint.peak, 0, sizeof footprint.peak);
}
