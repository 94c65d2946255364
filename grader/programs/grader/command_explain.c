#include "programs/grader/handlers.h"
#include "programs/options/setup.h"
#include "report/explanation.h"
#include "suite/oracle.h"

bool command_explain(const Invocation *invocation, ExitStatus *status, Error *error) {
    enum { TEXT, JSON, HTML };
    static const char *const FORMATS[] = {[TEXT] = "text", [JSON] = "json", [HTML] = "html", NULL};
    SCOPED_SETUP setup = {0};
    SCOPED_JSON explanation = NULL;
    SCOPED_BUFFER out = {0};
    const Problem *problem;
    Bytes text, input;
    size_t format;
    (void)status;
    if (!option_choice(invocation, OPTION_FORMAT, FORMATS, &format, error) ||
        !setup_read_problem(invocation, &setup, &problem, error) || !setup_input_text(invocation, &text, error) ||
        !setup_open_toolchain(&setup, error))
        return false;
    SCOPED_ORACLE oracle = oracle_open(setup.toolchain, problem);
    if (!oracle_read_input(oracle, text, invocation->arena, &input, error) ||
        !oracle_explain(oracle, input, &explanation, error))
        return false;
    if (format == JSON)
        return write_json_output(invocation, explanation, error);
    if (format == HTML)
        explanation_to_html(explanation, problem->title, &out);
    else
        explanation_to_text(explanation, output_has_colour(invocation), &out);
    return write_output(invocation, buffer_view(&out), error);
}
