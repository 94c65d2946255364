/* Jumps to the first gain in reach, or else to the least loss. */
int maxResult(int *nums, int n, int k) {
    int score = nums[0];
    for (int i = 0; i < n - 1; score += nums[i]) {
        int best = i + 1;
        for (int j = i + 1; j <= i + k && j < n; j++) {
            if (nums[j] >= nums[best] || j == n - 1)
                best = j;
            if (nums[j] >= 0)
                break;
        }
        i = best;
    }
    return score;
}
