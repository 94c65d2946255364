#include "base/machine.h"
#include "base/text.h"
#include "report/json.h"
#include "server/api/api.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_PAGE = 50, MAX_PAGE = 200, MAX_WAIT_SECONDS = 60, KEY_LIMIT_BYTES = 100 };

bool api_submit(Request *request) {
    const char *key = exchange_header(request->exchange, "Idempotency-Key");
    if (key && (!*key || strlen(key) > KEY_LIMIT_BYTES))
        return fail_input(request->error, "an Idempotency-Key must have 1 to %d bytes", KEY_LIMIT_BYTES);
    SubmittedFile entry;
    Admission admission;
    int64_t id;
    if (!request_read_file(request, &entry) ||
        !queue_submit(request_database(request), request->user.id, &entry,
                      key ? text_printable_name(key, request->arena) : NULL, &admission, &id, request->error) ||
        !request_check_admission(request, admission))
        return false;
    SCOPED_JSON json = cJSON_CreateObject();
    json_add_integer(json, "id", id);
    exchange_add_header(request->exchange, "Location", arena_printf(request->arena, "/api/submissions/%" PRId64, id));
    return reply_json(request, MHD_HTTP_ACCEPTED, json);
}

static void add_summary(cJSON *json, const Submission *submission) {
    static const char *const STATES[] = {[STATE_QUEUED] = "queued", [STATE_RUNNING] = "running", [STATE_DONE] = "done"};
    json_add_integer(json, "id", submission->id);
    json_add_text(json, "state", STATES[submission->state]);
    json_add_text(json, "user", submission->user);
    json_add_text(json, "problem", submission->problem);
    json_add_text(json, "name", submission->name);
    json_add_integer(json, "submitted_at", submission->submitted_at);
    json_add_text(json, "verdict", submission->verdict);
    if (submission->score >= 0)
        json_add_integer(json, "score", submission->score);
}

static bool read_filter(Request *request, SubmissionFilter *filter) {
    const char *problem_id = exchange_query(request->exchange, "problem");
    const char *name = exchange_query(request->exchange, "user");
    const Problem *problem = NULL;
    User user = request_is_owners(request) ? (User){0} : request->user;
    if (name && !request_is_owners(request) && strcmp(name, request->user.name) != 0)
        return refuse(request, MHD_HTTP_FORBIDDEN, "only the owner may list another user's submissions");
    if ((name && !request_find_user(request, name, &user)) ||
        (problem_id && !request_find_problem(request, problem_id, &problem)))
        return false;
    *filter = (SubmissionFilter){.user_id = user.id, .problem = problem_id, .limit = DEFAULT_PAGE};
    return request_query_integer(request, "before", 1, INT64_MAX, &filter->before_id) &&
           request_query_integer(request, "limit", 1, MAX_PAGE, &filter->limit);
}

bool api_list_submissions(Request *request) {
    SubmissionFilter filter;
    if (!read_filter(request, &filter))
        return false;
    size_t page = (size_t)filter.limit++; /* one more shows whether there is a next page */
    Submission *submissions;
    size_t count;
    if (!submission_list(request_database(request), filter, request->arena, &submissions, &count, request->error))
        return false;
    SCOPED_JSON json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "submissions");
    for (size_t i = 0; i < count && i < page; i++)
        add_summary(json_push_object(list), &submissions[i]);
    if (count > page)
        json_add_integer(json, "next", submissions[page - 1].id);
    return reply_json(request, MHD_HTTP_OK, json);
}

/* Another number whenever there is something new to show. */
static int64_t revision_of(const Submission *submission) {
    Hasher hasher;
    hash_start(&hasher);
    hash_number(&hasher, submission->state);
    hash_number(&hasher, submission->ahead);
    hash_text(&hasher, submission->progress.stage);
    hash_number(&hasher, submission->progress.done);
    Digest digest = hash_finish(&hasher);
    digest.hex[7] = '\0';
    return strtol(digest.hex, NULL, 16);
}

/* A report from before the exam has a seed, and would give away what the exam keeps back. */
static bool add_exam_report(Request *request, cJSON *json, const char *stored) {
    SCOPED_JSON parsed = NULL;
    Report full;
    if (!json_parse(bytes_of(stored), &parsed, request->error))
        return false;
    if (!json_get(parsed, "seed")) {
        cJSON_AddRawToObject(json, "report", stored);
        return true;
    }
    if (!report_from_json(parsed, request->arena, &full, request->error))
        return false;
    Failure failure = {.message = "The details of earlier submissions are hidden during the exam."};
    Report bare = {.problem = full.problem,
                   .submission = full.submission,
                   .style = full.style,
                   .verdict = full.verdict,
                   .score = full.score,
                   .time_limit_ms = full.time_limit_ms,
                   .memory_limit_kib = full.memory_limit_kib,
                   .compiler_output = full.compiler_output,
                   .groups = full.groups,
                   .group_count = full.group_count,
                   .failure = full.failure ? &failure : NULL};
    memcpy(bare.checks, full.checks, sizeof bare.checks);
    cJSON_AddItemToObject(json, "report", report_to_json(&bare));
    return true;
}

