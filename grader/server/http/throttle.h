/* Limits wrong passwords: for one name from one address, and for one address in all. Nobody can lock a user out
 * from elsewhere. Safe from any thread. */
#pragma once

#include "base/hash.h"

#include <pthread.h>

enum { THROTTLE_PER_NAME = 10, THROTTLE_PER_ADDRESS = 200, THROTTLE_WINDOW_SECONDS = 300, THROTTLE_TALLIES = 4096 };

typedef struct {
    Digest key;
    int count;
    double ends_ms;
} Tally;

/* Starts zeroed, with its lock initialised. */
typedef struct {
    pthread_mutex_t lock;
    Tally tallies[THROTTLE_TALLIES];
} Throttle;

/* Counts an attempt before it is checked, so that many at once gain nothing, and gives 0; or, past a limit,
 * the seconds to wait. */
int throttle_attempt(Throttle *throttle, const char *name, const char *address, double now_ms);
/* The attempt was right. */
void throttle_forgive(Throttle *throttle, const char *name, const char *address, double now_ms);
