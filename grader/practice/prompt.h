/* The commands of the practice prompt. */
#pragma once

#include "practice/session.h"

/* Does what a line says. What the candidate can mend is told to them, and is no failure. */
bool prompt_run_command(Session *session, const char *line, Error *error);
