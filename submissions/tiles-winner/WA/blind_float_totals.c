// Compares the two totals as floats, so a narrow loss with large tiles looks like a tie.
bool predictTheWinner(int *nums, int numsSize) {
    int prefix[21] = {0}, total[21] = {0};
    for (int i = 0; i < numsSize; i++)
        prefix[i + 1] = prefix[i] + nums[i];
    for (int length = 1; length <= numsSize; length++)
        for (int i = 0; i + length <= numsSize; i++)
            total[i] = prefix[i + length] - prefix[i] - (total[i] < total[i + 1] ? total[i] : total[i + 1]);
    float first = (float)total[0], second = (float)(prefix[numsSize] - total[0]);
    return first >= second;
}
