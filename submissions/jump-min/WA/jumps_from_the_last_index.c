/* The loop runs one index too far, and counts a jump when a layer ends exactly there. */
int jump(int *nums, int numsSize) {
    if (numsSize == 1)
        return 0;
    int jumps = 0, end = 0, farthest = 0;
    for (int i = 0; i < numsSize; i++) {
        farthest = fmax(farthest, i + nums[i]);
        if (i == end) {
            jumps++;
            end = farthest;
        }
    }
    return jumps;
}
