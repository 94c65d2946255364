/* A problem as JSON. The caller deletes what is returned. */
#pragma once

#include "base/json.h"
#include "problem/problem.h"

/* Adds "topics", if the problem has any. */
void problem_add_topics(cJSON *json, const Problem *problem);
/* Adds "parameters" and "result_type", from which the page knows which values to draw as lists and trees. */
void signature_add_types(cJSON *json, const Signature *signature);
/* Its id, title, difficulty, topics and limits. */
cJSON *problem_summary_to_json(const Problem *problem);
/* Also its statement as Markdown, its signature and its examples. */
cJSON *problem_to_json(const Problem *problem);
