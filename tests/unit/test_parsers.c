/* The fuzz targets, on their seeds and on seeded mutations of them. */
#include "../fuzz/targets.h"
#include "base/file.h"
#include "base/random.h"
#include "base/text.h"
#include "unit.h"

enum { SEED_LIMIT_BYTES = 2 * 1024 * 1024, MUTATED_BYTES = 4096 };

/* Replaces a short stretch with a piece of the seed, a telling word or a random byte. */
static Bytes mutate(Bytes data, Random *random, Arena *arena) {
    static const char *const WORDS[] = {"",  "\"", "[",    "]",  "{",     "}",  ",",          "\n",       "\r", " ",
                                        "-", "0",  "null", "\\", "1e999", "[]", "2147483648", "\xff\xfe", ":",  "'"};
    size_t at = (size_t)random_range(random, 0, (int64_t)data.size);
    size_t end = (size_t)random_range(random, (int64_t)at, (int64_t)(at + 3 < data.size ? at + 3 : data.size));
    size_t from = (size_t)random_range(random, 0, (int64_t)data.size);
    Buffer out = {0};
    buffer_append(&out, data.data, at);
    switch (random_range(random, 0, 2)) {
    case 0: buffer_append(&out, data.data + from, data.size - from < 12 ? data.size - from : 12); break;
    case 1: buffer_puts(&out, WORDS[random_next(random) % COUNT_OF(WORDS)]); break;
    default: buffer_putc(&out, (char)random_next(random)); break;
    }
    buffer_append(&out, data.data + end, data.size - end);
    return buffer_finish(&out, arena);
}

static void survives(const char *name, size_t runs) {
    const FuzzTarget *target = fuzz_target_named(name);
    glob_t seeds;
    REQUIRE(target && fuzz_find_seeds(target, &seeds));
    Random random = {1};
    for (size_t run = 0; run < runs; run++) {
        SCOPED_ARENA arena = {0};
        Bytes data = bytes_of("");
        Error error;
        CU_ASSERT(file_read(seeds.gl_pathv[run % seeds.gl_pathc], SEED_LIMIT_BYTES, &arena, &data, &error));
        data.size = data.size < MUTATED_BYTES ? data.size : MUTATED_BYTES;
        for (int64_t edits = run < seeds.gl_pathc ? 0 : random_range(&random, 1, 3); edits > 0; edits--)
            data = mutate(data, &random, &arena);
        const char *broken = target->run(data, &arena);
        if (broken) {
            ASSERT_TEXT(arena_printf(&arena, "%s, on %s", broken, text_printable(data, 300, &arena)), "no fault");
            break;
        }
    }
    globfree(&seeds);
}

TEST(the_answer_channel_survives_mutations) { survives("channel", 1000); }
TEST(growth_claims_survive_mutations) { survives("claim", 500); }
TEST(sanitizer_reports_survive_mutations) { survives("fault", 500); }
TEST(json_reports_survive_mutations) { survives("report", 300); }
TEST(compiled_objects_survive_mutations) { survives("object", 1000); }
TEST(package_settings_survive_mutations) { survives("package", 300); }
TEST(problem_files_survive_mutations) { survives("problem", 300); }
TEST(sheets_survive_mutations) { survives("sheet", 500); }
TEST(sources_survive_mutations) { survives("source", 200); }
TEST(the_default_validator_survives_mutations) { survives("tokens", 1000); }
TEST(values_survive_mutations) { survives("values", 2000); }
