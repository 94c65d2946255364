#include <stddef.h>

const char *check(int *nums, int numsSize, int target, int *got, int gotSize, int *expected, int expectedSize) {
    (void)expected;
    if (gotSize != expectedSize)
        return "the answer must be two indices";
    if (got[0] < 0 || got[0] >= numsSize || got[1] < 0 || got[1] >= numsSize)
        return "an index lies outside the array";
    if (got[0] == got[1])
        return "the same item is used twice";
    return nums[got[0]] + nums[got[1]] == target ? NULL : "the two items do not add up to the target";
}
