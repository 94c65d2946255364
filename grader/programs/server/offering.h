/* What `grader serve` offers: its problems, the assignments in files, and its seed. */
#pragma once

#include "programs/options/setup.h"
#include "server/api/request.h"

typedef struct {
    Assignment *assignments; /* from --assignment */
    size_t assignment_count;
    Texts folders; /* of the problems that they name by a path, which workers need too */
} Offering;

/* Reads the files, and fills in the service's problems. */
bool offering_read(const Invocation *invocation, const Setup *setup, Service *service, Offering *offering,
                   Error *error);
/* Settles the seed, and puts all in the store, where workers find it. */
bool offering_publish(const Invocation *invocation, const Offering *offering, Database *database, Service *service,
                      Error *error);
