/* Finds the longest rising stretch of neighbours. */
int lengthOfLIS(int *nums, int n) {
    int longest = 1;
    for (int i = 1, run = 1; i < n; i++) {
        run = nums[i] > nums[i - 1] ? run + 1 : 1;
        if (run > longest)
            longest = run;
    }
    return longest;
}
