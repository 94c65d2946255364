#include "server/worker/job_runner.h"

#include "judge/fix/fix.h"
#include "report/fix.h"
#include "report/json.h"
#include "server/html.h"
#include "suite/oracle.h"
#include "value/literal.h"

#include <string.h>

enum { DRAWN_INPUT_BYTES = 64 * 1024 };

static const char *print_json(const cJSON *json, Arena *arena) {
    Buffer text = {0};
    json_print(json, false, &text);
    return buffer_finish(&text, arena).data;
}

static bool open_suite(JobRunner *runner, const JobPlan *plan, Suite **suite, Error *error) {
    const Problem *problem = plan->problem;
    if (!problem)
        return fail_input(error, "the server no longer has the problem \"%s\"", plan->file.problem ?: "");
    Suite **suites = runner->suites;
    size_t at = 0;
    while (at < JOB_RUNNER_SUITES &&
           !(suites[at] && suite_problem(suites[at]) == problem && suite_seed(suites[at]) == plan->seed))
        at++;
    if (at < JOB_RUNNER_SUITES) {
        *suite = suites[at];
    } else {
        if (!suite_open(*runner->toolchain, problem, plan->seed, runner->options->jobs, suite, error))
            return false;
        suite_close(suites[--at]);
    }
    memmove(&suites[1], &suites[0], at * sizeof *suites);
    suites[0] = *suite;
    return true;
}

static Source source_of(const JobPlan *plan, Arena *arena) {
    Source *files = ARENA_NEW(arena, Source, plan->provided_count + 1);
    files[0] = source_from_bytes(plan->file.name, bytes_of(plan->file.source), arena);
    for (size_t i = 0; i < plan->provided_count; i++)
        files[i + 1] = plan->provided[i];
    return plan->provided_count ? source_join(files, plan->provided_count + 1, arena) : files[0];
}

static JobResult job_result_of_report(const Report *report, Arena *arena) {
    SCOPED_JSON json = report_to_json(report);
    return (JobResult){print_json(json, arena), verdict_code(report->verdict),
                       report->verdict == VERDICT_IE ? -1 : report->score,
                       report->verdict != VERDICT_IE && report_is_partial(report)};
}

JobResult job_result_of_failure(const JobPlan *plan, const Error *cause, Arena *arena) {
    if (!plan->question) {
        Report report = report_internal_error(plan->file.problem, plan->file.name, cause, arena);
        return job_result_of_report(&report, arena);
    }
    SCOPED_JSON answer = cJSON_CreateObject();
    /* The cause may quote a test or the seed. */
    bool is_secret = cause->kind != ERROR_INPUT && plan->options.feedback == FEEDBACK_VERDICT;
    json_add_text(answer, "error",
                  is_secret ? "the grader failed, through no fault of yours; the server's log says why"
                            : cause->message);
    cJSON_AddBoolToObject(answer, "bad_input", cause->kind == ERROR_INPUT);
    return (JobResult){.text = print_json(answer, arena)};
}

static bool explain(const Suite *suite, const JobPlan *plan, Arena *arena, cJSON **result, Error *error) {
    Bytes input;
    return oracle_read_input(suite_oracle(suite), bytes_of(json_text(plan->question, "input")), arena, &input, error) &&
           oracle_explain(suite_oracle(suite), input, result, error);
}

static bool run_on_input(const Suite *suite, const JobPlan *plan, Arena *arena, cJSON **result, Error *error) {
    Source source = source_of(plan, arena);
    CustomRun custom;
    Bytes input = bytes_of(json_text(plan->question, "input"));
    if (!judge_custom_run(suite, &source, input, &plan->options, arena, &custom, error))
        return false;
    *result = custom_run_to_json(&custom);
    /* For the page to draw. */
    const Signature *signature = &plan->problem->signature;
    Value *arguments;
    if (input.size <= DRAWN_INPUT_BYTES && literal_read_arguments(signature, input, arena, &arguments, error))
        cJSON_AddItemToObject(*result, "arguments", arguments_to_json(signature, arguments));
    return true;
}

static bool find_fix(const Suite *suite, const JobPlan *plan, Arena *arena, cJSON **result, Error *error) {
    Source source = source_of(plan, arena);
    SCOPED_JSON stored = NULL;
    Report report;
    Fix fix;
    JudgeOptions options = plan->options;
    if (!json_parse(bytes_of(json_text(plan->question, "report")), &stored, error) ||
        !report_from_json(stored, arena, &report, error))
        return false;
    options.style = report.style;
    if (!fix_find(suite, &source, &report, &options, arena, &fix, error))
        return false;
    *result = cJSON_CreateObject();
    cJSON *hints = cJSON_AddArrayToObject(*result, "hints");
    if (fix.edit_count > 0) {
        json_add_html(json_push_object(hints), "html", fix_hint_lines(&fix, arena));
        json_add_html(json_push_object(hints), "html", fix_hint_change(&fix, arena));
    }
    return true;
}

static bool answer_question(const Suite *suite, const JobPlan *plan, Arena *arena, JobResult *outcome, Error *error) {
    bool is_fix = strcmp(json_text(plan->question, "kind") ?: "", "fix") == 0;
    cJSON *result = NULL;
    if (!(is_fix ? find_fix : plan->file.source ? run_on_input : explain)(suite, plan, arena, &result, error)) {
        /* Bad input is an answer like any other. */
        *outcome = job_result_of_failure(plan, error, arena);
        return error->kind == ERROR_INPUT;
    }
    SCOPED_JSON answer = cJSON_CreateObject();
    cJSON_AddItemToObject(answer, "result", result);
    *outcome = (JobResult){.text = print_json(answer, arena)};
    return true;
}

bool job_runner_run(JobRunner *runner, const JobPlan *plan, Arena *arena, JobResult *outcome, Error *error) {
    Suite *suite;
    if (!open_suite(runner, plan, &suite, error))
        return false;
    if (plan->question)
        return answer_question(suite, plan, arena, outcome, error);
    Source source = source_of(plan, arena);
    Report report;
    if (!judge(suite, &source, &plan->options, arena, &report, error))
        return false;
    *outcome = job_result_of_report(&report, arena);
    return true;
}

void job_runner_close(JobRunner *runner) {
    for (size_t i = 0; i < JOB_RUNNER_SUITES; i++) {
        suite_close(runner->suites[i]);
        runner->suites[i] = NULL;
    }
    toolchain_close(*runner->toolchain);
    *runner->toolchain = NULL;
}
