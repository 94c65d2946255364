#include "problem/starter.h"
#include "report/markup.h"
#include "server/api/api.h"
#include "value/literal.h"
#include "value/stream.h"

#include <string.h>

static void add_html(cJSON *object, const char *key, const char *markdown) {
    if (!markdown)
        return;
    SCOPED_BUFFER html = {0};
    markdown_to_html(markdown, &html);
    json_add_text(object, key, buffer_view(&html).data);
}

static void add_summary(const Request *request, cJSON *json, const Problem *problem, const Standing *standing) {
    const JudgeOptions *options = &request->service->config.options;
    double time_limit_ms = options->time_limit_ms > 0 ? options->time_limit_ms : problem->time_limit_ms;
    int64_t memory_limit_kib = options->memory_limit_kib ? options->memory_limit_kib : problem->memory_limit_kib;
    json_add_text(json, "id", problem->id);
    json_add_text(json, "title", problem->title);
    json_add_text(json, "difficulty", problem->difficulty);
    if (time_limit_ms > 0)
        cJSON_AddNumberToObject(json, "time_limit_ms",
                                time_limit_ms * (options->time_factor > 0 ? options->time_factor : 1));
    if (memory_limit_kib)
        json_add_integer(json, "memory_limit_kib", memory_limit_kib);
    cJSON_AddItemToObject(json, "progress", standing_to_json(request, standing));
}

static void add_statement(cJSON *json, const Problem *problem, Arena *arena) {
    const char *markdown = problem_markdown(problem, arena);
    json_add_text(json, "statement", markdown);
    add_html(json, "statement_html", markdown);
    cJSON *starters = cJSON_AddObjectToObject(json, "starters");
    if (problem->kind == PROBLEM_TYPED)
        json_add_text(starters, "function", problem_starter(problem, STYLE_FUNCTION, arena));
    json_add_text(starters, "stdin", problem_starter(problem, STYLE_STDIN, arena));
    cJSON *examples = cJSON_AddArrayToObject(json, "examples");
    for (size_t i = 0; i < problem->example_count; i++) {
        SCOPED_BUFFER input = {0};
        SCOPED_BUFFER answer = {0};
        literal_write_arguments(&problem->signature, problem->examples[i].arguments, &input);
        stream_write_answer(&problem->signature.result, problem->examples[i].answer, &answer);
        cJSON *example = json_push_object(examples);
        json_add_text(example, "input", buffer_view(&input).data);
        json_add_text(example, "answer", buffer_view(&answer).data);
    }
}

static void add_follow_up(const Request *request, cJSON *json, const Stage *stage) {
    SCOPED_BUFFER question = {0};
    SCOPED_BUFFER answer = {0};
    buffer_printf(&question, "%s\n\n", stage->question);
    for (size_t i = 0; i < stage->choices.count; i++)
        buffer_printf(&question, "- %s\n", stage->choices.items[i]);
    if (stage->kind == STAGE_CHOICE)
        buffer_printf(&answer, "%s\n\n", stage->choices.items[stage->correct]);
    if (stage->answer)
        buffer_puts(&answer, stage->answer);
    add_html(json, "question_html", question.data);
    add_html(json, "answer_html", answer.data);
    if (problems_find(&request->service->config.problems, stage->problem))
        json_add_text(json, "problem", stage->problem);
}

static void add_guidance(const Request *request, cJSON *json, const Interview *interview, bool is_solved) {
    cJSON *hints = cJSON_AddArrayToObject(json, "hints");
    cJSON *follow_ups = cJSON_AddArrayToObject(json, "follow_ups");
    if (request->service->config.options.feedback == FEEDBACK_VERDICT)
        return;
    for (size_t i = 0; i < interview->hints.count; i++)
        add_html(json_push_object(hints), "html", interview->hints.items[i]);
    for (size_t i = 0; i < interview->follow_up_count; i++)
        add_follow_up(request, json_push_object(follow_ups), &interview->follow_ups[i]);
    if (is_solved)
        add_html(json, "editorial_html", interview->editorial);
}

bool api_list_problems(Request *request) {
    const Problems *problems = &request->service->config.problems;
    Standing *standings;
    size_t count;
    if (!standing_list(request_database(request), request->user.id, request->arena, &standings, &count, request->error))
        return false;
    SCOPED_JSON json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "problems");
    for (size_t i = 0; i < problems->count; i++)
        add_summary(request, json_push_object(list), problems->items[i],
                    standing_for(standings, count, problems->items[i]->id));
    return reply_json(request, MHD_HTTP_OK, json);
}

bool api_show_problem(Request *request) {
    const Problem *problem;
    Standing *standings;
    size_t count;
    if (!request_find_problem(request, request->parameter, &problem) ||
        !standing_list(request_database(request), request->user.id, request->arena, &standings, &count, request->error))
        return false;
    const Standing *standing = standing_for(standings, count, problem->id);
    size_t index = problems_index(&request->service->config.problems, problem->id);
    SCOPED_JSON json = cJSON_CreateObject();
    add_summary(request, json, problem, standing);
    add_statement(json, problem, request->arena);
    cJSON_AddBoolToObject(json, "can_explain", problem->explainer && !request_is_in_exam(request));
    add_guidance(request, json, &request->service->interviews[index], standing && standing->score == MAX_SCORE);
    return reply_json(request, MHD_HTTP_OK, json);
}
