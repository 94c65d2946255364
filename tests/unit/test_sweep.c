#include "analysis/sweep.h"
#include "unit.h"

/* An input's letter says what it does: r is right, w is wrong, and f crashes in a batch but is right alone. */
static bool screen(void *context, const Bytes *inputs, const Bytes *expected, size_t count, Arena *arena,
                   Screening *screening, Error *error) {
    *screening = (Screening){.suspect = ARENA_NEW(arena, bool, count), .cpu_ms = 1};
    for (char letter = 'r'; screening->screened < count && letter != 'f'; screening->screened++) {
        letter = *inputs[screening->screened].data;
        screening->suspect[screening->screened] = letter != 'r';
    }
    return true;
}

static bool confirm(void *context, Bytes input, Bytes expected, bool *fails, Error *error) {
    *fails = *input.data == 'w';
    return true;
}

static bool sweeps_to(const char *letters, double budget_ms, bool found, size_t checked) {
    Bytes inputs[16];
    SweepResult result;
    Error error;
    for (size_t i = 0; letters[i]; i++)
        inputs[i] = (Bytes){letters + i, 1};
    return sweep_inputs(&(Subject){screen, confirm, .confirm_ms = 1}, inputs, inputs, strlen(letters), budget_ms,
                        &result, &error) &&
           result.found == found && result.checked == checked;
}

TEST(only_a_failure_in_a_fresh_process_counts) {
    CU_ASSERT(sweeps_to("rfrfr", 100, false, 5));
    CU_ASSERT(sweeps_to("rfrwrw", 100, true, 3));
}

TEST(a_sweep_that_runs_out_of_time_says_how_far_it_got) { CU_ASSERT(sweeps_to("frfrw", 2, false, 3)); }
