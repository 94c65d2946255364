/* The API's handlers, by file. routes.c says who may call each, and docs/openapi.yaml what it does. */
#pragma once

#include "server/api/request.h"
#include "store/server/submissions.h"

/* routes.c */
HttpHandlers api_handlers(Service *service);

/* accounts.c */
bool api_follow_link(Request *request);
bool api_sign_in(Request *request);
bool api_show_session(Request *request);
bool api_sign_out(Request *request);
bool api_change_password(Request *request);
bool api_list_tokens(Request *request);
bool api_add_token(Request *request);
bool api_remove_token(Request *request);

/* problems.c */
bool api_list_problems(Request *request);
bool api_show_problem(Request *request);

/* questions.c */
bool api_run(Request *request);
bool api_explain(Request *request);

/* submissions.c */
bool api_submit(Request *request);
bool api_list_submissions(Request *request);
bool api_show_submission(Request *request);
bool api_rejudge(Request *request);

/* standings.c */
bool api_scoreboard(Request *request);
bool api_gradebook(Request *request);
/* NULL if that problem is not among one user's standings. */
const Standing *standing_for(const Standing *standings, size_t count, const char *problem);
/* The API's JobProgress; `standing` may be NULL. */
cJSON *standing_to_json(const Request *request, const Standing *standing);

/* status.c */
bool api_health(Request *request);
bool api_status(Request *request);

/* page.c */
bool api_page_file(Request *request);
