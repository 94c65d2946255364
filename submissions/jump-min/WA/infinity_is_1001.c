/* Takes the bound on values for a bound on the answer. */
int jump(int *nums, int numsSize) {
    int dp[numsSize];
    dp[numsSize - 1] = 0;
    for (int i = numsSize - 2; i >= 0; i--) {
        dp[i] = 1001;
        for (int j = i + 1; j < numsSize && j <= i + nums[i]; j++)
            if (dp[j] + 1 < dp[i])
                dp[i] = dp[j] + 1;
    }
    return dp[0];
}
