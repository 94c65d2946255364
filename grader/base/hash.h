/* BLAKE2b, for cache keys and damage checks. */
#pragma once

#include "base/arena.h"

#include <sodium/crypto_generichash_blake2b.h>
#include <stdint.h>

typedef struct {
    crypto_generichash_blake2b_state state;
} Hasher;

typedef struct {
    char hex[33];
} Digest;

void hash_start(Hasher *hasher);
/* Each of these adds one field: ("ab", "c") and ("a", "bc") hash differently. NULL text is a field too. */
void hash_bytes(Hasher *hasher, Bytes bytes);
void hash_text(Hasher *hasher, const char *text);
void hash_number(Hasher *hasher, int64_t number);
Digest hash_finish(Hasher *hasher);
Digest hash_of(Bytes bytes);
