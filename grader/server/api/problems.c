#include "problem/starter.h"
#include "report/problem_json.h"
#include "server/api/api.h"
#include "server/api/grades.h"
#include "value/literal.h"
#include "value/stream.h"

#include <stdlib.h>
#include <string.h>

/* In the form of a standing outside assignments. */
static bool progress_within(Request *request, const ProblemAccess *access, Standing *standing) {
    Graded own;
    if (!grades_of_user(request, access->within, &own))
        return false;
    const Assignment *definition = &access->within->definition;
    const AssignmentWork *work = &own.work[assignment_problem(definition, access->entry->id) - definition->problems];
    *standing = (Standing){.user_id = request->user.id, .attempts = (int64_t)work->count};
    if (work->counted) {
        standing->submission_id = work->counted->id;
        standing->verdict = work->counted->verdict;
        standing->score = work->counted->score;
        standing->submitted_at = work->counted->submitted_at;
    }
    return true;
}

static bool find_progress(Request *request, const ProblemAccess *access, const Standing *standings, size_t count,
                          Standing *standing) {
    if (access->within)
        return progress_within(request, access, standing);
    *standing = *(standing_for(standings, count, access->entry->id) ?: &(Standing){0});
    return true;
}

static void add_summary(const Request *request, cJSON *json, const ProblemAccess *access, const Standing *standing) {
    const Problem *problem = access->entry->problem;
    const JudgeOptions *options = &request->service->config.options;
    double time_limit_ms = options->time_limit_ms > 0 ? options->time_limit_ms : problem->time_limit_ms;
    int64_t memory_limit_kib = options->memory_limit_kib ? options->memory_limit_kib : problem->memory_limit_kib;
    json_add_text(json, "id", problem->id);
    json_add_text(json, "title", problem->title);
    json_add_text(json, "difficulty", problem->difficulty);
    json_add_text(json, "assignment", access->within ? access->within->definition.id : NULL);
    if (!access->is_exam)
        problem_add_topics(json, problem);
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
    json_add_html(json, "statement_html", markdown);
    json_add_text(json, "function", problem->signature.function);
    if (problem->kind == PROBLEM_TYPED)
        signature_add_types(json, &problem->signature);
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

/* Adds it to the list if the user can practise it. */
static bool add_if_reached(Request *request, cJSON *list, const char *id, bool *is_reached) {
    ProblemEntry *entry = problem_set_entry(&request->service->problems, id);
    ProblemAccess access = {0};
    if (entry && !access_problem(request, entry, &access))
        return false;
    *is_reached = access.entry != NULL;
    if (*is_reached)
        cJSON_AddItemToArray(list, cJSON_CreateString(id));
    return true;
}

static void add_follow_up(cJSON *json, const Stage *stage, bool is_reached) {
    SCOPED_BUFFER question = {0};
    SCOPED_BUFFER answer = {0};
    buffer_printf(&question, "%s\n\n", stage->question);
    for (size_t i = 0; i < stage->choices.count; i++)
        buffer_printf(&question, "- %s\n", stage->choices.items[i]);
    if (stage->kind == STAGE_CHOICE)
        buffer_printf(&answer, "%s\n\n", stage->choices.items[stage->correct]);
    if (stage->answer)
        buffer_puts(&answer, stage->answer);
    json_add_html(json, "question_html", question.data);
    json_add_html(json, "answer_html", answer.data);
    if (is_reached)
        json_add_text(json, "problem", stage->problem);
}

static bool add_guidance(Request *request, cJSON *json, const ProblemAccess *access, bool is_solved) {
    const Interview *interview = &access->entry->interview;
    cJSON *hints = cJSON_AddArrayToObject(json, "hints");
    cJSON *follow_ups = cJSON_AddArrayToObject(json, "follow_ups");
    if (access->is_exam)
        return true;
    cJSON *harder = cJSON_AddArrayToObject(json, "harder");
    bool is_reached;
    for (size_t i = 0; i < interview->hints.count; i++)
        json_add_html(json_push_object(hints), "html", interview->hints.items[i]);
    for (const Stage *stage = interview->follow_ups; stage < interview->follow_ups + interview->follow_up_count;
         stage++) {
        if (!add_if_reached(request, harder, stage->problem, &is_reached))
            return false;
        /* A follow-up states its problem, which an assignment may be keeping back. */
        if (is_reached || !stage->problem || request->assignment_count == 0)
            add_follow_up(json_push_object(follow_ups), stage, is_reached);
    }
    if (is_solved)
        json_add_html(json, "editorial_html", interview->editorial);
    return add_if_reached(request, harder, access->entry->problem->best_time_problem, &is_reached) &&
           add_if_reached(request, harder, access->entry->problem->best_space_problem, &is_reached);
}

/* As `grader list` has them. */
static int compare_listed(const void *left, const void *right) {
    const Problem *a = ((const ProblemAccess *)left)->entry->problem,
                  *b = ((const ProblemAccess *)right)->entry->problem;
    return a->since != b->since ? a->since - b->since : strcmp(a->id, b->id);
}

bool api_list_problems(Request *request) {
    const ProblemSet *problems = &request->service->problems;
    ProblemAccess *reached = ARENA_NEW(request->arena, ProblemAccess, problems->count);
    Standing *standings, standing;
    size_t count, reached_count = 0;
    if (!standing_list(request_database(request), request->user.id, request->arena, &standings, &count, request->error))
        return false;
    for (ProblemEntry *entry = problems->entries; entry < problems->entries + problems->count; entry++) {
        if (!access_problem(request, entry, &reached[reached_count]))
            return false;
        reached_count += reached[reached_count].entry != NULL;
    }
    qsort(reached, reached_count, sizeof *reached, compare_listed);
    SCOPED_JSON json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "problems");
    for (size_t i = 0; i < reached_count; i++) {
        if (!find_progress(request, &reached[i], standings, count, &standing))
            return false;
        add_summary(request, json_push_object(list), &reached[i], &standing);
    }
    return reply_json(request, MHD_HTTP_OK, json);
}

