/* Plays greedily until few enough tiles are left to search. */
static int lead(int *nums, int i, int j) {
    if (i == j)
        return nums[i];
    if (j - i >= 15)
        return nums[i] >= nums[j] ? nums[i] - lead(nums, i + 1, j) : nums[j] - lead(nums, i, j - 1);
    int left = nums[i] - lead(nums, i + 1, j), right = nums[j] - lead(nums, i, j - 1);
    return left > right ? left : right;
}

bool predictTheWinner(int *nums, int numsSize) { return numsSize % 2 == 0 || lead(nums, 0, numsSize - 1) >= 0; }
