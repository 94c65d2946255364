#include "server/http/throttle.h"

#include <math.h>
#include <string.h>

/* The one in force for this key, or else the oldest, started afresh. */
static Tally *find_tally(Throttle *throttle, const char *name, const char *address, double now_ms) {
    Hasher hasher;
    hash_start(&hasher);
    hash_text(&hasher, name);
    hash_text(&hasher, address);
    Digest key = hash_finish(&hasher);
    Tally *oldest = throttle->tallies;
    for (Tally *tally = throttle->tallies; tally < throttle->tallies + THROTTLE_TALLIES; tally++) {
        if (tally->ends_ms > now_ms && strcmp(tally->key.hex, key.hex) == 0)
            return tally;
        if (tally->ends_ms < oldest->ends_ms)
            oldest = tally;
    }
    *oldest = (Tally){.key = key, .ends_ms = now_ms + THROTTLE_WINDOW_SECONDS * 1000};
    return oldest;
}

int throttle_attempt(Throttle *throttle, const char *name, const char *address, double now_ms) {
    pthread_mutex_lock(&throttle->lock);
    Tally *of_address = find_tally(throttle, NULL, address, now_ms);
    Tally *full = of_address;
    if (of_address->count < THROTTLE_PER_ADDRESS) {
        Tally *of_name = find_tally(throttle, name, address, now_ms);
        full = of_name->count < THROTTLE_PER_NAME ? NULL : of_name;
        of_name->count += !full;
        of_address->count += !full;
    }
    int wait_seconds = full ? (int)ceil((full->ends_ms - now_ms) / 1000) : 0;
    pthread_mutex_unlock(&throttle->lock);
    return wait_seconds;
}

void throttle_forgive(Throttle *throttle, const char *name, const char *address, double now_ms) {
    pthread_mutex_lock(&throttle->lock);
    Tally *of_address = find_tally(throttle, NULL, address, now_ms);
    of_address->count -= of_address->count > 0;
    find_tally(throttle, name, address, now_ms)->count = 0;
    pthread_mutex_unlock(&throttle->lock);
}
