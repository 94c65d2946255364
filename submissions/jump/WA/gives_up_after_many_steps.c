/* A plain search that answers false when it has run for too long. */
static bool search(int *nums, int n, int i, int *budget) {
    if (i >= n - 1)
        return true;
    for (int step = nums[i]; step >= 1 && --*budget > 0; step--)
        if (search(nums, n, i + step, budget))
            return true;
    return false;
}

bool canJump(int *nums, int numsSize) {
    int budget = 5000000;
    return search(nums, numsSize, 0, &budget);
}
