/* Assumes that after the first move the opponent just takes all the odd or all the even tiles. */
static int parity_lead(int *nums, int n) {
    int difference = 0;
    for (int i = 0; i < n; i++)
        difference += i % 2 ? -nums[i] : nums[i];
    return abs(difference);
}

bool predictTheWinner(int *nums, int numsSize) {
    return numsSize % 2 == 0 || nums[0] >= parity_lead(nums + 1, numsSize - 1) ||
           nums[numsSize - 1] >= parity_lead(nums, numsSize - 1);
}
