#include "server/api/store_pool.h"

#include <pthread.h>
#include <stdlib.h>

enum { POOL_SIZE = 6 };

struct StorePool {
    pthread_mutex_t lock;
    pthread_cond_t returned;
    Database *idle[POOL_SIZE]; /* a stack, so that a quiet server keeps one cache warm */
    size_t idle_count;
};

bool store_pool_open(DatabasePlace place, StorePool **pool, Error *error) {
    StorePool *opened = *pool = memory_or_exit(malloc(sizeof *opened));
    *opened = (StorePool){.lock = PTHREAD_MUTEX_INITIALIZER, .returned = PTHREAD_COND_INITIALIZER};
    for (; opened->idle_count < POOL_SIZE; opened->idle_count++)
        if (!store_open(place, &opened->idle[opened->idle_count], error))
            return false;
    return true;
}

void store_pool_close(StorePool **pool) {
    for (size_t i = 0; *pool && i < (*pool)->idle_count; i++)
        database_close(&(*pool)->idle[i]);
    free(*pool);
    *pool = NULL;
}

Database *store_pool_borrow(StorePool *pool) {
    pthread_mutex_lock(&pool->lock);
    while (pool->idle_count == 0)
        pthread_cond_wait(&pool->returned, &pool->lock);
    Database *database = pool->idle[--pool->idle_count];
    pthread_mutex_unlock(&pool->lock);
    return database;
}

void store_pool_return(StorePool *pool, Database *database) {
    pthread_mutex_lock(&pool->lock);
    pool->idle[pool->idle_count++] = database;
    pthread_cond_signal(&pool->returned);
    pthread_mutex_unlock(&pool->lock);
}
