/* Counts the first jump before it knows that one is needed. */
int jump(int *nums, int numsSize) {
    if (nums[0] == 0)
        return 0;
    int jumps = 1, end = nums[0], farthest = nums[0];
    for (int i = 1; i < numsSize - 1; i++) {
        farthest = fmax(farthest, i + nums[i]);
        if (i == end) {
            jumps++;
            end = farthest;
        }
    }
    return jumps;
}
