#include "server/worker/job_runner.h"

#include "report/json.h"
#include "suite/oracle.h"

#include <string.h>

static const char *print_json(const cJSON *json, Arena *arena) {
    Buffer text = {0};
    json_print(json, false, &text);
    return buffer_finish(&text, arena).data;
}

static bool open_suite(JobRunner *runner, const JudgeConfig *config, const char *problem_id, Suite **suite,
                       Error *error) {
    const Problem *problem = problems_find(&config->problems, problem_id);
    if (!problem)
        return fail_input(error, "the server no longer has the problem \"%s\"", problem_id ? problem_id : "");
    Suite **suites = runner->suites;
    size_t at = 0;
    while (at < JOB_RUNNER_SUITES &&
           !(suites[at] && suite_problem(suites[at]) == problem && suite_seed(suites[at]) == config->seed))
        at++;
    if (at < JOB_RUNNER_SUITES) {
        *suite = suites[at];
    } else {
        if (!suite_open(*runner->toolchain, problem, config->seed, runner->options->jobs, suite, error))
            return false;
        suite_close(suites[--at]);
    }
    memmove(&suites[1], &suites[0], at * sizeof *suites);
    suites[0] = *suite;
    return true;
}

static JudgeOptions options_for(const JobRunner *runner, const JudgeConfig *config, const char *style) {
    JudgeOptions options = *runner->options;
    options.feedback = config->options.feedback;
    options.quick = config->options.quick;
    options.time_limit_ms = config->options.time_limit_ms;
    options.memory_limit_kib = config->options.memory_limit_kib;
    /* A slow worker's own factor comes on top of the server's. */
    if (config->options.time_factor > 0)
        options.time_factor = config->options.time_factor * (options.time_factor > 0 ? options.time_factor : 1);
    options.style = style_from_name(style);
    return options;
}

static JobResult job_result_of_report(const Report *report, Arena *arena) {
    SCOPED_JSON json = report_to_json(report);
    return (JobResult){print_json(json, arena), verdict_code(report->verdict),
                       report->verdict == VERDICT_IE ? -1 : report->score};
}

JobResult job_result_of_failure(const Job *job, const Error *cause, Arena *arena) {
    if (!job->question) {
        Report report = report_internal_error(job->entry.problem, job->entry.name, cause, arena);
        return job_result_of_report(&report, arena);
    }
    SCOPED_JSON answer = cJSON_CreateObject();
    json_add_text(answer, "error", cause->message);
    cJSON_AddBoolToObject(answer, "bad_input", cause->kind == ERROR_INPUT);
    return (JobResult){.text = print_json(answer, arena)};
}

static bool judge_entry(JobRunner *runner, const JudgeConfig *config, const SubmittedFile *entry, Arena *arena,
                        JobResult *outcome, Error *error) {
    Source source = source_from_bytes(entry->name, bytes_of(entry->source), arena);
    JudgeOptions options = options_for(runner, config, entry->style);
    Suite *suite;
    Report report;
    if (!open_suite(runner, config, entry->problem, &suite, error) ||
        !judge(suite, &source, &options, arena, &report, error))
        return false;
    *outcome = job_result_of_report(&report, arena);
    return true;
}

static bool explain(const Suite *suite, const cJSON *question, Arena *arena, cJSON **result, Error *error) {
    Bytes input;
    return oracle_read_input(suite_oracle(suite), bytes_of(json_text(question, "input")), arena, &input, error) &&
           oracle_explain(suite_oracle(suite), input, result, error);
}

static bool try_out(const Suite *suite, const cJSON *question, const JudgeOptions *options, Arena *arena,
                    cJSON **result, Error *error) {
    Source source = source_from_bytes(json_text(question, "name"), bytes_of(json_text(question, "source")), arena);
    CustomRun custom;
    if (!judge_custom_run(suite, &source, bytes_of(json_text(question, "input")), options, arena, &custom, error))
        return false;
    *result = custom_run_to_json(&custom);
    return true;
}

static bool answer_question(JobRunner *runner, const JudgeConfig *config, const Job *job, Arena *arena,
                            JobResult *outcome, Error *error) {
    SCOPED_JSON question = NULL;
    Suite *suite;
    if (!json_parse(bytes_of(job->question), &question, error) ||
        !open_suite(runner, config, json_text(question, "problem"), &suite, error))
        return false;
    JudgeOptions options = options_for(runner, config, json_text(question, "style"));
    cJSON *result = NULL;
    if (!(json_text(question, "source") ? try_out(suite, question, &options, arena, &result, error)
                                        : explain(suite, question, arena, &result, error))) {
        /* Bad input is an answer like any other. */
        *outcome = job_result_of_failure(job, error, arena);
        return error->kind == ERROR_INPUT;
    }
    SCOPED_JSON answer = cJSON_CreateObject();
    cJSON_AddItemToObject(answer, "result", result);
    *outcome = (JobResult){.text = print_json(answer, arena)};
    return true;
}

bool job_runner_run(JobRunner *runner, const JudgeConfig *config, const Job *job, Arena *arena, JobResult *outcome,
                    Error *error) {
    return job->question ? answer_question(runner, config, job, arena, outcome, error)
                         : judge_entry(runner, config, &job->entry, arena, outcome, error);
}

void job_runner_close(JobRunner *runner) {
    for (size_t i = 0; i < JOB_RUNNER_SUITES; i++) {
        suite_close(runner->suites[i]);
        runner->suites[i] = NULL;
    }
    toolchain_close(*runner->toolchain);
    *runner->toolchain = NULL;
}
