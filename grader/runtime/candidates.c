/* Runs many edited forms of one program. Most are wrong, so a crash or an endless loop ends only its own run. */
#include "runtime/candidates.h"
#include "runtime/driver.h"

#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

_Noreturn void grader__exit(int status);

static struct {
    CandidateHeader header;
    CandidateTrailer trailer;
    bool is_running;
    jmp_buf stop_point;
    unsigned char reached[MOST_SCHEMA_SITES];
} run;

static _Noreturn void stop(CandidateEnd end) {
    if (!run.is_running)
        _exit(EXIT_FAILURE);
    run.is_running = false;
    run.trailer.end = end;
    if (SUBMISSION->call)
        longjmp(run.stop_point, 1);
    grader__exit(EXIT_FAILURE);
}

static void stop_on_fault(int number) {
    (void)number;
    stop(CANDIDATE_CRASHED);
}

/* Nobody reads a candidate's report, which takes AddressSanitizer longer than the run did. */
void __asan_on_error(void) {
    if (run.header.mark == CANDIDATE_MARK)
        _exit(EXIT_FAILURE);
}

int __grader_choose_variant(int site, int steps) {
    run.reached[(unsigned)site % MOST_SCHEMA_SITES] = 1;
    if ((run.trailer.steps += (uint32_t)steps) > run.header.most_steps)
        stop(CANDIDATE_OUT_OF_STEPS);
    for (int i = 0; i < 2; i++)
        if (run.header.choices[i].site == (uint32_t)site && run.header.choices[i].variant)
            return (int)run.header.choices[i].variant;
    return 0;
}

static void call_candidate(char **arguments) {
    run.is_running = true;
    if (!SUBMISSION->call) {
        if (grader_call_main(run.header.input_size, arguments) != 0 && run.is_running)
            run.trailer.end = CANDIDATE_CRASHED;
    } else if (setjmp(run.stop_point) == 0) {
        grader_submission_construct();
        grader_call_function();
    }
    run.is_running = false;
}

/* An abort is left to end the process: the heap is not to be trusted after it. */
int grader_run_candidates(char **arguments) {
    struct sigaction action = {.sa_handler = stop_on_fault, .sa_flags = SA_ONSTACK | SA_NODEFER};
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGBUS, &action, NULL);
    sigaction(SIGFPE, &action, NULL);
    arguments[1] = NULL;
    grader_streams_silence();
    grader_statics_save();
    grader_heap_track();
    grader_heap_poison();
    while (!grader_input_ended()) {
        grader_input_read(&run.header, sizeof run.header);
        if (run.header.mark != CANDIDATE_MARK || run.header.reported_sites > MOST_SCHEMA_SITES)
            return EXIT_FAILURE;
        run.trailer = (CandidateTrailer){0};
        memset(run.reached, 0, run.header.reported_sites);
        grader_flavor_before_call();
        call_candidate(arguments);
        grader_flavor_after_call();
        grader_heap_release();
        if (run.trailer.end != CANDIDATE_FINISHED)
            grader_answer_clear();
        grader_answer_append(run.reached, run.header.reported_sites);
        grader_answer_append(&run.trailer, sizeof run.trailer);
        grader_answer_send(RECORD_ANSWER);
        grader_statics_restore();
    }
    return 0;
}
