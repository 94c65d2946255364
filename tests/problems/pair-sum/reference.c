#include <stdlib.h>

int *pairSum(int *nums, int numsSize, int target, int *returnSize) {
    int *pair = calloc(2, sizeof *pair);
    *returnSize = 2;
    for (pair[1] = 1; pair[1] < numsSize; pair[1]++)
        for (pair[0] = 0; pair[0] < pair[1]; pair[0]++)
            if (nums[pair[0]] + nums[pair[1]] == target)
                return pair;
    return pair;
}
