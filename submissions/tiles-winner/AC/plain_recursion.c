/* No memo is needed for twenty tiles. It uses the function's older spelling, and its own max. */
int max(int a, int b) { return a > b ? a : b; }

int lead(int *nums, int i, int j) {
    if (i == j)
        return nums[i];
    return max(nums[i] - lead(nums, i + 1, j), nums[j] - lead(nums, i, j - 1));
}

bool PredictTheWinner(int *nums, int numsSize) { return lead(nums, 0, numsSize - 1) >= 0; }
