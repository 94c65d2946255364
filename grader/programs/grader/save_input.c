#include "programs/grader/save_input.h"

#include "base/file.h"
#include "judge/debug_file.h"

#include <stdio.h>
#include <unistd.h>

bool save_input_check(const Invocation *invocation, const JudgeOptions *options, Error *error) {
    const char *path = option_text(invocation, OPTION_SAVE_INPUT, NULL);
    if (!path)
        return true;
    if (options->feedback == FEEDBACK_VERDICT)
        return fail_input(error, "--save-input would reveal a test, which an exam's feedback must not; leave it out");
    for (size_t i = 1; i < invocation->operand_count; i++)
        if (file_is_same(path, invocation->operands[i]))
            return fail_input(error, "--save-input names the solution itself; name another file, such as input.txt");
    if (folder_exists(path))
        return fail_input(error, "--save-input %s is a folder; name a file, such as input.txt", path);
    return access(file_exists(path) ? path : path_parent(invocation->arena, path), W_OK) == 0 ||
           fail_input_errno(error, "cannot write %s", path);
}

bool save_input(const Invocation *invocation, const Problem *problem, const Report *report, Error *error) {
    const char *path = option_text(invocation, OPTION_SAVE_INPUT, NULL);
    SCOPED_BUFFER text = {0};
    if (path && !report->whole_input.data)
        fputs("grader: no input made it fail, so --save-input wrote nothing\n", stderr);
    return !path || !report->whole_input.data ||
           (input_write_whole(problem, report->style, report->whole_input, &text, error) &&
            file_replace(path, buffer_view(&text), error));
}
