/* The candidate's own editor, for those who have only one terminal. */
#pragma once

#include "base/error.h"

/* Opens `path` in $VISUAL, $EDITOR or vi, and waits for it to end. */
bool editor_run(const char *path, Error *error);
