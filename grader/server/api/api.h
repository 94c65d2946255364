/* The API's handlers, by file. routes.c says who may call each, and docs/openapi.yaml what it does. */
#pragma once

#include "server/api/access.h"
#include "store/server/submissions.h"

/* routes.c */
HttpHandlers api_handlers(Service *service);

/* accounts.c */
bool api_follow_link(Request *request);
bool api_sign_in(Request *request);
bool api_show_session(Request *request);
bool api_sign_out(Request *request);
bool api_change_password(Request *request);
bool api_list_users(Request *request);
/* Differs between people, and between one person's invitations. */
const char *session_identity(const Request *request);
bool api_list_tokens(Request *request);
bool api_add_token(Request *request);
bool api_remove_token(Request *request);

/* problems.c */
bool api_list_problems(Request *request);
bool api_show_problem(Request *request);
bool api_list_library(Request *request);
bool api_serve_problem(Request *request);

/* questions.c */
bool api_run(Request *request);
bool api_explain(Request *request);
bool api_fix(Request *request);

/* submissions.c */
bool api_submit(Request *request);
bool api_list_submissions(Request *request);
bool api_show_submission(Request *request);
/* The body's problem, assignment, source, name and style. */
bool submission_read_file(Request *request, SubmittedFile *file, ProblemAccess *access);
/* Refuses with 404 one that is not the user's to see. */
bool submission_find_visible(Request *request, int64_t id, Arena *arena, Submission *submission);
/* Whether the user may have the fix of this submission. */
bool submission_may_be_fixed(Request *request, const Submission *submission, bool *may);

/* rejudge.c */
bool api_rejudge(Request *request);

/* assignments.c */
bool api_list_assignments(Request *request);
bool api_show_assignment(Request *request);
bool api_start_assignment(Request *request);
bool api_add_assignment(Request *request);
bool api_change_assignment(Request *request);
bool api_remove_assignment(Request *request);
bool api_release_feedback(Request *request);
/* Adds where a person's clock stands: "phase", "started_at" and "ends_at". */
void json_add_clock(cJSON *json, const StoredAssignment *assignment, const Participant *participant);

/* participants.c */
bool api_invite(Request *request);
bool api_read_roster(Request *request);
bool api_set_terms(Request *request);
bool api_list_participants(Request *request);

/* exports.c */
bool api_assignment_gradebook(Request *request);
bool api_assignment_sources(Request *request);

/* standings.c */
bool api_scoreboard(Request *request);
bool api_gradebook(Request *request);
/* NULL if that problem is not among one user's standings. */
const Standing *standing_for(const Standing *standings, size_t count, const char *problem);
/* The API's Progress; `standing` may be NULL. */
cJSON *standing_to_json(const Request *request, const Standing *standing);

/* status.c */
bool api_health(Request *request);
bool api_status(Request *request);

/* page.c */
bool api_page_file(Request *request);
