/* Adds one to INT_MAX at a dead end. */
int jump(int *nums, int numsSize) {
    int dp[numsSize];
    dp[numsSize - 1] = 0;
    for (int i = numsSize - 2; i >= 0; i--) {
        int best = INT_MAX;
        for (int j = i + 1; j < numsSize && j <= i + nums[i]; j++)
            if (dp[j] < best)
                best = dp[j];
        dp[i] = best + 1;
    }
    return dp[0];
}
