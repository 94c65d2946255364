#include "base/file.h"
#include "base/spool.h"
#include "base/text.h"
#include "unit.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static Bytes numbered_bytes(size_t size, Arena *arena) {
    char *data = arena_alloc(arena, size + 1, 1);
    for (size_t i = 0; i < size; i++)
        data[i] = (char)(1 + i % 251);
    return (Bytes){data, size};
}

static Bytes spooled(Bytes bytes, Arena *arena) {
    SCOPED_SPOOL spool = {0};
    spool_append(&spool, (Bytes){bytes.data, bytes.size - 7});
    spool_append(&spool, (Bytes){bytes.data + bytes.size - 7, 7});
    return spool_finish(&spool, arena);
}

TEST(spooled_bytes_are_kept_whole_and_end_in_a_nul) {
    const size_t sizes[] = {7, SPOOL_BYTES, SPOOL_BYTES + 1, SPOOL_BYTES + PIECE_BYTES};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        SCOPED_ARENA arena = {0};
        Bytes original = numbered_bytes(sizes[i], &arena), kept = spooled(original, &arena);
        spool_release(kept);
        spool_release(original);
        CU_ASSERT(bytes_equal(kept, original));
        CU_ASSERT_EQUAL(strlen(kept.data), sizes[i]);
        SCOPED_FD fd = spool_reopen(kept);
        CU_ASSERT_EQUAL(fd >= 0, sizes[i] > SPOOL_BYTES);
    }
}

TEST(a_copy_of_spooled_bytes_outlives_them) {
    SCOPED_ARENA arena = {0};
    Arena first = {0};
    Bytes original = numbered_bytes(SPOOL_BYTES + 9, &arena), copy = bytes_copy(&arena, spooled(original, &first));
    arena_free(&first);
    CU_ASSERT(bytes_equal(copy, original));
    ((char *)original.data)[original.size - 1] ^= 1;
    CU_ASSERT_FALSE(bytes_equal(copy, original));
}

TEST(each_reader_of_spooled_bytes_starts_at_the_start_and_cannot_write) {
    SCOPED_ARENA arena = {0};
    Error error;
    Bytes kept = spooled(numbered_bytes(SPOOL_BYTES + 9, &arena), &arena);
    for (int reader = 0; reader < 2; reader++) {
        SCOPED_FD fd = -1;
        char first;
        REQUIRE(fd_sealed("input", kept, &fd, &error));
        CU_ASSERT(read(fd, &first, 1) == 1 && first == 1);
        CU_ASSERT(write(fd, "x", 1) < 0 && ftruncate(fd, 0) < 0);
    }
}

TEST(a_spool_whose_file_cannot_grow_loses_nothing) {
    SCOPED_ARENA arena = {0};
    struct rlimit before;
    Bytes original = numbered_bytes(2 * (size_t)SPOOL_BYTES, &arena);
    REQUIRE(getrlimit(RLIMIT_FSIZE, &before) == 0);
    sighandler_t handler = signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){SPOOL_BYTES + 2 * PIECE_BYTES + 5, before.rlim_max});
    Bytes kept = spooled(original, &arena);
    setrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, handler);
    CU_ASSERT(bytes_equal(kept, original));
}

TEST(a_line_end_or_a_character_may_lie_across_two_pieces) {
    /* In UTF-16LE: a surrogate pair, then CR CR LF. */
    static const char WIDE_END[] = "\x3d\xd8\x00\xde\r\0\r\0\n";
    for (size_t before = 1; before <= 4; before++) {
        SCOPED_ARENA arena = {0};
        size_t letters = PIECE_BYTES - before;
        char *narrow = memset(arena_alloc(&arena, letters + sizeof "\r\r\nz\r", 1), 'a', letters);
        memcpy(narrow + letters, "\r\r\nz\r", sizeof "\r\r\nz\r");
        ASSERT_TEXT(text_normalize(bytes_of(narrow), &arena).data + letters, "\nz\n");
        letters = PIECE_BYTES / 2 - before;
        char *wide = arena_alloc(&arena, 2 * letters + sizeof WIDE_END, 1);
        for (size_t i = 0; i < letters; i++)
            wide[2 * i] = 'a';
        memcpy(wide + 2 * letters, WIDE_END, sizeof WIDE_END);
        ASSERT_TEXT(text_normalize((Bytes){wide, 2 * letters + sizeof WIDE_END}, &arena).data + letters, "😀\n");
    }
}
