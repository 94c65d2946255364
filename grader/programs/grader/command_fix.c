#include "base/file.h"
#include "base/text.h"
#include "judge/fix/changed_lines.h"
#include "programs/grader/handlers.h"
#include "programs/options/setup.h"
#include "report/fix.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_json(const Invocation *invocation, const Report *report, const Fix *fix, Error *error) {
    SCOPED_JSON json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "format", 1);
    json_add_text(json, "problem", report->problem);
    json_add_text(json, "submission", report->submission);
    json_add_text(json, "seed", report->seed);
    json_add_text(json, "verdict", verdict_code(report->verdict));
    if (fix->edit_count > 0)
        cJSON_AddItemToObject(json, "fix", fix_to_json(fix));
    return write_json_output(invocation, json, error);
}

/* The source has lost its carriage returns, without which the diff would not apply to its file. */
static Bytes with_line_ends_of(const char *path, Bytes diff, Arena *arena) {
    Bytes raw;
    Error unreadable;
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        !file_read(path, SOURCE_LIMIT_BYTES, arena, &raw, &unreadable) || !memmem(raw.data, raw.size, "\r\n", 2))
        return diff;
    Buffer text = {0};
    size_t count;
    const Bytes *lines = split_lines(diff, arena, &count);
    for (size_t i = 0; i < count; i++) {
        bool is_whole_line = i >= 2 && strchr(" +-", *lines[i].data) && (i + 1 == count || *lines[i + 1].data != '\\');
        buffer_append(&text, lines[i].data, lines[i].size - 1);
        buffer_puts(&text, is_whole_line ? "\r\n" : "\n");
    }
    return buffer_finish(&text, arena);
}

/* Only the diff goes to standard output, so that it can be piped to patch. */
static bool write_text(const Invocation *invocation, const Report *report, const Fix *fix, Error *error) {
    const char *name = text_printable_name(report->submission, invocation->arena);
    SCOPED_BUFFER diff = {0};
    if (report->verdict == VERDICT_AC) {
        fprintf(stderr, "%s is accepted as it is.\n", name);
    } else if (fix->edit_count == 0) {
        fprintf(stderr, "%s is %s, and no small edit was found that mends it. `grader judge` shows how it fails.\n",
                name, verdict_code(report->verdict));
    } else {
        fprintf(stderr, "%s is %s. This edit %s%s:\n", name, verdict_code(report->verdict), fix_claim(fix),
                fix->has_reference ? "" : ", which does not prove it right");
        fix_to_diff(fix, &diff);
    }
    Bytes text = buffer_view(&diff);
    if (isatty(STDOUT_FILENO) && !option_given(invocation, OPTION_OUTPUT))
        text = bytes_of(text_printable(text, SIZE_MAX, invocation->arena));
    else
        text = with_line_ends_of(fix->file ? fix->original.name : invocation->operands[1], text, invocation->arena);
    return write_output(invocation, text, error);
}

bool command_fix(const Invocation *invocation, ExitStatus *status, Error *error) {
    enum { TEXT, JSON };
    static const char *const FORMATS[] = {[TEXT] = "text", [JSON] = "json", NULL};
    SCOPED_SETUP setup = {0};
    const Problem *problem;
    Source source;
    Report report;
    Fix fix;
    size_t format;
    for (size_t i = 1; i < invocation->operand_count; i++)
        if (file_is_same(option_text(invocation, OPTION_OUTPUT, ""), invocation->operands[i]))
            return fail_input(error, "--output names the solution itself, which fix never changes; name another file");
    if (!option_choice(invocation, OPTION_FORMAT, FORMATS, &format, error) ||
        !setup_read_problem(invocation, &setup, &problem, error) ||
        !source_load_all(invocation->operands + 1, invocation->operand_count - 1, invocation->arena, &source, error) ||
        !setup_open_suite(&setup, problem, error))
        return false;
    setup.judge.verdict_only = true;
    if (!judge(setup.suite, &source, &setup.judge, invocation->arena, &report, error) ||
        !fix_find(setup.suite, &source, &report, &setup.judge, invocation->arena, &fix, error))
        return false;
    *status = report.verdict == VERDICT_AC || fix.edit_count > 0 ? STATUS_ACCEPTED : STATUS_REJECTED;
    return (format == JSON ? write_json : write_text)(invocation, &report, &fix, error);
}
