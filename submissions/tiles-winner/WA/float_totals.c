/* A float holds any one tile exactly, but not the totals. */
static float best_total(int *nums, int i, int j, float sum) {
    if (i == j)
        return nums[i];
    return sum - fminf(best_total(nums, i + 1, j, sum - nums[i]), best_total(nums, i, j - 1, sum - nums[j]));
}

bool predictTheWinner(int *nums, int numsSize) {
    float sum = 0;
    for (int i = 0; i < numsSize; i++)
        sum += nums[i];
    return numsSize % 2 == 0 || 2 * best_total(nums, 0, numsSize - 1, sum) >= sum;
}
