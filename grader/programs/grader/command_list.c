#include "base/text.h"
#include "programs/grader/handlers.h"
#include "programs/options/setup.h"
#include "report/paint.h"
#include "report/problem_json.h"

#include <string.h>

static int wider(int width, const char *text) { return (int)strlen(text) > width ? (int)strlen(text) : width; }

static void list_as_text(const Problem **problems, size_t count, bool colour, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    int width = (int)strlen("problem");
    int title_width = (int)strlen("title");
    for (size_t i = 0; i < count; i++) {
        width = wider(width, problems[i]->id);
        title_width = wider(title_width, problems[i]->topic_count > 0 ? problems[i]->title : "");
    }
    paint_printf(out, colour, PAINT_DIM, "%-*s  %-10s %5s %9s  %-*s  %s", width, "problem", "difficulty", "time",
                 "memory", title_width, "title", "topics");
    for (size_t i = 0; i < count; i++) {
        const Problem *problem = problems[i];
        buffer_printf(out, "\n%-*s  %-10s %5s %5lld MiB  %s", width, text_printable_name(problem->id, &scratch),
                      text_printable_name(problem->difficulty ? problem->difficulty : "-", &scratch),
                      problem->time_limit_ms > 0 ? arena_printf(&scratch, "%g s", problem->time_limit_ms / 1000) : "-",
                      (long long)problem->memory_limit_kib / 1024, text_printable_name(problem->title, &scratch));
        for (size_t k = 0; k < problem->topic_count; k++)
            buffer_printf(out, "%*s%s%s", k == 0 ? title_width - (int)strlen(problem->title) : 0, "",
                          k == 0 ? "  " : ", ", problem->topics[k]);
    }
    buffer_putc(out, '\n');
}

bool command_list(const Invocation *invocation, ExitStatus *status, Error *error) {
    enum { TEXT, JSON };
    static const char *const FORMATS[] = {[TEXT] = "text", [JSON] = "json", NULL};
    SCOPED_SETUP setup = {0};
    const Problem **problems;
    size_t count, format;
    (void)status;
    if (!option_choice(invocation, OPTION_FORMAT, FORMATS, &format, error) || !setup_read(invocation, &setup, error) ||
        !catalog_list(&setup.catalog, invocation->arena, &problems, &count, error))
        return false;
    if (format == JSON) {
        SCOPED_JSON json = cJSON_CreateObject();
        cJSON *list = cJSON_AddArrayToObject(json, "problems");
        for (size_t i = 0; i < count; i++)
            cJSON_AddItemToArray(list, problem_summary_to_json(problems[i]));
        return write_json_output(invocation, json, error);
    }
    SCOPED_BUFFER text = {0};
    list_as_text(problems, count, output_has_colour(invocation), &text);
    return write_output(invocation, buffer_view(&text), error);
}
