/* Marks forward, but not from an index whose jumps an earlier one covers. That is still quadratic. */
bool canJump(int *nums, int numsSize) {
    bool *reached = calloc(numsSize, sizeof(bool));
    reached[0] = true;
    for (int i = 0; i < numsSize && reached[i] && !reached[numsSize - 1]; i++) {
        if (i > 0 && nums[i] < nums[i - 1])
            continue;
        for (int j = i + 1; j <= i + nums[i] && j < numsSize; j++)
            reached[j] = true;
    }
    return reached[numsSize - 1];
}
