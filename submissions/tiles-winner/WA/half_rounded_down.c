/* Compares the first player's total with half of an odd sum. */
static int best_total(int *nums, int i, int j, int sum) {
    if (i == j)
        return sum;
    return sum - fmin(best_total(nums, i + 1, j, sum - nums[i]), best_total(nums, i, j - 1, sum - nums[j]));
}

bool predictTheWinner(int *nums, int numsSize) {
    int sum = 0;
    for (int i = 0; i < numsSize; i++)
        sum += nums[i];
    return best_total(nums, 0, numsSize - 1, sum) >= sum / 2;
}
