/* Marks all that each reached index can jump to. Quadratic. */
bool canJump(int *nums, int numsSize) {
    bool *reached = calloc(numsSize, sizeof(bool));
    reached[0] = true;
    for (int i = 0; i < numsSize && !reached[numsSize - 1]; i++)
        if (reached[i])
            for (int j = i + 1; j <= i + nums[i] && j < numsSize; j++)
                reached[j] = true;
    return reached[numsSize - 1];
}
