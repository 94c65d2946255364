#include "suite/test_data.h"

#include "base/file.h"
#include "base/text.h"

#define TEST_FILE_LIMIT_BYTES ((size_t)1024 * 1024 * 1024)

static bool read_test_file(const char *path, Arena *arena, Bytes *contents, Error *error) {
    SCOPED_ARENA scratch = {0};
    Bytes raw;
    if (!file_read(path, TEST_FILE_LIMIT_BYTES, &scratch, &raw, error))
        return false;
    *contents = text_normalize(raw, arena);
    return true;
}

bool test_data_read_file(const TestFile *file, Arena *arena, TestData *data, Error *error) {
    return read_test_file(file->input_path, arena, &data->input, error) &&
           read_test_file(file->answer_path, arena, &data->expected, error);
}
