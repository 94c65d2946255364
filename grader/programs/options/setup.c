#include "programs/options/setup.h"

#include "base/file.h"
#include "base/text.h"
#include "report/paint.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

enum { MAX_JOBS = 1024, MAX_MEMORY_MIB = 1024 * 1024, INPUT_FILE_BYTES = 64 * 1024 * 1024 };

static bool read_seed(const Invocation *invocation, uint64_t *seed, Error *error) {
    const char *inherited = getenv("GRADER_SEED");
    const char *text = option_text(invocation, OPTION_SEED, inherited && *inherited ? inherited : NULL);
    *seed = DEFAULT_SEED;
    if (!text)
        return true;
    if (strcmp(text, "random") == 0)
        return getrandom(seed, sizeof *seed, 0) == sizeof *seed || fail_errno(error, "cannot draw a random seed");
    errno = 0;
    *seed = strtoull(text, NULL, 10);
    /* The text is not repeated, since a seed may be a secret. */
    return (*text && !text[strspn(text, "0123456789")] && errno == 0) ||
           fail_input(error, "%s takes a whole number from 0 to 2^64-1, or random",
                      option_given(invocation, OPTION_SEED) ? "--seed" : "GRADER_SEED");
}

static bool read_judge_options(const Invocation *invocation, JudgeOptions *options, Error *error) {
    const char *const styles[] = {style_name(STYLE_FUNCTION), style_name(STYLE_STDIN), NULL};
    static const char *const FEEDBACKS[] = {[FEEDBACK_FULL] = "full", [FEEDBACK_VERDICT] = "verdict", NULL};
    int64_t jobs = 0, memory_mib = 0;
    double time_limit_s = 0;
    size_t style, feedback;
    if (!option_integer(invocation, OPTION_JOBS, 1, MAX_JOBS, &jobs, error) ||
        !option_integer(invocation, OPTION_MEMORY_LIMIT, 1, MAX_MEMORY_MIB, &memory_mib, error) ||
        !option_real(invocation, OPTION_TIME_LIMIT, 0.001, 3600, &time_limit_s, error) ||
        !option_real(invocation, OPTION_TIME_FACTOR, 0.01, 1000, &options->time_factor, error) ||
        !option_choice(invocation, OPTION_STYLE, styles, &style, error) ||
        !option_choice(invocation, OPTION_FEEDBACK, FEEDBACKS, &feedback, error))
        return false;
    options->quick = option_given(invocation, OPTION_QUICK);
    options->thorough = option_given(invocation, OPTION_THOROUGH);
    if (options->quick && options->thorough)
        return fail_input(error, "--quick runs the tests alone, and --thorough searches longer; give one of them");
    options->all = option_given(invocation, OPTION_ALL);
    options->jobs = (int)jobs;
    options->style = style_from_name(option_text(invocation, OPTION_STYLE, NULL));
    options->feedback = (Feedback)feedback;
    options->time_limit_ms = time_limit_s * 1000;
    options->memory_limit_kib = memory_mib * 1024;
    return true;
}

/* Once each, since a command may load a problem more than once, and on any thread. */
static void print_warning(void *context, const char *warning) {
    Setup *setup = context;
    pthread_mutex_lock(&setup->warnings_lock);
    if (!strstr(buffer_view(&setup->warnings).data, warning)) {
        buffer_puts(&setup->warnings, warning);
        fprintf(stderr, "grader: warning: %s\n", warning);
    }
    pthread_mutex_unlock(&setup->warnings_lock);
}

bool setup_read(const Invocation *invocation, Setup *setup, Error *error) {
    const OptionValues *folders = &invocation->options[OPTION_PROBLEMS];
    int64_t min_score = -1;
    *setup = (Setup){.catalog = {.folders = folders->values,
                                 .folder_count = folders->count,
                                 .validator_flags = option_text(invocation, OPTION_VALIDATOR_FLAGS, NULL)},
                     .sandbox.allow_unconfined_tools = option_given(invocation, OPTION_UNCONFINED_COMPILER),
                     .judge.catalog = &setup->catalog,
                     .warnings_lock = PTHREAD_MUTEX_INITIALIZER};
    if (!read_seed(invocation, &setup->seed, error) || !read_judge_options(invocation, &setup->judge, error) ||
        !option_integer(invocation, OPTION_MIN_SCORE, 0, MAX_SCORE, &min_score, error))
        return false;
    setup->min_score = (int)min_score;
    setup->catalog.sandbox = setup->sandbox;
    /* One judging has them in its report. */
    setup->catalog.on_warning = invocation->command == COMMAND_JUDGE ? NULL : print_warning;
    setup->catalog.warning_context = setup;
    setup->catalog.has_time_limit = setup->judge.time_limit_ms > 0;
    return true;
}

bool setup_read_problem(const Invocation *invocation, Setup *setup, const Problem **problem, Error *error) {
    if (!setup_read(invocation, setup, error))
        return false;
    setup->judge.problem_name = invocation->operands[0];
    return catalog_find(&setup->catalog, invocation->operands[0], invocation->arena, problem, error);
}

bool setup_open_toolchain(Setup *setup, Error *error) {
    return setup->toolchain || toolchain_open(setup->sandbox, &setup->toolchain, error);
}

bool setup_open_suite(Setup *setup, const Problem *problem, Error *error) {
    suite_close(setup->suite);
    setup->suite = NULL;
    return setup_open_toolchain(setup, error) &&
           suite_open(setup->toolchain, problem, setup->seed, setup->judge.jobs, &setup->suite, error);
}

void setup_close(Setup *setup) {
    suite_close(setup->suite);
    toolchain_close(setup->toolchain);
    buffer_free(&setup->warnings);
    setup->suite = NULL;
    setup->toolchain = NULL;
}

bool setup_input_text(const Invocation *invocation, Bytes *text, Error *error) {
    const char *given = option_text(invocation, OPTION_INPUT, NULL);
    if (!given)
        return fail_input(error, "--input is missing; give one such as --input '[2,3,1,4]' or --input @FILE");
    *text = bytes_of(given);
    return given[0] != '@' || file_read_text(strcmp(given, "@-") == 0 ? "/dev/stdin" : given + 1, INPUT_FILE_BYTES,
                                             invocation->arena, text, error);
}

static const char *output_path(const Invocation *invocation) {
    const char *path = option_text(invocation, OPTION_OUTPUT, "-");
    return strcmp(path, "-") == 0 ? NULL : path;
}

bool output_has_colour(const Invocation *invocation) { return !output_path(invocation) && paint_wanted(STDOUT_FILENO); }

bool write_output(const Invocation *invocation, Bytes bytes, Error *error) {
    if (output_path(invocation))
        return file_replace(output_path(invocation), bytes, error);
    return fd_write_all(STDOUT_FILENO, bytes.data, bytes.size) || fail_errno(error, "cannot write to standard output");
}

bool write_json_output(const Invocation *invocation, const cJSON *json, Error *error) {
    SCOPED_BUFFER text = {0};
    json_print(json, true, &text);
    buffer_putc(&text, '\n');
    return write_output(invocation, buffer_view(&text), error);
}

ExitStatus report_status(const Report *report, int min_score) {
    if (report->verdict == VERDICT_IE)
        return STATUS_FAILED;
    return (min_score < 0 ? report->verdict == VERDICT_AC : report->score >= min_score) ? STATUS_ACCEPTED
                                                                                        : STATUS_REJECTED;
}
