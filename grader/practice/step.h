/* Moving from one stage of an interview to the next. */
#pragma once

#include "practice/session.h"

/* Enters the first stage that is still open; with none left, the session is over. */
bool step_enter_next(Session *session, Error *error);
void step_leave(Session *session);
/* Shows the stage's heading and its task. */
void step_present(Session *session, bool with_statement);
