/* The owner's choice of the problems that are served for practice. */
#pragma once

#include "store/database.h"

typedef struct {
    const char *problem;
    bool is_served;
} ServedChoice;

bool served_list(Database *database, Arena *arena, ServedChoice **choices, size_t *count, Error *error);
bool served_choose(Database *database, ServedChoice choice, Error *error);
/* Serves each of the problems, which are distinct, in few statements. */
bool served_choose_all(Database *database, const char *const *problems, size_t count, Error *error);
