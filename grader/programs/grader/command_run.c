#include "programs/grader/handlers.h"
#include "programs/options/setup.h"
#include "report/json.h"
#include "report/text.h"

bool command_run(const Invocation *invocation, ExitStatus *status, Error *error) {
    enum { TEXT, JSON };
    static const char *const FORMATS[] = {[TEXT] = "text", [JSON] = "json", NULL};
    SCOPED_SETUP setup = {0};
    const Problem *problem;
    Source source;
    Bytes input;
    CustomRun custom;
    size_t format;
    if (!option_choice(invocation, OPTION_FORMAT, FORMATS, &format, error) ||
        !setup_read_problem(invocation, &setup, &problem, error) || !setup_input_text(invocation, &input, error) ||
        !source_load(invocation->operands[1], invocation->arena, &source, error) ||
        !setup_open_toolchain(&setup, error))
        return false;
    SCOPED_ORACLE oracle = oracle_open(setup.toolchain, problem);
    if (!judge_custom_run_with(setup.toolchain, problem, oracle, &source, input, &setup.judge, invocation->arena,
                               &custom, error))
        return false;
    *status = custom.verdict == VERDICT_AC ? STATUS_ACCEPTED : STATUS_REJECTED;
    if (format == JSON) {
        SCOPED_JSON json = custom_run_to_json(&custom);
        return write_json_output(invocation, json, error);
    }
    SCOPED_BUFFER text = {0};
    custom_run_to_text(&custom, output_has_colour(invocation), &text);
    return write_output(invocation, buffer_view(&text), error);
}
