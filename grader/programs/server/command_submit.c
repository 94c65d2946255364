#include "base/text.h"
#include "programs/options/deliver.h"
#include "programs/options/setup.h"
#include "programs/server/client.h"
#include "programs/server/handlers.h"
#include "programs/server/store_options.h"
#include "report/json.h"

#include <stdio.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

static bool connect_to_server(const Invocation *invocation, Client **client, Error *error) {
    const char *server = option_text(invocation, OPTION_SERVER, environment_text("GRADER_SERVER"));
    const char *token = environment_text("GRADER_TOKEN");
    if (!server)
        return fail_input(error, "say which server, with --server URL or GRADER_SERVER");
    if (!token)
        return fail_input(error, "set GRADER_TOKEN to an API token: make one on the server's page, or ask its owner");
    return client_open(server, token, client, error);
}

static void show_progress(const cJSON *submission, Arena *arena) {
    const cJSON *progress = json_get(submission, "progress");
    const char *stage = json_text(progress, "stage");
    if (!stage)
        fprintf(stderr, CLEAR_LINE "queued, %.0f ahead", json_number(submission, "ahead", 0));
    else if (json_number(progress, "total", 0) > 1)
        fprintf(stderr, CLEAR_LINE "%s %.0f/%.0f", text_printable_name(stage, arena), json_number(progress, "done", 0),
                json_number(progress, "total", 0));
    else
        fprintf(stderr, CLEAR_LINE "%s", text_printable_name(stage, arena));
}

static bool await_report(Client *client, double id, bool with_progress, Arena *arena, Report *report, Error *error) {
    for (double revision = -1;;) {
        SCOPED_ARENA scratch = {0};
        SCOPED_JSON submission = NULL;
        const char *subscription = with_progress ? arena_printf(&scratch, "&revision=%.0f", revision) : "";
        const char *path = arena_printf(&scratch, "/api/submissions/%.0f?wait=25%s", id, subscription);
        if (!client_call(client, path, NULL, &submission, error))
            return fail_within(error, "submission %.0f is stored, but its verdict did not arrive", id);
        if (json_get(submission, "report"))
            return report_from_json(json_get(submission, "report"), arena, report, error);
        if (!json_text(submission, "state"))
            return fail_input(error, "the server does not answer as a grader does; check --server");
        revision = json_number(submission, "revision", -1);
        if (with_progress)
            show_progress(submission, &scratch);
    }
}

static bool check_problem(Client *client, const char *problem, Error *error) {
    SCOPED_BUFFER path = {0};
    SCOPED_JSON unused = NULL;
    buffer_puts(&path, "/api/problems/");
    for (const char *letter = problem; *letter; letter++)
        buffer_printf(&path, "%%%02X", (unsigned char)*letter);
    return client_call(client, path.data, NULL, &unused, error);
}

/* An empty, binary or oversized file is a compile error wherever it is judged, and most of those cannot travel. */
static Report report_of_refusal(const char *problem, const Source *source, Arena *arena) {
    Failure *failure = ARENA_NEW(arena, Failure, 1);
    failure->message = source->refusal;
    return (Report){.problem = text_printable_name(problem, arena),
                    .submission = source->name,
                    .verdict = VERDICT_CE,
                    .compiler_output = "",
                    .failure = failure};
}

static bool have_judged(const Invocation *invocation, Style style, Report *report, Error *error) {
    Arena *arena = invocation->arena;
    SCOPED_CLIENT client = NULL;
    Source source;
    if (!connect_to_server(invocation, &client, error) || !source_load(invocation->operands[1], arena, &source, error))
        return false;
    if (source.refusal) {
        *report = report_of_refusal(invocation->operands[0], &source, arena);
        return check_problem(client, invocation->operands[0], error);
    }
    SCOPED_JSON body = cJSON_CreateObject();
    SCOPED_JSON receipt = NULL;
    json_add_text(body, "problem", invocation->operands[0]);
    json_add_text(body, "assignment", option_text(invocation, OPTION_ASSIGNMENT_ID, NULL));
    json_add_text(body, "name", source.name);
    json_add_text(body, "style", style_name(style));
    json_add_text(body, "source", source.text.data);
    if (!client_call(client, "/api/submissions", body, &receipt, error))
        return false;
    bool with_progress = isatty(STDERR_FILENO);
    bool arrived = await_report(client, json_number(receipt, "id", 0), with_progress, arena, report, error);
    if (with_progress)
        fputs(CLEAR_LINE, stderr);
    return arrived;
}

bool command_submit(const Invocation *invocation, ExitStatus *status, Error *error) {
    SCOPED_SETUP setup = {0};
    Report report;
    if (!setup_read(invocation, &setup, error) || !deliver_check(invocation, error))
        return false;
    if (!have_judged(invocation, setup.judge.style, &report, error)) {
        deliver_failure(invocation, invocation->operands[0], invocation->operands[1], error);
        return false;
    }
    *status = report_status(&report, setup.min_score);
    return deliver_report(invocation, &report, error);
}
