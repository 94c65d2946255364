#include "base/machine.h"
#include "base/text.h"
#include "practice/advice.h"
#include "report/json.h"
#include "server/api/api.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_PAGE = 50, MAX_PAGE = 200, MAX_WAIT_SECONDS = 60, KEY_LIMIT_BYTES = 100 };

static bool check_style(Request *request, const Problem *problem, const char *style) {
    if (!style || style_from_name(style) == STYLE_STDIN)
        return true;
    if (style_from_name(style) != STYLE_FUNCTION)
        return fail_input(request->error, "\"style\" must be \"function\" or \"stdin\"");
    return problem->kind == PROBLEM_TYPED || fail_input(request->error, "\"%s\" has the stdin style only", problem->id);
}

bool submission_read_file(Request *request, SubmittedFile *file, ProblemAccess *access) {
    const char *assignment = NULL;
    *file = (SubmittedFile){.name = "solution.c"};
    if (!request_required_text(request, "problem", SMALL_TEXT_BYTES, &file->problem) ||
        !request_required_text(request, "source", SIZE_MAX, &file->source) ||
        !request_optional_text(request, "name", SMALL_TEXT_BYTES, &file->name) ||
        !request_optional_text(request, "style", SMALL_TEXT_BYTES, &file->style) ||
        !request_optional_text(request, "assignment", SMALL_TEXT_BYTES, &assignment) ||
        !access_find_problem(request, file->problem, assignment, access) ||
        !check_style(request, access->entry->problem, file->style))
        return false;
    if (!file->name[0])
        return fail_input(request->error, "\"name\" is empty; give a file's name, or leave it out");
    return strlen(file->source) <= SOURCE_LIMIT_BYTES ||
           refuse(request, MHD_HTTP_CONTENT_TOO_LARGE, "the source is over the limit of %d MiB",
                  SOURCE_LIMIT_BYTES >> 20);
}

static bool check_receipt(Request *request, const Receipt *receipt, const StoredAssignment *within) {
    if (receipt->status == QUEUE_OVER_QUOTA)
        return refuse(request, MHD_HTTP_FORBIDDEN,
                      "your submissions fill your quota of %" PRId64 " MiB; the owner can raise it with --quota",
                      request->service->quota_bytes >> 20);
    if (receipt->status != QUEUE_AGAINST_TERMS || !within)
        return request_check_room(request, receipt->status);
    if (receipt->admission != REFUSED_TOO_SOON)
        return access_refuse(request, within, receipt->admission);
    const char *seconds = arena_printf(request->arena, "%" PRId64, (receipt->wait_ms + 999) / 1000);
    exchange_add_header(request->exchange, "Retry-After", seconds);
    return refuse(request, MHD_HTTP_TOO_MANY_REQUESTS, "this was not submitted: your next attempt can be made in %s s",
                  seconds);
}

bool api_submit(Request *request) {
    const char *key = exchange_header(request->exchange, "Idempotency-Key");
    if (key && (!*key || strlen(key) > KEY_LIMIT_BYTES))
        return fail_input(request->error, "an Idempotency-Key must have 1 to %d bytes", KEY_LIMIT_BYTES);
    SubmittedFile file;
    ProblemAccess access;
    if (!submission_read_file(request, &file, &access))
        return false;
    if (access.rival)
        return fail_input(request->error,
                          "\"%s\" is in both %s and %s; say which, with \"assignment\" or --assignment-id",
                          file.problem, access.within->definition.id, access.rival->definition.id);
    Sender sender = {.user_id = request->user.id,
                     .request_key = key ? text_printable_name(key, request->arena) : NULL,
                     .assignment_id = access.within ? access.within->id : 0,
                     .quota_bytes = request_is_owners(request) ? 0 : request->service->quota_bytes};
    Database *database = request_database(request);
    Receipt receipt;
    if (!judge_config_publish_problem(database, &request->service->problems, access.entry, request->error) ||
        !queue_submit(database, sender, &file, &receipt, request->error) ||
        !check_receipt(request, &receipt, access.within))
        return false;
    int64_t id = receipt.id;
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
    json_add_text(json, "assignment", submission->assignment);
    json_add_text(json, "name", submission->name);
    json_add_integer(json, "submitted_at", submission->submitted_at);
    json_add_text(json, "verdict", submission->verdict);
    if (submission->score >= 0)
        json_add_integer(json, "score", submission->score);
    if (submission->is_partial)
        cJSON_AddTrueToObject(json, "partial");
}

static bool read_person(Request *request, int64_t *user_id) {
    const char *name = exchange_query(request->exchange, "user");
    User user = request_is_owners(request) ? (User){0} : request->user;
    if (name && request_is_owners(request) && !request_find_user(request, name, &user))
        return false;
    *user_id = user.id;
    return !name || request_is_owners(request) ||
           strcmp(user_name_key(name, request->arena), user_name_key(user.name, request->arena)) == 0 ||
           refuse(request, MHD_HTTP_FORBIDDEN, "only the owner may list another user's submissions");
}

