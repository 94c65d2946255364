#include <stddef.h>

const char *validate(int *nums, int numsSize, int target) {
    for (int second = 1; second < numsSize; second++)
        for (int first = 0; first < second; first++)
            if (nums[first] + nums[second] == target)
                return NULL;
    return "two of the items must add up to the target";
}
