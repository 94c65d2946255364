#include "report/problem_json.h"

#include "problem/starter.h"
#include "value/literal.h"
#include "value/stream.h"

void problem_add_topics(cJSON *json, const Problem *problem) {
    if (problem->topic_count > 0)
        cJSON_AddItemToObject(json, "topics", cJSON_CreateStringArray(problem->topics, (int)problem->topic_count));
}

cJSON *problem_summary_to_json(const Problem *problem) {
    cJSON *json = memory_or_exit(cJSON_CreateObject());
    json_add_text(json, "id", problem->id);
    json_add_text(json, "title", problem->title);
    json_add_text(json, "difficulty", problem->difficulty);
    problem_add_topics(json, problem);
    cJSON *limits = cJSON_AddObjectToObject(json, "limits");
    if (problem->time_limit_ms > 0)
        cJSON_AddNumberToObject(limits, "cpu_ms", problem->time_limit_ms);
    cJSON_AddNumberToObject(limits, "memory_kib", (double)problem->memory_limit_kib);
    return json;
}

static void add_type(cJSON *object, const char *key, Type type) {
    SCOPED_BUFFER name = {0};
    type_print(type, &name);
    json_add_text(object, key, name.data);
}

void signature_add_types(cJSON *json, const Signature *signature) {
    cJSON *parameters = cJSON_AddArrayToObject(json, "parameters");
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        cJSON *entry = json_push_object(parameters);
        json_add_text(entry, "name", parameter->name);
        add_type(entry, "type", parameter->type);
        json_add_text(entry, "cycle_of", parameter->is_cycle ? parameter->index_of : NULL);
    }
    add_type(json, "result_type", signature->result.type);
}

cJSON *problem_to_json(const Problem *problem) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER signature = {0};
    cJSON *json = problem_summary_to_json(problem);
    json_add_text(json, "statement", problem_markdown(problem, &scratch));
    if (problem->kind != PROBLEM_TYPED)
        return json;
    signature_print(&problem->signature, &signature);
    json_add_text(json, "signature", signature.data);
    signature_add_types(json, &problem->signature);
    cJSON *examples = cJSON_AddArrayToObject(json, "examples");
    for (size_t i = 0; i < problem->example_count; i++) {
        SCOPED_BUFFER answer = {0};
        cJSON *example = json_push_object(examples);
        stream_write_answer(&problem->signature.result, problem->examples[i].answer, &answer);
        cJSON_AddItemToObject(example, "input", arguments_to_json(&problem->signature, problem->examples[i].arguments));
        json_add_text(example, "answer", buffer_view(&answer).data);
    }
    return json;
}
