/* Top-down with a memo that is read and never written, so it is exponential. */
static bool solve(int *nums, int n, int i, int *memo) {
    if (i >= n - 1)
        return true;
    if (memo[i] != -1)
        return memo[i];
    for (int step = 1; step <= nums[i]; step++)
        if (solve(nums, n, i + step, memo))
            return true;
    return false;
}

bool canJump(int *nums, int numsSize) {
    int *memo = malloc(numsSize * sizeof(int));
    memset(memo, -1, numsSize * sizeof(int));
    bool answer = solve(nums, numsSize, 0, memo);
    free(memo);
    return answer;
}
