#include "server/news.h"

#include "base/machine.h"
#include "store/store.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

/* Messages can be lost, and none is sent when a job merely moves up the queue. */
enum { LOOK_ANYWAY_MS = 1000 };

struct News {
    Database *database;
    pthread_t thread;
    atomic_bool is_stopping;
    pthread_mutex_t lock; /* of the watches */
    Watch *watches;
};

/* NULL stirs them all. */
static void stir(News *news, const char *topic) {
    pthread_mutex_lock(&news->lock);
    for (Watch *watch = news->watches; watch; watch = watch->next) {
        if (!topic || strcmp(topic, watch->topic.text) == 0) {
            watch->is_stirred = true;
            pthread_cond_signal(&watch->stirred);
        }
    }
    pthread_mutex_unlock(&news->lock);
}

static void *relay(void *context) {
    News *news = context;
    while (!atomic_load(&news->is_stopping)) {
        SCOPED_ARENA scratch = {0};
        const char **topics;
        size_t count;
        database_listen(news->database, CHANNEL_NEWS, LOOK_ANYWAY_MS / 4, &scratch, &topics, &count);
        for (size_t i = 0; i < count; i++)
            stir(news, topics[i]);
    }
    return NULL;
}

bool news_start(DatabasePlace place, News **news, Error *error) {
    SCOPED_DATABASE database = NULL;
    if (!store_open(place, &database, error))
        return false;
    News *started = memory_or_exit(malloc(sizeof *started));
    *started = (News){.database = database, .lock = PTHREAD_MUTEX_INITIALIZER};
    if ((errno = pthread_create(&started->thread, NULL, relay, started)) != 0) {
        free(started);
        return fail_errno(error, "cannot start a thread");
    }
    database = NULL;
    *news = started;
    return true;
}

void news_stop(News *news) {
    atomic_store(&news->is_stopping, true);
    stir(news, NULL);
}

void news_close(News *news) {
    pthread_join(news->thread, NULL);
    database_close(&news->database);
    free(news);
}

bool watch_start(Watch *watch, News *news, Topic topic, int64_t user_id) {
    pthread_mutex_lock(&news->lock);
    size_t count = 0;
    for (const Watch *other = news->watches; other; other = other->next)
        count += other->user_id == user_id;
    if (count < WATCHES_PER_USER) {
        *watch = (Watch){.news = news, .next = news->watches, .topic = topic, .user_id = user_id};
        pthread_condattr_t attributes;
        pthread_condattr_init(&attributes);
        pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
        pthread_cond_init(&watch->stirred, &attributes);
        pthread_condattr_destroy(&attributes);
        news->watches = watch;
    }
    pthread_mutex_unlock(&news->lock);
    return count < WATCHES_PER_USER;
}

bool watch_wait(Watch *watch, double deadline_ms) {
    News *news = watch->news;
    double wait_ms = MIN(deadline_ms - machine_now_ms(), LOOK_ANYWAY_MS);
    if (!news || wait_ms <= 0)
        return false;
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    int64_t nanoseconds = until.tv_nsec + (int64_t)(wait_ms * 1e6);
    until = (struct timespec){.tv_sec = until.tv_sec + nanoseconds / 1000000000, .tv_nsec = nanoseconds % 1000000000};
    pthread_mutex_lock(&news->lock);
    if (!watch->is_stirred && !atomic_load(&news->is_stopping))
        pthread_cond_timedwait(&watch->stirred, &news->lock, &until);
    watch->is_stirred = false;
    pthread_mutex_unlock(&news->lock);
    return !atomic_load(&news->is_stopping);
}

void watch_end(Watch *watch) {
    if (!watch->news)
        return;
    pthread_mutex_lock(&watch->news->lock);
    Watch **link = &watch->news->watches;
    while (*link != watch)
        link = &(*link)->next;
    *link = watch->next;
    pthread_mutex_unlock(&watch->news->lock);
    pthread_cond_destroy(&watch->stirred);
}
