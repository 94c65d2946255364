#include "authoring/verify.h"
#include "programs/grader/handlers.h"
#include "programs/options/setup.h"
#include "report/paint.h"
#include "report/quote.h"

#include <stdio.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

static void show_progress(const char *check, size_t done, size_t total) {
    fprintf(stderr, CLEAR_LINE "checking %s %zu/%zu", check, done, total);
}

bool command_problem_verify(const Invocation *invocation, ExitStatus *status, Error *error) {
    static const char *const FORMATS[] = {"text", "json", NULL};
    SCOPED_SETUP setup = {0};
    size_t as_json;
    const Problem *problem;
    if (!option_choice(invocation, OPTION_FORMAT, FORMATS, &as_json, error) || !setup_read(invocation, &setup, error) ||
        !catalog_find(&setup.catalog, invocation->operands[0], invocation->arena, &problem, error) ||
        !setup_open_toolchain(&setup, error))
        return false;

    VerifyOptions options = {.seed = setup.seed,
                             .judge = setup.judge,
                             .mutants = option_given(invocation, OPTION_MUTANTS),
                             .on_progress = paint_wanted(STDERR_FILENO) ? show_progress : NULL};
    Verification verification;
    bool finished = verify_problem(setup.toolchain, problem, &options, invocation->arena, &verification, error);
    if (options.on_progress)
        fputs(CLEAR_LINE, stderr);
    if (!finished)
        return false;

    SCOPED_BUFFER out = {0};
    if (as_json) {
        SCOPED_JSON json = verification_to_json(&verification);
        quote_json(&out, json, true);
        buffer_putc(&out, '\n');
    } else {
        verification_to_text(&verification, output_has_colour(invocation), &out);
    }
    *status = verification_count(&verification, SEVERITY_FAILED) > 0 ? STATUS_REJECTED : STATUS_ACCEPTED;
    return write_output(invocation, buffer_view(&out), error);
}
