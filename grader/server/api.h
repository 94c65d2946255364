/* The API's handlers, by file. routes.c says who may call each, and docs/openapi.yaml what it does. */
#pragma once

#include "server/call.h"
#include "store/submissions.h"

/* routes.c */
HttpHandlers api_handlers(Service *service);

/* api_accounts.c */
bool api_follow_link(Call *call);
bool api_sign_in(Call *call);
bool api_show_session(Call *call);
bool api_sign_out(Call *call);
bool api_change_password(Call *call);
bool api_list_tokens(Call *call);
bool api_add_token(Call *call);
bool api_remove_token(Call *call);

/* api_problems.c */
bool api_list_problems(Call *call);
bool api_show_problem(Call *call);

/* api_questions.c */
bool api_run(Call *call);
bool api_explain(Call *call);

/* api_submissions.c */
bool api_submit(Call *call);
bool api_list_submissions(Call *call);
bool api_show_submission(Call *call);
bool api_rejudge(Call *call);

/* api_standings.c */
bool api_scoreboard(Call *call);
bool api_gradebook(Call *call);
/* NULL if that problem is not among one user's standings. */
const Standing *standing_for(const Standing *standings, size_t count, const char *problem);
/* The API's Progress; `standing` may be NULL. */
cJSON *standing_to_json(const Call *call, const Standing *standing);

/* api_status.c */
bool api_health(Call *call);
bool api_status(Call *call);

/* api_page.c */
bool api_page_file(Call *call);
