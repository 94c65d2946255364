#include "analysis/sweep.h"

bool sweep_inputs(const Subject *subject, const Bytes *inputs, const Bytes *expected, size_t count,
                  double budget_cpu_ms, SweepResult *result, Error *error) {
    double alarms_ms = 0;
    *result = (SweepResult){0};
    for (double spent_ms = 0; result->checked < count && spent_ms < budget_cpu_ms;) {
        SCOPED_ARENA scratch = {0};
        Screening screening;
        size_t first = result->checked;
        if (!subject->screen(subject->context, inputs + first, expected + first, count - first, &scratch, &screening,
                             error))
            return false;
        spent_ms += screening.cpu_ms;
        for (size_t i = first; i < first + screening.screened; result->checked = ++i) {
            if (!screening.suspect[i - first])
                continue;
            if (alarms_ms >= budget_cpu_ms)
                return true;
            alarms_ms += subject->confirm_ms;
            if (!subject->confirm(subject->context, inputs[i], expected[i], &result->found, error))
                return false;
            if (result->found)
                return true;
        }
    }
    return true;
}
