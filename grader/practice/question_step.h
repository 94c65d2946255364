/* A stage that is answered at the prompt. */
#pragma once

#include "practice/session.h"

bool question_step_prepare(Session *session, Error *error);
void question_step_present(Session *session);
/* The question that is waiting; NULL in a code stage. */
const Question *question_step_current(const Session *session);
/* Marks `typed`, unless it cannot be read as an answer, which `understood` then says. */
bool question_step_answer(Session *session, const char *typed, bool *understood, Error *error);
/* Shows the answers to the questions that are left, and the model answer. */
void question_step_reveal(Session *session);
