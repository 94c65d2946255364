#include "base/file.h"
#include "batch/shard.h"
#include "programs/grader/class_output.h"
#include "programs/grader/handlers.h"
#include "report/formats.h"

enum { REPORT_LIMIT_BYTES = 512 * 1024 * 1024 };

static bool read_part(const char *path, Arena *arena, Part *part, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_JSON json = NULL;
    Bytes text;
    part->name = path;
    if (!file_read_text(path, REPORT_LIMIT_BYTES, &scratch, &text, error))
        return false;
    if (!json_parse(text, &json, error))
        return fail_within(error, "%s is not a whole report in --format json", path);
    return cohort_from_json(json, arena, &part->cohort, error) || fail_within(error, "cannot merge %s", path);
}

bool command_merge(const Invocation *invocation, ExitStatus *status, Error *error) {
    ClassOutput output;
    if (!class_output_prepare(invocation, &output, error))
        return false;
    Part *parts = ARENA_NEW(invocation->arena, Part, invocation->operand_count);
    for (size_t i = 0; i < invocation->operand_count; i++)
        if (!read_part(invocation->operands[i], invocation->arena, &parts[i], error))
            return false;
    Cohort merged;
    return shard_merge(parts, invocation->operand_count, invocation->arena, &merged, error) &&
           class_output_finish(invocation, &output, &merged, status, error);
}
