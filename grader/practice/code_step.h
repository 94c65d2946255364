/* A stage that is solved in a file. */
#pragma once

#include "practice/session.h"

/* Makes the candidate's file unless it exists, and starts to watch it. */
bool code_step_prepare(Session *session, Error *error);
void code_step_present(Session *session);
/* Judges the file. A save that changed nothing is not judged again. */
bool code_step_judge(Session *session, bool on_save, Error *error);
/* A file's path as it is shown, in Markdown: without the folder if that is the current one. */
const char *code_step_file_label(const char *path, Arena *arena);
/* The report of a stored attempt. */
bool code_step_read_report(const Attempt *attempt, Arena *arena, Report *report, Error *error);
