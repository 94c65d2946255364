/* A few connections to the store, shared by all requests. Safe from any thread. */
#pragma once

#include "store/server/store.h"

typedef struct StorePool StorePool;

/* `SCOPED_STORE_POOL pool = NULL;` is closed at the end of its scope, when all that was borrowed is back. */
#define SCOPED_STORE_POOL __attribute__((cleanup(store_pool_close))) StorePool *

bool store_pool_open(DatabasePlace place, StorePool **pool, Error *error);
void store_pool_close(StorePool **pool);
/* Waits for one to be free. */
Database *store_pool_borrow(StorePool *pool);
void store_pool_return(StorePool *pool, Database *database);
