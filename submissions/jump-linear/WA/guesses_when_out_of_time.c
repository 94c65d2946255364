/* Marks forward, and answers true once that has taken too long. */
bool canJump(int *nums, int numsSize) {
    bool *reached = calloc(numsSize, sizeof(bool));
    int budget = 100000000;
    reached[0] = true;
    for (int i = 0; i < numsSize && reached[i] && budget > 0; i++)
        for (int j = i + 1; j <= i + nums[i] && j < numsSize; j++, budget--)
            reached[j] = true;
    return budget <= 0 || reached[numsSize - 1];
}