bool api_show_problem(Request *request) {
    ProblemAccess access;
    Standing *standings, standing;
    size_t count;
    if (!access_find_problem(request, request->parameter, exchange_query(request->exchange, "assignment"), &access) ||
        !standing_list(request_database(request), request->user.id, request->arena, &standings, &count,
                       request->error) ||
        !find_progress(request, &access, standings, count, &standing))
        return false;
    const Problem *problem = access.entry->problem;
    SCOPED_JSON json = cJSON_CreateObject();
    add_summary(request, json, &access, &standing);
    add_statement(json, problem, request->arena);
    cJSON_AddBoolToObject(json, "can_explain", problem->explainer && (!access.is_exam || request_is_owners(request)));
    return add_guidance(request, json, &access, standing.score == MAX_SCORE) && reply_json(request, MHD_HTTP_OK, json);
}

bool api_list_library(Request *request) {
    ProblemSet *problems = &request->service->problems;
    SCOPED_JSON json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "problems");
    for (ProblemEntry *entry = problems->entries; entry < problems->entries + problems->count; entry++) {
        bool is_served;
        if (!problem_set_load(problems, entry, request->error) || !access_is_served(request, entry, &is_served))
            return false;
        cJSON *item = json_push_object(list);
        json_add_text(item, "id", entry->id);
        json_add_text(item, "title", entry->problem->title);
        json_add_text(item, "difficulty", entry->problem->difficulty);
        cJSON_AddBoolToObject(item, "served", is_served);
    }
    return reply_json(request, MHD_HTTP_OK, json);
}

bool api_serve_problem(Request *request) {
    ServedChoice choice = {.problem = request->parameter};
    if (!request_check_problem(request, choice.problem) || !request_required_flag(request, "served", &choice.is_served))
        return false;
    if (request->service->serves_named_only)
        return refuse(request, MHD_HTTP_CONFLICT, "--only chooses this server's problems; start it without that");
    if (choice.is_served && problem_set_entry(&request->service->problems, choice.problem)->is_only_assigned)
        return refuse(request, MHD_HTTP_CONFLICT, "\"%s\" belongs to an assignment's file, so it is not for practice",
                      choice.problem);
    return served_choose(request_database(request), choice, request->error) &&
           reply_empty(request, MHD_HTTP_NO_CONTENT);
}
