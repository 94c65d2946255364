/* Accepts any path that obeys the rules and is as short as the reference's. */
#include <stdarg.h>
#include <stdio.h>

__attribute__((format(printf, 1, 2))) static const char *fault(const char *format, ...) {
    static char message[160];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return message;
}

const char *check(int *nums, int numsSize, int *got, int gotSize, int *expected, int expectedSize) {
    (void)expected;
    if (gotSize == 0)
        return expectedSize == 0 ? NULL : "the path is empty, but the last index can be reached";
    if (got[0] != 0)
        return fault("the path starts at index %d, not at 0", got[0]);
    for (int k = 1; k < gotSize; k++) {
        int from = got[k - 1];
        int to = got[k];
        if (to <= from)
            return fault("the path goes from index %d to %d, which is not forward", from, to);
        if (to >= numsSize)
            return fault("the path goes to index %d, but the last index is %d", to, numsSize - 1);
        if (to - from > nums[from])
            return fault("the path jumps from index %d to %d, but nums[%d] is only %d", from, to, from, nums[from]);
    }
    if (got[gotSize - 1] != numsSize - 1)
        return fault("the path ends at index %d, not at the last index, %d", got[gotSize - 1], numsSize - 1);
    if (gotSize != expectedSize)
        return fault("the path takes %d jumps, but the fewest is %d", gotSize - 1, expectedSize - 1);
    return NULL;
}
