/* Where the store is, from the options and the environment. */
#pragma once

#include "programs/options/invocation.h"
#include "store/server/store.h"

/* An environment variable; NULL if it is unset or empty. */
const char *environment_text(const char *name);

/* --data, or else a folder among the user's data. */
bool data_folder(const Invocation *invocation, const char **folder, Error *error);
/* --database or --data, or else $GRADER_DATABASE, or else the default folder. */
bool store_place(const Invocation *invocation, DatabasePlace *place, Error *error);
/* Keeps other servers and migrations away from a folder until `fd` is closed. */
bool lock_data_folder(const char *folder, int *fd, Error *error);
