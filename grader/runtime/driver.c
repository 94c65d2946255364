#include "runtime/driver.h"
#include "runtime/candidates.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { STREAM_BUFFER_BYTES = 64 * 1024, RANDOM_WORDS = 32 };

/* As srand(1), which takes longer than most calls of a batch. */
static void restore_random(void) {
    static int32_t first[RANDOM_WORDS], current[RANDOM_WORDS];
    if (first[1] == 0)
        initstate(1, (char *)first, sizeof first);
    setstate((char *)first);
    memcpy(current, first, sizeof current);
    setstate((char *)current);
}

static void finish_call(void) {
    grader_flavor_after_call();
    grader_answer_send(RECORD_ANSWER);
}

/* A lone program's answer is what it printed, so only a flavor's own answer is sent. */
static void finish_main(void) {
    grader_submission_destruct();
    grader_flavor_after_call();
    if (!grader_answer_is_empty())
        grader_answer_send(RECORD_ANSWER);
}

static int run_batch(bool resets, char **arguments) {
    grader_streams_silence();
    if (resets) {
        grader_statics_save();
        grader_heap_track();
    } else {
        grader_heap_poison();
    }
    for (bool is_fresh = true; !grader_input_ended(); is_fresh = resets) {
        size_t size = grader_input_count();
        grader_flavor_before_call();
        if (SUBMISSION->call) {
            if (is_fresh)
                grader_submission_construct();
            grader_call_function();
        } else {
            int status = grader_call_main(size, arguments);
            if (status != 0)
                return status;
        }
        finish_call();
        grader_memset_end_call(resets);
        if (resets) {
            grader_heap_release();
            grader_statics_restore();
            restore_random();
        }
    }
    return 0;
}

/* Left to itself, the C library first asks about each stream's file, which the sandbox is slow to answer. */
static void buffer_streams(void) {
    static char input[STREAM_BUFFER_BYTES], output[STREAM_BUFFER_BYTES];
    setvbuf(stdin, input, _IOFBF, sizeof input);
    setvbuf(stdout, output, _IOFBF, sizeof output);
}

/* A function's destructors are never run: they are for LeetCode's process, in which they forge its timings. */
int main(int count, char **arguments) {
    grader_flavor_start();
    grader_submission_load();
    if (count > 1 && strcmp(arguments[1], MODE_CANDIDATES) == 0)
        _exit(grader_run_candidates(arguments));
    if (count > 1) {
        bool resets = strcmp(arguments[1], MODE_RESET) == 0;
        grader_memset_start_batch(arguments + 2);
        arguments[1] = NULL;
        _exit(run_batch(resets, arguments));
    }
    buffer_streams();
    grader_flavor_before_call();
    if (!SUBMISSION->call && atexit(finish_main) != 0)
        grader_fail("cannot register its exit handler");
    grader_submission_construct();
    if (!SUBMISSION->call)
        return grader_submission_main(count, arguments);
    grader_call_function();
    fflush(NULL);
    finish_call();
    _exit(0);
}
