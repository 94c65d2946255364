/* Where the grader's own files and the user's folders are. */
#pragma once

#include "base/arena.h"

/* A file or folder that ships with the grader, such as "problems", "reference", "runtime" or a companion
 * program. They lie in lib/grader beside the running program (a build) or one level up (an installation). */
bool place_shipped(const char *name, Arena *arena, const char **path, Error *error);
/* The user's folders by the XDG rules, which may not exist yet; NULL without a home. */
const char *place_cache(Arena *arena);
const char *place_data(Arena *arena);
