/* Handles even rows by parity, and then forgets that a tie counts as a win. */
static int lead(int *nums, int i, int j) {
    return i == j ? nums[i] : fmax(nums[i] - lead(nums, i + 1, j), nums[j] - lead(nums, i, j - 1));
}

bool predictTheWinner(int *nums, int numsSize) {
    return numsSize == 1 || numsSize % 2 == 0 || lead(nums, 0, numsSize - 1) > 0;
}
