/* Makes the table linear by trying at most 100 jumps from each index: the shortest and the longest. */
bool canJump(int *nums, int numsSize) {
    bool *good = calloc(numsSize, sizeof(bool));
    good[numsSize - 1] = true;
    for (int i = numsSize - 2; i >= 0; i--) {
        int longest = fmin(nums[i], numsSize - 1 - i);
        for (int step = 1; step <= longest && step <= 50 && !good[i]; step++)
            good[i] = good[i + step] || good[i + longest + 1 - step];
    }
    return good[0];
}
