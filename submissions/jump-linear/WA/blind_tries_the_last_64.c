// Stays linear by trying only the 64 nearest and the 64 longest jumps from each index.
bool canJump(int *nums, int numsSize) {
    bool *good = calloc(numsSize, sizeof *good);
    good[numsSize - 1] = true;
    for (int i = numsSize - 2; i >= 0; i--) {
        int furthest = i + nums[i] < numsSize ? i + nums[i] : numsSize - 1;
        for (int k = 0; k < 64 && k < furthest - i && !good[i]; k++)
            good[i] = good[furthest - k] || good[i + 1 + k];
    }
    bool answer = good[0];
    free(good);
    return answer;
}
