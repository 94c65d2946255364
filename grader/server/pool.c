#include "server/pool.h"

#include "store/store.h"

#include <pthread.h>
#include <stdlib.h>

enum { POOL_SIZE = 6 };

struct Pool {
    pthread_mutex_t lock;
    pthread_cond_t returned;
    Database *idle[POOL_SIZE]; /* a stack, so that a quiet server keeps one cache warm */
    size_t idle_count;
};

bool pool_open(DatabasePlace place, Pool **pool, Error *error) {
    Pool *opened = *pool = memory_or_exit(malloc(sizeof *opened));
    *opened = (Pool){.lock = PTHREAD_MUTEX_INITIALIZER, .returned = PTHREAD_COND_INITIALIZER};
    for (; opened->idle_count < POOL_SIZE; opened->idle_count++)
        if (!store_open(place, &opened->idle[opened->idle_count], error))
            return false;
    return true;
}

void pool_close(Pool **pool) {
    for (size_t i = 0; *pool && i < (*pool)->idle_count; i++)
        database_close(&(*pool)->idle[i]);
    free(*pool);
    *pool = NULL;
}

Database *pool_borrow(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    while (pool->idle_count == 0)
        pthread_cond_wait(&pool->returned, &pool->lock);
    Database *database = pool->idle[--pool->idle_count];
    pthread_mutex_unlock(&pool->lock);
    return database;
}

void pool_return(Pool *pool, Database *database) {
    pthread_mutex_lock(&pool->lock);
    pool->idle[pool->idle_count++] = database;
    pthread_cond_signal(&pool->returned);
    pthread_mutex_unlock(&pool->lock);
}
