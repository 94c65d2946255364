/* dp[i] says whether the end can be reached from index i: it can if that holds for some index within reach. */
#include <stdbool.h>
#include <stdlib.h>

bool canJump(int *nums, int numsSize) {
    bool *dp = calloc((size_t)numsSize, sizeof *dp);
    dp[numsSize - 1] = true;
    for (int i = numsSize - 2; i >= 0; i--)
        for (int j = i + 1; j < numsSize && j <= i + nums[i]; j++)
            if (dp[j]) {
                dp[i] = true;
                break;
            }
    bool answer = dp[0];
    free(dp);
    return answer;
}
