/* Files kept between runs under the user's cache folder, by kind and key. The cache only saves time:
 * when it is absent, read-only, full or damaged, lookups miss and stores do nothing. Safe from any thread. */
#pragma once

#include "base/hash.h"

#include <sys/types.h>

/* The oldest entries go once the cache passes this size. */
#define CACHE_LIMIT_BYTES (1024LL * 1024 * 1024)

bool cache_get(const char *kind, Digest key, Arena *arena, Bytes *bytes);
void cache_put(const char *kind, Digest key, Bytes bytes);

/* For entries too large to hold in memory. The contents are the first `size` bytes of `fd`, checked
 * against damage before this returns. The caller closes `fd`. */
bool cache_open(const char *kind, Digest key, int *fd, off_t *size);
void cache_put_file(const char *kind, Digest key, int fd, off_t size);

/* Removes the entries used longest ago until the rest fit. Stores do this by themselves. */
void cache_trim(off_t limit_bytes);
