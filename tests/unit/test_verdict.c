#include "judge/verdict.h"
#include "unit.h"

#include <signal.h>

static Verdict verdict_of(RunResult run) {
    return verdict_of_run(&run, (Limits){.cpu_ms = 1000, .wall_ms = 3000, .memory_kib = 1024, .output_bytes = 100});
}

TEST(a_run_at_its_limits_passes_and_one_past_them_fails) {
    CU_ASSERT_EQUAL(verdict_of((RunResult){.cpu_ms = 1000, .memory_kib = 1024, .written_bytes = 100}), VERDICT_AC);
    CU_ASSERT_EQUAL(verdict_of((RunResult){.cpu_ms = 1000.1}), VERDICT_TLE);
    CU_ASSERT_EQUAL(verdict_of((RunResult){.memory_kib = 1025}), VERDICT_MLE);
    CU_ASSERT_EQUAL(verdict_of((RunResult){.written_bytes = 101}), VERDICT_OLE);
}

TEST(wall_time_alone_fails_only_a_run_that_was_stopped_for_it) {
    CU_ASSERT_EQUAL(verdict_of((RunResult){.wall_ms = 9000}), VERDICT_AC);
    CU_ASSERT_EQUAL(verdict_of((RunResult){.end = END_WALL_LIMIT}), VERDICT_TLE);
}

TEST(a_refused_allocation_matters_only_if_the_program_then_dies) {
    CU_ASSERT_EQUAL(verdict_of((RunResult){.allocation_refused = true}), VERDICT_AC);
    CU_ASSERT_EQUAL(verdict_of((RunResult){END_SIGNALLED, .signal = SIGSEGV, .allocation_refused = true}), VERDICT_MLE);
    CU_ASSERT_EQUAL(verdict_of((RunResult){END_SIGNALLED, .signal = SIGSEGV}), VERDICT_RE);
    CU_ASSERT_EQUAL(verdict_of((RunResult){.exit_status = 1}), VERDICT_RE);
}

TEST(a_forbidden_call_outranks_every_limit) {
    CU_ASSERT_EQUAL(verdict_of((RunResult){END_FORBIDDEN_CALL, .cpu_ms = 2000, .memory_kib = 2048}), VERDICT_SV);
}
