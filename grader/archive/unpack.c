#include "archive/unpack.h"

#include "archive/unpack_status.h"
#include "base/file.h"
#include "base/places.h"
#include "base/text.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

enum { SHOWN_ERROR_BYTES = 500 };

static const Limits UNPACK_LIMITS = {
    .cpu_ms = 120000, .wall_ms = 600000, .memory_kib = 1024 * 1024, .output_bytes = 16 * 1024 * 1024};

bool is_zip_file(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && (strcasecmp(ending, ".zip") == 0 || strcasecmp(ending, ".kpp") == 0) && file_exists(path);
}

static const char *take_field(Bytes *rest, Arena *arena) {
    size_t size = strnlen(rest->data, rest->size);
    const char *field = text_printable_name(arena_copy(arena, rest->data, size), arena);
    size += size < rest->size;
    *rest = (Bytes){rest->data + size, rest->size - size};
    return field;
}

static bool check_run(const RunResult *run, Arena *arena, Error *error) {
    const char *words = text_printable(text_trim(run->errors), SHOWN_ERROR_BYTES, arena);
    if (run->end == END_EXITED && run->exit_status == UNPACK_DONE)
        return true;
    if (run->end == END_EXITED && run->exit_status == UNPACK_REFUSED)
        return fail_input(error, "%s", words);
    if (run->end == END_EXITED)
        return fail_internal(error, "the unpacker ended with status %d: %s", run->exit_status, words);
    return fail_input(error, "it crashed the unpacker or passed its limits; unpack it and name the folder instead");
}

static bool run_unpacker(Sandbox *sandbox, Bytes zip, int64_t file_limit_bytes, Arena *arena, Unpacked *unpacked,
                         Error *error) {
    const char *program;
    if (!place_shipped("unpack", arena, &program, error) || !sandbox_folder(sandbox, arena, &unpacked->folder, error))
        return false;
    ToolSpec spec = {.argv = (const char *[]){program, arena_printf(arena, "%" PRId64, file_limit_bytes), NULL},
                     .folder = unpacked->folder,
                     .readable = (const char *[]){program, NULL},
                     .input = zip,
                     .limits = UNPACK_LIMITS,
                     .file_bytes = file_limit_bytes + UNPACK_LIMITS.output_bytes};
    RunResult run;
    if (!sandbox_run_tool(sandbox, &spec, arena, &run, error) || !check_run(&run, arena, error)) {
        folder_remove(unpacked->folder);
        return false;
    }
    while (run.output.size > 0) {
        SkippedEntry *skipped = ARENA_PUSH(arena, unpacked->skipped, unpacked->skipped_count);
        skipped->name = take_field(&run.output, arena);
        skipped->reason = take_field(&run.output, arena);
    }
    return true;
}

bool unpack_zip(Sandbox *sandbox, const char *path, int64_t file_limit_bytes, Arena *arena, Unpacked *unpacked,
                Error *error) {
    SCOPED_ARENA scratch = {0};
    Bytes zip;
    *unpacked = (Unpacked){0};
    if (!file_read(path, UNPACK_ZIP_LIMIT_BYTES, &scratch, &zip, error))
        return false;
    unpacked->digest = hash_of(zip);
    return run_unpacker(sandbox, zip, file_limit_bytes, arena, unpacked, error) ||
           fail_within(error, "cannot unpack %s", text_printable_name(path, &scratch));
}
