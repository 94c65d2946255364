/* Runs and explanations. They go through the queue like submissions, since no program ever runs under the
 * server itself; job_runner.h describes a question and its answer. */
#include "base/machine.h"
#include "server/api/api.h"

enum { INPUT_LIMIT_BYTES = 1024 * 1024, ANSWER_WAIT_SECONDS = 55 };

static bool await_answer(Request *request, int64_t question_id, const char **answer) {
    SCOPED_SUBSCRIPTION subscription = {0};
    double deadline_ms = machine_now_ms() + ANSWER_WAIT_SECONDS * 1000;
    if (!request_subscribe(request, &subscription, topic_of_question(question_id)))
        return false;
    do {
        if (!queue_read_answer(request_database(request), question_id, request->arena, answer, request->error))
            return false;
        request_release_database(request);
    } while (!*answer && subscription_wait(&subscription, deadline_ms));
    return *answer || refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE, "no worker was free in time; try again later");
}

static bool ask(Request *request, const SubmittedFile *entry, const char *input) {
    SCOPED_JSON question = cJSON_CreateObject();
    SCOPED_BUFFER text = {0};
    json_add_text(question, "problem", entry->problem);
    json_add_text(question, "input", input);
    json_add_text(question, "source", entry->source);
    json_add_text(question, "name", entry->name);
    json_add_text(question, "style", entry->style);
    json_print(question, false, &text);
    Admission admission;
    int64_t id = 0;
    if (!queue_ask(request_database(request), request->user.id, text.data, &admission, &id, request->error) ||
        !request_check_admission(request, admission))
        return false;
    const char *answer_text = NULL;
    bool answered = await_answer(request, id, &answer_text);
    Error ignored; /* it is dropped in time anyway */
    queue_forget(request_database(request), id, &ignored);
    SCOPED_JSON answer = NULL;
    if (!answered || !json_parse(bytes_of(answer_text), &answer, request->error))
        return false;
    if (json_get(answer, "result"))
        return reply_json(request, MHD_HTTP_OK, json_get(answer, "result"));
    bool is_bad_input = cJSON_IsTrue(json_get(answer, "bad_input"));
    return refuse(request, is_bad_input ? MHD_HTTP_BAD_REQUEST : MHD_HTTP_SERVICE_UNAVAILABLE, "%s",
                  json_text(answer, "error"));
}

bool api_run(Request *request) {
    SubmittedFile entry;
    const char *input;
    return request_read_file(request, &entry) && request_required_text(request, "input", INPUT_LIMIT_BYTES, &input) &&
           ask(request, &entry, input);
}

bool api_explain(Request *request) {
    if (request_is_in_exam(request))
        return refuse(request, MHD_HTTP_FORBIDDEN, "there are no explanations in an exam");
    SubmittedFile entry = {0};
    const Problem *problem;
    const char *input;
    if (!request_required_text(request, "problem", SMALL_TEXT_BYTES, &entry.problem) ||
        !request_required_text(request, "input", INPUT_LIMIT_BYTES, &input) ||
        !request_find_problem(request, entry.problem, &problem))
        return false;
    if (problem->kind != PROBLEM_TYPED)
        return fail_input(request->error, "\"%s\" has tests but no reference solver, so there is nothing to explain",
                          problem->id);
    return ask(request, &entry, input);
}