static bool read_filter(Request *request, SubmissionFilter *filter) {
    const char *name = exchange_query(request->exchange, "assignment");
    const char *code = exchange_query(request->exchange, "verdict");
    const StoredAssignment *assignment = NULL;
    ProblemAccess access;
    Verdict verdict;
    *filter = (SubmissionFilter){.problem = exchange_query(request->exchange, "problem"), .limit = DEFAULT_PAGE};
    if (!read_person(request, &filter->user_id) || (name && !access_find_assignment(request, name, &assignment)))
        return false;
    if (filter->problem && !(request_is_owners(request) ? request_check_problem(request, filter->problem)
                                                        : access_find_problem(request, filter->problem, name, &access)))
        return false;
    if (code && !verdict_from_code(code, &verdict))
        return fail_input(request->error, "\"verdict\" must be one such as AC or WA");
    filter->verdict = code ? verdict_code(verdict) : NULL;
    filter->assignment_id = assignment ? assignment->id : request->user.assignment_id;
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

static bool is_wrong(const Submission *submission) {
    return submission->report && submission->score >= 0 && submission->score < MAX_SCORE;
}

bool submission_may_be_fixed(Request *request, const Submission *submission, bool *may) {
    bool is_cut, is_graded;
    if (!access_cuts_reports(request, submission->problem, submission->assignment_id, &is_cut) ||
        !access_is_graded(request, submission->problem, &is_graded))
        return false;
    *may = is_wrong(submission) && !is_cut && !is_graded &&
           problem_set_entry(&request->service->problems, submission->problem);
    return true;
}

static bool add_hints(Request *request, cJSON *json, const Submission *submission, const Report *report) {
    ProblemEntry *entry = problem_set_entry(&request->service->problems, submission->problem);
    bool may_be_fixed;
    if (!entry || !report->failure || !report->seed)
        return true;
    if (!problem_set_load(&request->service->problems, entry, request->error) ||
        !submission_may_be_fixed(request, submission, &may_be_fixed))
        return false;
    json_add_html(json, "hint_html",
                  advice_for_failure(&entry->interview, report, bytes_of(submission->source), request->arena).hint);
    if (may_be_fixed)
        cJSON_AddTrueToObject(json, "can_fix");
    return true;
}

/* Reports are stored whole, and cut for each reader. */
static bool add_report(Request *request, cJSON *json, const Submission *submission, bool is_cut) {
    SCOPED_JSON stored = NULL;
    Report report;
    bool is_read = (is_cut || is_wrong(submission)) &&
                   json_parse(bytes_of(submission->report), &stored, request->error) &&
                   report_from_json(stored, request->arena, &report, request->error);
    if (!is_cut) {
        cJSON_AddRawToObject(json, "report", submission->report);
        return !is_read || add_hints(request, json, submission, &report);
    }
    if (!is_read)
        return false;
    Report shown = report_for_exam(&report, request->arena);
    cJSON_AddItemToObject(json, "report", report_to_json(&shown));
    return true;
}

static bool reply_with_submission(Request *request, const Submission *submission, bool is_cut) {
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
    return (!submission->report || add_report(request, json, submission, is_cut)) &&
           reply_json(request, MHD_HTTP_OK, json);
}

bool submission_find_visible(Request *request, int64_t id, Arena *arena, Submission *submission) {
    if (!submission_find(request_database(request), id, arena, submission, request->error))
        return false;
    const User *user = &request->user;
    bool is_own =
        submission->user_id == user->id && (!user->assignment_id || user->assignment_id == submission->assignment_id);
    return (submission->id && (request_is_owners(request) || is_own)) ||
           refuse(request, MHD_HTTP_NOT_FOUND, "you have no submission %" PRId64, id);
}

bool api_show_submission(Request *request) {
    int64_t id;
    int64_t wait_seconds = 0;
    int64_t seen = INT64_MIN;
    SCOPED_SUBSCRIPTION subscription = {0};
    if (!text_to_integer(request->parameter, &id))
        return refuse(request, MHD_HTTP_NOT_FOUND, "you have no submission %.100s", request->parameter);
    if (!request_query_integer(request, "wait", 0, MAX_WAIT_SECONDS, &wait_seconds) ||
        !request_query_integer(request, "revision", INT32_MIN, INT32_MAX, &seen) ||
        (wait_seconds && !request_subscribe(request, &subscription, topic_of_submission(id))))
        return false;
    double deadline_ms = machine_now_ms() + (double)wait_seconds * 1000;
    for (;;) {
        SCOPED_ARENA scratch = {0};
        Submission submission;
        bool is_cut;
        if (!submission_find_visible(request, id, &scratch, &submission) ||
            !access_cuts_reports(request, submission.problem, submission.assignment_id, &is_cut))
            return false;
        request_release_database(request);
        /* How far the tests have got, and whether the analysis began, would tell which test failed. */
        if (is_cut)
            submission.progress = (JobProgress){.stage = "testing"};
        bool is_update = submission.state == STATE_DONE || (seen != INT64_MIN && seen != revision_of(&submission));
        if (is_update || !subscription_wait(&subscription, deadline_ms))
            return reply_with_submission(request, &submission, is_cut);
    }
}