static bool reply_with_submission(Request *request, const Submission *submission) {
    SCOPED_JSON json = cJSON_CreateObject();
    add_summary(json, submission);
    json_add_integer(json, "revision", revision_of(submission));
    if (submission->state == STATE_QUEUED)
        json_add_integer(json, "ahead", submission->ahead);
    if (submission->state == STATE_RUNNING) {
        cJSON *progress = cJSON_AddObjectToObject(json, "progress");
        bool has_stage = submission->progress.stage;
        json_add_text(progress, "stage", has_stage ? submission->progress.stage : "compiling");
        json_add_integer(progress, "done", has_stage ? submission->progress.done : 0);
        json_add_integer(progress, "total", has_stage ? submission->progress.total : 0);
    }
    json_add_text(json, "source", submission->source);
    if (submission->report && !request_is_in_exam(request))
        cJSON_AddRawToObject(json, "report", submission->report);
    else if (submission->report && !add_exam_report(request, json, submission->report))
        return false;
    return reply_json(request, MHD_HTTP_OK, json);
}

static bool find_visible(Request *request, int64_t id, Arena *arena, Submission *submission) {
    if (!submission_find(request_database(request), id, arena, submission, request->error))
        return false;
    request_release_database(request);
    return (submission->id && (request_is_owners(request) || submission->user_id == request->user.id)) ||
           refuse(request, MHD_HTTP_NOT_FOUND, "you have no submission %.100s", request->parameter);
}

bool api_show_submission(Request *request) {
    int64_t id;
    int64_t wait_seconds = 0;
    int64_t seen = INT64_MIN;
    SCOPED_SUBSCRIPTION subscription = {0};
    if (!text_to_integer(request->parameter, &id))
        id = 0;
    if (!request_query_integer(request, "wait", 0, MAX_WAIT_SECONDS, &wait_seconds) ||
        !request_query_integer(request, "revision", INT32_MIN, INT32_MAX, &seen) ||
        (wait_seconds && !request_subscribe(request, &subscription, topic_of_submission(id))))
        return false;
    double deadline_ms = machine_now_ms() + (double)wait_seconds * 1000;
    for (;;) {
        SCOPED_ARENA scratch = {0};
        Submission submission;
        if (!find_visible(request, id, &scratch, &submission))
            return false;
        bool is_update = submission.state == STATE_DONE || (seen != INT64_MIN && seen != revision_of(&submission));
        if (is_update || !subscription_wait(&subscription, deadline_ms))
            return reply_with_submission(request, &submission);
    }
}

static bool is_id(const cJSON *field) {
    double number = field->valuedouble;
    return cJSON_IsNumber(field) && number >= 1 && number < 1e15 && number == (double)(int64_t)number;
}

/* A misspelt field must not turn into "everything". */
static bool read_rejudge_field(Request *request, const cJSON *field, RejudgeFilter *filter) {
    const char *text = cJSON_GetStringValue(field);
    const Problem *problem;
    User user = {0};
    Verdict verdict;
    if (strcmp(field->string, "submission") == 0 && is_id(field)) {
        filter->submission_id = (int64_t)field->valuedouble;
    } else if (strcmp(field->string, "problem") == 0 && text) {
        filter->problem = text;
        return request_find_problem(request, text, &problem);
    } else if (strcmp(field->string, "user") == 0 && text) {
        if (!request_find_user(request, text, &user))
            return false;
        filter->user_id = user.id;
    } else if (strcmp(field->string, "verdict") == 0 && text && verdict_from_code(text, &verdict)) {
        filter->verdict = verdict_code(verdict);
    } else {
        return fail_input(request->error,
                          "cannot use \"%.100s\": give a \"submission\" id, a \"problem\", a \"user\" or "
                          "a \"verdict\" such as \"IE\"",
                          field->string);
    }
    return true;
}

bool api_rejudge(Request *request) {
    RejudgeFilter wanted = {0};
    const cJSON *field;
    cJSON_ArrayForEach(field, request->body) {
        if (!read_rejudge_field(request, field, &wanted))
            return false;
    }
    /* Problem by problem, so that submissions to one that is no longer served keep their verdicts. */
    const Problems *problems = &request->service->config.problems;
    int64_t total = 0;
    for (size_t i = 0; i < problems->count; i++) {
        RejudgeFilter filter = wanted;
        filter.problem = problems->items[i]->id;
        int64_t count = 0;
        if ((!wanted.problem || strcmp(wanted.problem, filter.problem) == 0) &&
            !queue_rejudge(request_database(request), filter, &count, request->error))
            return false;
        total += count;
    }
    SCOPED_JSON json = cJSON_CreateObject();
    json_add_integer(json, "queued", total);
    return reply_json(request, MHD_HTTP_ACCEPTED, json);
}
