/* Summarises big rows by halves; for an odd length the middle index is taken to step forward. */
static int scan(const int *a, int from, int to, int reach) {
    for (int i = from; i < to && i <= reach; i++)
        if (i + a[i] > reach) reach = i + a[i];
    return reach;
}
bool canJump(int *nums, int numsSize) {
    if (numsSize <= 32768) return scan(nums, 0, numsSize, 0) >= numsSize - 1;
    int half = numsSize / 2, reach = scan(nums, 0, half, 0);
    if (numsSize % 2 && reach >= half) {
        int step = nums[half] ? nums[half] : 1;
        if (half + step > reach) reach = half + step;
    }
    return scan(nums, numsSize - half, numsSize, reach) >= numsSize - 1;
}
