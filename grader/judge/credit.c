#include "judge/credit.h"

const char *const CREDIT_NAMES[] = {[CREDIT_GROUPS] = "groups", [CREDIT_TESTS] = "tests", NULL};

void credit_by_test(Report *report) {
    report->score = 0;
    for (size_t i = 0; i < report->group_count; i++) {
        GroupReport *group = &report->groups[i];
        /* A failure elsewhere that counts against the group is one more test of it, and a failed one. */
        int total = group->total + (group->passed == group->total);
        if (group->verdict != VERDICT_AC)
            group->score = (int)((int64_t)group->max_score * group->passed / total);
        report->score += group->score;
    }
}
