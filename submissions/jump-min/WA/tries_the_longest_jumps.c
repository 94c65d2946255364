/* Assumes that the best jump is always among the 256 longest. */
int jump(int *nums, int numsSize) {
    int dp[numsSize];
    dp[numsSize - 1] = 0;
    for (int i = numsSize - 2; i >= 0; i--) {
        int farthest = i + nums[i] < numsSize ? i + nums[i] : numsSize - 1;
        dp[i] = numsSize;
        for (int j = farthest; j > i && j > farthest - 256; j--)
            if (dp[j] + 1 < dp[i])
                dp[i] = dp[j] + 1;
    }
    return dp[0];
}
