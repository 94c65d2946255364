/* dp[i] is true when some index within reach of i is. Quadratic. */
bool canJump(int *nums, int numsSize) {
    bool *dp = calloc(numsSize, sizeof(bool));
    dp[numsSize - 1] = true;
    for (int i = numsSize - 2; i >= 0; i--) {
        for (int step = 1; step <= nums[i] && i + step < numsSize; step++) {
            if (dp[i + step]) {
                dp[i] = true;
                break;
            }
        }
    }
    bool answer = dp[0];
    free(dp);
    return answer;
}
