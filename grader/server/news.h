/* Wakes the requests that wait for a job as soon as a worker reports on it. Safe from any thread. */
#pragma once

#include "store/queue.h"

#include <pthread.h>

enum { WATCHES_PER_USER = 128 };

typedef struct News News;

typedef struct Watch {
    News *news; /* NULL until it has started */
    struct Watch *next;
    Topic topic;
    int64_t user_id;
    bool is_stirred;
    pthread_cond_t stirred;
} Watch;

/* `SCOPED_WATCH watch = {0};` ends with its scope. */
#define SCOPED_WATCH __attribute__((cleanup(watch_end))) Watch

bool news_start(DatabasePlace place, News **news, Error *error);
/* Ends every wait, now and from now on. */
void news_stop(News *news);
/* After news_stop and the last watch_end. */
void news_close(News *news);

/* Start it before reading the job, so that no change is missed. False if the user has too many. */
bool watch_start(Watch *watch, News *news, Topic topic, int64_t user_id);
/* True when it is worth reading the job again; false at the deadline, or when the server is stopping. */
bool watch_wait(Watch *watch, double deadline_ms);
void watch_end(Watch *watch);
