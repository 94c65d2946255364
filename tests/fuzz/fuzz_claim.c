/* A growth class, as a candidate types it. */
#include "targets.h"

#include "practice/big_o.h"

const char *fuzz_claim(Bytes data, Arena *arena) {
    const char *class = big_o_parse(bytes_copy(arena, data).data, "numsSize", arena);
    return !class || (class[0] != '\0' && fuzz_is_utf8(class)) ? NULL : "a class is not spelt as text";
}
