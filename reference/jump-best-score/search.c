/* Tries every jump from every index. */
int maxResult(int *nums, int numsSize, int k) {
    int best = 0;
    for (int step = 1; step <= k && step < numsSize; step++) {
        int rest = maxResult(nums + step, numsSize - step, k);
        if (step == 1 || rest > best)
            best = rest;
    }
    return nums[0] + best;
}
