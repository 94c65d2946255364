#include "cli/handlers.h"
#include "cli/setup.h"
#include "report/json.h"
#include "report/text.h"

bool command_run(const Invocation *invocation, ExitStatus *status, Error *error) {
    enum { TEXT, JSON };
    static const char *const FORMATS[] = {[TEXT] = "text", [JSON] = "json", NULL};
    SCOPED_SETUP setup = {0};
    const Problem *problem;
    Source source;
    Bytes input;
    Tryout tryout;
    size_t format;
    if (!option_choice(invocation, OPTION_FORMAT, FORMATS, &format, error) ||
        !setup_read_problem(invocation, &setup, &problem, error) || !setup_input_text(invocation, &input, error) ||
        !source_load(invocation->operands[1], invocation->arena, &source, error) ||
        !setup_open_toolchain(&setup, error))
        return false;
    SCOPED_ORACLE oracle = oracle_open(setup.toolchain, problem);
    if (!judge_tryout_with(setup.toolchain, problem, oracle, &source, input, &setup.judge, invocation->arena, &tryout,
                           error))
        return false;
    *status = tryout.verdict == VERDICT_AC ? STATUS_ACCEPTED : STATUS_REJECTED;
    if (format == JSON) {
        SCOPED_JSON json = tryout_to_json(&tryout);
        return write_json_output(invocation, json, error);
    }
    SCOPED_BUFFER text = {0};
    tryout_to_text(&tryout, output_has_colour(invocation), &text);
    return write_output(invocation, buffer_view(&text), error);
}
