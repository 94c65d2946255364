/* The commands that the grader's main program does itself: one file each, named command_NAME.c. */
#pragma once

#include "programs/options/invocation.h"

bool command_list(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_show(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_new(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_judge(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_run(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_fix(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_debug(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_explain(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_tests(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_grade(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_merge(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_assignment_new(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_problem_new(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_problem_verify(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_doctor(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_warm(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_completions(const Invocation *invocation, ExitStatus *status, Error *error);
