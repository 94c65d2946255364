/* Takes or leaves each value, and remembers nothing. */
static int longest_above(const int *nums, int n, int floor) {
    if (n == 0)
        return 0;
    int without = longest_above(nums + 1, n - 1, floor);
    int with = nums[0] > floor ? 1 + longest_above(nums + 1, n - 1, nums[0]) : 0;
    return with > without ? with : without;
}

int lengthOfLIS(int *nums, int numsSize) { return longest_above(nums, numsSize, INT_MIN); }
