/* dp[i] is the fewest jumps from index i to the end: one more than the best index within reach. No way takes
 * numsSize jumps, so that figure stands for "none". */
#include <stdlib.h>

int jump(int *nums, int numsSize) {
    int *dp = calloc((size_t)numsSize, sizeof *dp);
    for (int i = numsSize - 2; i >= 0; i--) {
        dp[i] = numsSize;
        for (int j = i + 1; j < numsSize && j <= i + nums[i]; j++)
            if (dp[j] + 1 < dp[i])
                dp[i] = dp[j] + 1;
    }
    int answer = dp[0];
    free(dp);
    return answer;
}
