#include "programs/practice/handlers.h"

#include "base/file.h"
#include "base/text.h"
#include "practice/debrief.h"
#include "practice/practice.h"
#include "programs/options/setup.h"

#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

enum { MAX_MINUTES = 24 * 60 };

/* Refuses a debrief that could not be saved now, and not when the interview is over. */
static bool read_debrief_format(const Invocation *invocation, DebriefFormat *format, Error *error) {
    static const char *const names[] = {[DEBRIEF_MARKDOWN] = "markdown", [DEBRIEF_HTML] = "html", NULL};
    const char *path = option_text(invocation, OPTION_OUTPUT, NULL);
    size_t chosen = DEBRIEF_MARKDOWN;
    if (!option_choice(invocation, OPTION_FORMAT, names, &chosen, error))
        return false;
    *format = (DebriefFormat)chosen;
    if (!path)
        return !option_given(invocation, OPTION_FORMAT) ||
               fail_input(error, "--format is that of the saved debrief: add --output FILE");
    if (!option_given(invocation, OPTION_FORMAT) && (text_ends_with(path, ".html") || text_ends_with(path, ".htm")))
        *format = DEBRIEF_HTML;
    if (text_ends_with(path, ".c") || folder_exists(path))
        return fail_input(error, "--output %s: it names the debrief's file, such as debrief.md or debrief.html", path);
    return access(file_exists(path) ? path : path_parent(invocation->arena, path), W_OK) == 0 ||
           fail_input_errno(error, "cannot write %s", path);
}

static bool save_debrief(const Invocation *invocation, History *history, const InterviewRecord *record,
                         DebriefFormat format, Error *error) {
    if (!option_given(invocation, OPTION_OUTPUT))
        return true;
    SCOPED_BUFFER text = {0};
    return debrief_write(history, record, format, &text, error) && write_output(invocation, buffer_view(&text), error);
}

bool command_practice(const Invocation *invocation, ExitStatus *status, Error *error) {
    (void)status;
    SCOPED_SETUP setup = {0};
    PracticeOptions options = {
        .problem = invocation->operand_count > 0 ? invocation->operands[0] : NULL,
        .fresh = option_given(invocation, OPTION_FRESH),
        .saves_debrief = option_given(invocation, OPTION_OUTPUT),
    };
    DebriefFormat format;
    const char *path;
    if (!setup_read(invocation, &setup, error) ||
        !option_integer(invocation, OPTION_MINUTES, 1, MAX_MINUTES, &options.minutes, error) ||
        !read_debrief_format(invocation, &format, error) || !history_path(invocation->arena, &path, error) ||
        !setup_open_toolchain(&setup, error))
        return false;
    options.judge = setup.judge;
    options.toolchain = setup.toolchain;
    const char *from_environment = getenv("GRADER_SEED");
    if (option_given(invocation, OPTION_SEED) || (from_environment && *from_environment))
        options.test_seed = &setup.seed;
    uint32_t drawn;
    if (getrandom(&drawn, sizeof drawn, 0) < 0)
        return fail_errno(error, "cannot draw a random seed");
    options.seed = option_given(invocation, OPTION_SEED) ? setup.seed : drawn;

    SCOPED_HISTORY history = NULL;
    InterviewRecord record;
    return history_open(path, true, &history, error) &&
           practice_run(&options, history, invocation->arena, &record, error) &&
           save_debrief(invocation, history, &record, format, error);
}
