#include "unit.h"

#include "batch/progress.h"

TEST(the_estimate_counts_only_files_that_were_judged) {
    static const struct {
        BatchProgress progress;
        const char *line;
    } cases[] = {
        {{0, 0, 0, 0}, "[##############################] 0/0"},
        {{100, 50, 50, 10}, "[###############---------------] 50/100"},
        {{100, 60, 50, 10000}, "[##################------------] 60/100, about 40 s left"},
        {{1000, 100, 0, 60000}, "[###---------------------------] 100/1000, about 9 min left"},
        {{10001, 1, 0, 900}, "[------------------------------] 1/10001, about 2.5 h left"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        SCOPED_BUFFER line = {0};
        progress_to_text(cases[i].progress, &line);
        ASSERT_TEXT(line.data, cases[i].line);
    }
}
