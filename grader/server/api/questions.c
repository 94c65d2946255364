/* Runs, explanations and fixes. They go through the queue like submissions, since no program ever runs under the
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

static cJSON *question_about(const Request *request, const char *kind, const ProblemAccess *access,
                             const SubmittedFile *file) {
    cJSON *question = cJSON_CreateObject();
    json_add_text(question, "kind", kind);
    json_add_text(question, "problem", access->entry->id);
    json_add_integer(question, "assignment", access->within ? access->within->id : 0);
    cJSON_AddBoolToObject(question, "exam", access->is_exam && !request_is_owners(request));
    json_add_text(question, "source", file->source);
    json_add_text(question, "name", file->name);
    json_add_text(question, "style", file->style);
    return question;
}

static bool ask(Request *request, const ProblemAccess *access, const cJSON *question) {
    SCOPED_BUFFER text = {0};
    json_print(question, false, &text);
    Receipt receipt;
    if (!judge_config_publish_problem(request_database(request), &request->service->problems, access->entry,
                                      request->error) ||
        !queue_ask(request_database(request), request->user.id, text.data, &receipt, request->error) ||
        !request_check_room(request, receipt.status))
        return false;
    int64_t id = receipt.id;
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
    SubmittedFile file;
    ProblemAccess access;
    const char *input;
    if (!submission_read_file(request, &file, &access) ||
        !request_required_text(request, "input", INPUT_LIMIT_BYTES, &input))
        return false;
    SCOPED_JSON question = question_about(request, "run", &access, &file);
    json_add_text(question, "input", input);
    return ask(request, &access, question);
}

bool api_explain(Request *request) {
    ProblemAccess access;
    const char *problem, *input, *assignment = NULL;
    if (!request_required_text(request, "problem", SMALL_TEXT_BYTES, &problem) ||
        !request_required_text(request, "input", INPUT_LIMIT_BYTES, &input) ||
        !request_optional_text(request, "assignment", SMALL_TEXT_BYTES, &assignment) ||
        !access_find_problem(request, problem, assignment, &access))
        return false;
    if (access.is_exam && !request_is_owners(request))
        return refuse(request, MHD_HTTP_FORBIDDEN, "there are no explanations in an exam");
    if (access.entry->problem->kind != PROBLEM_TYPED)
        return fail_input(request->error, "\"%s\" has tests but no reference solver, so there is nothing to explain",
                          problem);
    SCOPED_JSON question = question_about(request, "explanation", &access, &(SubmittedFile){0});
    json_add_text(question, "input", input);
    return ask(request, &access, question);
}

bool api_fix(Request *request) {
    int64_t id = json_id(json_get(request->body, "submission"));
    Submission submission;
    ProblemAccess access;
    bool may_be_fixed;
    if (!id)
        return fail_input(request->error, "the body needs \"submission\", as an id");
    if (!submission_find_visible(request, id, request->arena, &submission) ||
        !submission_may_be_fixed(request, &submission, &may_be_fixed))
        return false;
    if (!may_be_fixed)
        return refuse(
            request, MHD_HTTP_FORBIDDEN,
            "a fix is for a submission that was judged wrong, and never in an exam or while an assignment on its problem runs");
    if (!access_find_problem(request, submission.problem, submission.assignment, &access))
        return false;
    SubmittedFile file = {.name = submission.name, .source = submission.source};
    SCOPED_JSON question = question_about(request, "fix", &access, &file);
    json_add_text(question, "report", submission.report);
    return ask(request, &access, question);
}
