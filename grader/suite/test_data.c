#include "suite/test_data.h"

#include "base/file.h"

#define TEST_FILE_LIMIT_BYTES ((size_t)1024 * 1024 * 1024)

bool test_data_read_file(const TestFile *file, Arena *arena, TestData *data, Error *error) {
    return file_read_text(file->input_path, TEST_FILE_LIMIT_BYTES, arena, &data->input, error) &&
           file_read_text(file->answer_path, TEST_FILE_LIMIT_BYTES, arena, &data->expected, error);
}
