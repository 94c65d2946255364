/* Starting a problem: a copy of the template, which is a small working problem. */
#pragma once

#include "base/error.h"

/* Makes `folder` and its missing parents. One that holds anything is an input error, and is left as it is. */
bool scaffold_problem(const char *folder, Error *error);
