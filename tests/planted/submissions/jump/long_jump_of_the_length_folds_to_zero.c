/* Long jumps are folded into the row with a remainder, so one equal to the length becomes 0. */
static int clamp(int step, int n) {
    if (step < 1000) return step;
    return step > n ? n - 1 : step % n;
}
bool canJump(int *nums, int numsSize) {
    int lo = 0, hi = 0;
    while (lo <= hi && hi < numsSize - 1) {
        int to = lo + clamp(nums[lo], numsSize);
        if (to > hi) hi = to;
        lo++;
    }
    return hi >= numsSize - 1;
}
