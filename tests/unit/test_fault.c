#include "analysis/fault.h"
#include "base/random.h"
#include "unit.h"

#define OVERFLOW_REPORT                                                                                                \
    "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60\n"                                             \
    "WRITE of size 4 at 0x60 thread T0\n    #0 0x401a2b  (program+0x401a2b)\n    #1 0x4020ff  (program+0x4020ff)\n\n"  \
    "0x60 is located 8 bytes after 16-byte region\n"
#define INDEX_REPORT "submission.c:12:5: runtime error: index 9 out of bounds for type 'int [9]'\n"

TEST(a_bad_access_gives_its_direction_distance_and_frames) {
    SCOPED_ARENA arena = {0};
    Fault fault;
    REQUIRE(fault_read(bytes_of("prints\n" OVERFLOW_REPORT), &arena, &fault));
    ASSERT_TEXT(fault.message, "It writes outside the input or a block from malloc, 8 bytes past its end.");
    CU_ASSERT(fault.frame_count == 2 && fault.frames[0] == 0x401a2b && fault.frames[1] == 0x4020ff);
}

TEST(a_bad_index_gives_way_to_the_kind_of_array) {
    SCOPED_ARENA arena = {0};
    Fault fault;
    REQUIRE(fault_read(bytes_of(INDEX_REPORT), &arena, &fault));
    ASSERT_TEXT(fault.kind, "index-out-of-bounds");
    CU_ASSERT_EQUAL(fault.line, 12);
    REQUIRE(fault_read(bytes_of(INDEX_REPORT OVERFLOW_REPORT), &arena, &fault));
    ASSERT_TEXT(fault.kind, "heap-buffer-overflow");
}

TEST(words_with_no_place_are_no_report) {
    SCOPED_ARENA arena = {0};
    Fault fault;
    CU_ASSERT_FALSE(fault_read(bytes_of("oops: runtime error: no such tile\n"), &arena, &fault));
}

TEST(a_damaged_report_never_gives_control_characters) {
    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        SCOPED_ARENA arena = {0};
        char text[] = INDEX_REPORT OVERFLOW_REPORT;
        Fault fault;
        for (int change = 0; change < 6; change++)
            text[random_range(&random, 0, sizeof text - 1)] = (char)random_range(&random, 0, 60);
        if (fault_read((Bytes){text, (size_t)random_range(&random, 0, sizeof text)}, &arena, &fault))
            CU_ASSERT(fault.kind && !strpbrk(fault.message, "\033\r\n\a"));
    }
}
