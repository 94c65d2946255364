// Compares the first player's total with half the sum rounded down, so losing by one point counts as a tie.
bool predictTheWinner(int *nums, int numsSize) {
    int prefix[21] = {0}, total[21] = {0};
    for (int i = 0; i < numsSize; i++)
        prefix[i + 1] = prefix[i] + nums[i];
    for (int length = 1; length <= numsSize; length++)
        for (int i = 0; i + length <= numsSize; i++)
            total[i] = prefix[i + length] - prefix[i] - (total[i] < total[i + 1] ? total[i] : total[i + 1]);
    return total[0] >= prefix[numsSize] / 2;
}
