#include "unit.h"

#include "base/random.h"
#include "base/text.h"
#include "batch/names.h"

TEST(platform_names_give_the_student_and_the_original) {
    static const struct {
        const char *name, *student, *id, *original;
        bool late;
    } cases[] = {
        {"doejane_101_9001_jump.c", "doejane", "101", "jump.c", false},
        {"van_dam_LATE_7_8_hw_1_2_x.c", "van_dam", "7", "hw_1_2_x.c", true},
        {"doejane_101_text.html", "doejane", "101", "text.html", false},
        {"LATE_anon_3xYz9_55_jump.c", "anon_3xYz9", "", "jump.c", true},
        {"Jane Doe_7_assignsubmission_file", "Jane Doe", "7", "", false},
        {"Jane Doe_7_assignsubmission_file_my_jump.c", "Jane Doe", "7", "my_jump.c", false},
        {"Default group_assignsubmission_file_", "Default group", "", "", false},
    };
    SCOPED_ARENA arena = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PlatformName parsed;
        REQUIRE(name_read_platform(cases[i].name, &arena, &parsed));
        ASSERT_TEXT(parsed.student, cases[i].student);
        ASSERT_TEXT(parsed.id ? parsed.id : "", cases[i].id);
        ASSERT_TEXT(parsed.original, cases[i].original);
        CU_ASSERT_EQUAL(parsed.late, cases[i].late);
    }
}

TEST(ordinary_names_are_no_platforms) {
    static const char *const names[] = {"", "_", "jump.c", "ada_1_jump.c", "student_12", "_1_2_", "anon_ymous.c"};
    SCOPED_ARENA arena = {0};
    PlatformName parsed;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        CU_ASSERT_FALSE(name_read_platform(names[i], &arena, &parsed));
}

TEST(a_copy_spells_its_problem_and_a_longer_name_does_not) {
    CU_ASSERT(name_spells_problem("Jump_Min", "jump-min", false));
    CU_ASSERT(name_spells_problem("jump - Copy (2)", "jump", true));
    CU_ASSERT_FALSE(name_spells_problem("jump-1", "jump", false));
    CU_ASSERT_FALSE(name_spells_problem("jump-min", "jump", true));
    CU_ASSERT_FALSE(name_spells_problem("p12", "p1", true));
    CU_ASSERT_FALSE(name_spells_problem("ju", "jump", true));
}

TEST(a_name_is_decoded_without_what_is_undone_in_a_file) {
    SCOPED_ARENA arena = {0};
    ASSERT_TEXT(name_decoded("José\r", &arena), "José\r");
    ASSERT_TEXT(name_decoded("Jos\xe9\r", &arena), "José\r");
    ASSERT_TEXT(name_decoded("\xff\xfeJo", &arena), "ÿþJo");
}

TEST(spellings_of_one_name_fold_alike) {
    SCOPED_ARENA arena = {0};
    ASSERT_TEXT(name_folded("José O’Núñez", &arena), "joseonunez");
    ASSERT_TEXT(name_folded("Jose\u0301_o'nun\u0303ez", &arena), "joseonunez");
    ASSERT_TEXT(name_folded("Jos\xe9", &arena), "jose");
    ASSERT_TEXT(name_folded("Łukasz Żółć, Nguyễn Thị Hương, Ștefan", &arena), "lukaszzolcnguyenthihuongstefan");
    ASSERT_TEXT(name_folded("李 明", &arena), "李明");
}

TEST(any_name_is_read_within_its_bounds) {
    static const char *const pieces[] = {"_", "1", "LATE", "anon_", "_assignsubmission_", "a", "\xff", "é", ".c", " "};
    Random random = {1};
    for (int round = 0; round < 3000; round++) {
        SCOPED_ARENA arena = {0};
        const char *name = "";
        for (int64_t left = random_range(&random, 0, 9); left > 0; left--)
            name = arena_printf(&arena, "%s%s", name, pieces[random_range(&random, 0, COUNT_OF(pieces) - 1)]);
        PlatformName parsed;
        if (name_read_platform(name, &arena, &parsed))
            REQUIRE(*parsed.student && strstr(name, parsed.student) && text_ends_with(name, parsed.original));
        Bytes folded = bytes_of(name_folded(name, &arena));
        REQUIRE(text_valid_prefix(folded) == folded.size);
    }
}
