#include "base/text.h"
#include "problem/starter.h"
#include "programs/grader/handlers.h"
#include "programs/options/setup.h"
#include "report/markup.h"
#include "report/problem_json.h"

bool command_show(const Invocation *invocation, ExitStatus *status, Error *error) {
    enum { TEXT, JSON, MARKDOWN, HTML };
    static const char *const FORMATS[] = {
        [TEXT] = "text", [JSON] = "json", [MARKDOWN] = "markdown", [HTML] = "html", NULL};
    SCOPED_SETUP setup = {0};
    SCOPED_BUFFER out = {0};
    const Problem *problem;
    size_t format;
    (void)status;
    if (!option_choice(invocation, OPTION_FORMAT, FORMATS, &format, error) ||
        !setup_read_problem(invocation, &setup, &problem, error))
        return false;
    if (format == JSON) {
        SCOPED_JSON json = problem_to_json(problem);
        return write_json_output(invocation, json, error);
    }
    const char *markdown = problem_markdown(problem, invocation->arena);
    if (format == TEXT)
        markdown_to_terminal(markdown, output_has_colour(invocation), &out);
    else if (format == HTML)
        markdown_to_html(markdown, &out);
    else
        buffer_puts(&out, text_printable(bytes_of(markdown), SIZE_MAX, invocation->arena));
    return write_output(invocation, buffer_view(&out), error);
}
