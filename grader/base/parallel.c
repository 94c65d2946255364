#include "base/parallel.h"

#include "base/arena.h"

#include <pthread.h>

typedef struct {
    ParallelStep step;
    void *context;
    pthread_mutex_t lock;
    size_t next;
    size_t end; /* the count, or the lowest index that failed */
    Error *error;
} Loop;

static void *work(void *argument) {
    Loop *loop = argument;
    pthread_mutex_lock(&loop->lock);
    while (loop->next < loop->end) {
        size_t index = loop->next++;
        Error error;
        pthread_mutex_unlock(&loop->lock);
        bool done = loop->step(loop->context, index, &error);
        pthread_mutex_lock(&loop->lock);
        if (!done && index < loop->end) {
            loop->end = index;
            *loop->error = error;
        }
    }
    pthread_mutex_unlock(&loop->lock);
    return NULL;
}

bool parallel_for(size_t count, int jobs, ParallelStep step, void *context, Error *error) {
    SCOPED_ARENA scratch = {0};
    Loop loop = {.step = step, .context = context, .lock = PTHREAD_MUTEX_INITIALIZER, .end = count, .error = error};
    size_t wanted = jobs < 1 ? 1 : (size_t)jobs < count ? (size_t)jobs : count;
    pthread_t *threads = ARENA_NEW(&scratch, pthread_t, wanted);
    size_t started = 0;
    /* With fewer threads than wanted it is only slower. */
    while (started + 1 < wanted && pthread_create(&threads[started], NULL, work, &loop) == 0)
        started++;
    work(&loop);
    for (size_t i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    return loop.end == count;
}
