#include "server/desk.h"

#include "problem/oracle.h"
#include "report/json.h"

#include <string.h>

static const char *print_json(const cJSON *json, Arena *arena) {
    Buffer text = {0};
    json_print(json, false, &text);
    return buffer_finish(&text, arena).data;
}

static bool open_suite(Desk *desk, const Terms *terms, const char *problem_id, Suite **suite, Error *error) {
    const Problem *problem = problems_find(&terms->problems, problem_id);
    if (!problem)
        return fail_input(error, "the server no longer has the problem \"%s\"", problem_id ? problem_id : "");
    Suite **suites = desk->suites;
    size_t at = 0;
    while (at < DESK_SUITES &&
           !(suites[at] && suite_problem(suites[at]) == problem && suite_seed(suites[at]) == terms->seed))
        at++;
    Setup *setup = desk->setup;
    if (at < DESK_SUITES) {
        *suite = suites[at];
    } else {
        if (!suite_open(setup->toolchain, problem, terms->seed, setup->judge.jobs, suite, error))
            return false;
        suite_close(suites[--at]);
    }
    memmove(&suites[1], &suites[0], at * sizeof *suites);
    suites[0] = *suite;
    return true;
}

static JudgeOptions options_for(const Desk *desk, const Terms *terms, const char *style) {
    JudgeOptions options = desk->setup->judge;
    options.feedback = terms->options.feedback;
    options.quick = terms->options.quick;
    options.time_limit_ms = terms->options.time_limit_ms;
    options.memory_limit_kib = terms->options.memory_limit_kib;
    /* A slow worker's own factor comes on top of the server's. */
    if (terms->options.time_factor > 0)
        options.time_factor = terms->options.time_factor * (options.time_factor > 0 ? options.time_factor : 1);
    options.style = !style ? STYLE_DETECT : strcmp(style, style_name(STYLE_STDIN)) == 0 ? STYLE_STDIN : STYLE_FUNCTION;
    return options;
}

static Outcome outcome_of_report(const Report *report, Arena *arena) {
    SCOPED_JSON json = report_to_json(report);
    return (Outcome){print_json(json, arena), verdict_code(report->verdict),
                     report->verdict == VERDICT_IE ? -1 : report->score};
}

Outcome outcome_of_failure(const Job *job, const Error *cause, Arena *arena) {
    if (!job->question) {
        Report report = report_internal_error(job->entry.problem, job->entry.name, cause, arena);
        return outcome_of_report(&report, arena);
    }
    SCOPED_JSON answer = cJSON_CreateObject();
    json_add_text(answer, "error", cause->message);
    cJSON_AddBoolToObject(answer, "bad_input", cause->kind == ERROR_INPUT);
    return (Outcome){.text = print_json(answer, arena)};
}

static bool judge_entry(Desk *desk, const Terms *terms, const Entry *entry, Arena *arena, Outcome *outcome,
                        Error *error) {
    Source source = source_from_bytes(entry->name, bytes_of(entry->source), arena);
    JudgeOptions options = options_for(desk, terms, entry->style);
    Suite *suite;
    Report report;
    if (!open_suite(desk, terms, entry->problem, &suite, error) ||
        !judge(suite, &source, &options, arena, &report, error))
        return false;
    *outcome = outcome_of_report(&report, arena);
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
    Tryout tryout;
    if (!judge_tryout(suite, &source, bytes_of(json_text(question, "input")), options, arena, &tryout, error))
        return false;
    *result = tryout_to_json(&tryout);
    return true;
}

static bool answer_question(Desk *desk, const Terms *terms, const Job *job, Arena *arena, Outcome *outcome,
                            Error *error) {
    SCOPED_JSON question = NULL;
    Suite *suite;
    if (!json_parse(bytes_of(job->question), &question, error) ||
        !open_suite(desk, terms, json_text(question, "problem"), &suite, error))
        return false;
    JudgeOptions options = options_for(desk, terms, json_text(question, "style"));
    cJSON *result = NULL;
    if (!(json_text(question, "source") ? try_out(suite, question, &options, arena, &result, error)
                                        : explain(suite, question, arena, &result, error))) {
        /* Bad input is an answer like any other. */
        *outcome = outcome_of_failure(job, error, arena);
        return error->kind == ERROR_INPUT;
    }
    SCOPED_JSON answer = cJSON_CreateObject();
    cJSON_AddItemToObject(answer, "result", result);
    *outcome = (Outcome){.text = print_json(answer, arena)};
    return true;
}

bool desk_do(Desk *desk, const Terms *terms, const Job *job, Arena *arena, Outcome *outcome, Error *error) {
    return job->question ? answer_question(desk, terms, job, arena, outcome, error)
                         : judge_entry(desk, terms, &job->entry, arena, outcome, error);
}

void desk_close(Desk *desk) {
    for (size_t i = 0; i < DESK_SUITES; i++) {
        suite_close(desk->suites[i]);
        desk->suites[i] = NULL;
    }
    toolchain_close(desk->setup->toolchain);
    desk->setup->toolchain = NULL;
}
