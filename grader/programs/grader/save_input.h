/* --save-input: the whole of the input on which a solution fails. */
#pragma once

#include "programs/options/setup.h"

/* Refuses, before any judging, what could not or must not be saved. */
bool save_input_check(const Invocation *invocation, const JudgeOptions *options, Error *error);
bool save_input(const Invocation *invocation, const Problem *problem, const Report *report, Error *error);
