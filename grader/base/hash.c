#include "base/hash.h"

#include "base/spool.h"

#include <sodium/core.h>
#include <sodium/utils.h>

enum { DIGEST_BYTES = (sizeof(Digest) - 1) / 2 };

void hash_start(Hasher *hasher) {
    /* It only picks the fastest code here; hashing is right without it. */
    __attribute__((unused)) int status = sodium_init();
    crypto_generichash_blake2b_init(&hasher->state, NULL, 0, DIGEST_BYTES);
}

void hash_number(Hasher *hasher, int64_t number) {
    crypto_generichash_blake2b_update(&hasher->state, (const unsigned char *)&number, sizeof number);
}

void hash_bytes(Hasher *hasher, Bytes bytes) {
    hash_number(hasher, (int64_t)bytes.size);
    for (Bytes piece = {0}; spool_next_piece(bytes, &piece);)
        crypto_generichash_blake2b_update(&hasher->state, (const unsigned char *)piece.data, piece.size);
}

void hash_text(Hasher *hasher, const char *text) {
    if (text)
        hash_bytes(hasher, bytes_of(text));
    else
        hash_number(hasher, -1);
}

Digest hash_finish(Hasher *hasher) {
    unsigned char bytes[DIGEST_BYTES];
    Digest digest;
    crypto_generichash_blake2b_final(&hasher->state, bytes, sizeof bytes);
    sodium_bin2hex(digest.hex, sizeof digest.hex, bytes, sizeof bytes);
    return digest;
}

Digest hash_of(Bytes bytes) {
    Hasher hasher;
    hash_start(&hasher);
    hash_bytes(&hasher, bytes);
    return hash_finish(&hasher);
}
