/* A few connections to the store, shared by all requests. Safe from any thread. */
#pragma once

#include "store/database.h"

typedef struct Pool Pool;

/* `SCOPED_POOL pool = NULL;` is closed at the end of its scope, when all that was borrowed is back. */
#define SCOPED_POOL __attribute__((cleanup(pool_close))) Pool *

bool pool_open(DatabasePlace place, Pool **pool, Error *error);
void pool_close(Pool **pool);
/* Waits for one to be free. */
Database *pool_borrow(Pool *pool);
void pool_return(Pool *pool, Database *database);
