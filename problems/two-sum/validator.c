#include <stdlib.h>

static int ascending(const void *left, const void *right) { return *(const int *)left - *(const int *)right; }

const char *validate(int *nums, int numsSize, int target) {
    qsort(nums, (size_t)numsSize, sizeof *nums, ascending);
    int pairs = 0;
    for (int i = 0, last = numsSize - 1; i < last && pairs < 2; i++) {
        while (last > i && nums[i] + nums[last] > target)
            last--;
        for (int j = last; j > i && nums[i] + nums[j] == target; j--)
            pairs++;
    }

    return pairs == 1 ? NULL : "exactly one pair must add up to the target";
}
