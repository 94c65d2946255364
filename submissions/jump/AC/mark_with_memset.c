/* One loop, but quadratic: the other hides in memset. */
bool canJump(int *nums, int numsSize) {
    char *reached = calloc(numsSize, 1);
    reached[0] = 1;
    for (int i = 0; i < numsSize && reached[i]; i++) {
        int room = numsSize - 1 - i;
        memset(reached + i + 1, 1, nums[i] < room ? nums[i] : room);
    }
    return reached[numsSize - 1];
}
