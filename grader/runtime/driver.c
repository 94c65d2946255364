#include "runtime/driver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void finish_call(void) {
    grader_flavor_after_call();
    grader_answer_send(RECORD_ANSWER);
}

/* A lone program's answer is what it printed, so only a flavor's own answer is sent. */
static void finish_main(void) {
    grader_flavor_after_call();
    if (!grader_answer_is_empty())
        grader_answer_send(RECORD_ANSWER);
}

static int run_batch(bool resets, char **arguments) {
    grader_streams_silence();
    if (resets) {
        grader_statics_save();
        grader_heap_track();
    }
    while (!grader_input_ended()) {
        size_t size = grader_input_count();
        grader_flavor_before_call();
        if (__grader_call) {
            grader_call_function();
        } else {
            int status = grader_call_main(size, arguments);
            if (status != 0)
                return status;
        }
        finish_call();
        if (resets) {
            grader_heap_release();
            grader_statics_restore();
            srand(1);
        }
    }
    return 0;
}

int main(int count, char **arguments) {
    grader_flavor_start();
    if (count > 1) {
        bool resets = strcmp(arguments[1], MODE_RESET) == 0;
        arguments[1] = NULL;
        _exit(run_batch(resets, arguments));
    }
    grader_flavor_before_call();
    if (!__grader_call) {
        if (atexit(finish_main) != 0)
            grader_fail("cannot register its exit handler");
        return __grader_main(count, arguments, environ);
    }
    grader_call_function();
    fflush(NULL);
    finish_call();
    _exit(0);
}
