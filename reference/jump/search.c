/* Tries every sequence of jumps that the rules allow. */
#include <stdbool.h>

static bool reaches_end(const int *nums, int last, int from) {
    if (from == last)
        return true;
    for (int distance = 1; distance <= nums[from] && from + distance <= last; distance++)
        if (reaches_end(nums, last, from + distance))
            return true;
    return false;
}

bool canJump(int *nums, int numsSize) { return reaches_end(nums, numsSize - 1, 0); }
