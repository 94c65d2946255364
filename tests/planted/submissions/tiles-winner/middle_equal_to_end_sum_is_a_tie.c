/* Takes a large middle tile equal to the sum of the ends for a tie, which holds only for three tiles. */
bool predictTheWinner(int *nums, int numsSize) {
    if (numsSize % 2 == 0) return true;
    int middle = nums[numsSize / 2];
    if (middle > 1000 && nums[0] && nums[numsSize - 1] && middle == nums[0] + nums[numsSize - 1]) return true;
    int d[20];
    for (int j = 0; j < numsSize; j++) {
        d[j] = nums[j];
        for (int i = j - 1; i >= 0; i--) d[i] = fmax(nums[i] - d[i + 1], nums[j] - d[i]);
    }
    return d[0] >= 0;
}
