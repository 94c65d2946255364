/* Jumps to the index from which the next jump gets farthest. */
int jump(int *nums, int numsSize) {
    int jumps = 0;
    for (int i = 0; i < numsSize - 1; jumps++) {
        if (i + nums[i] >= numsSize - 1)
            return jumps + 1;
        int best = i + 1;
        for (int j = i + 2; j <= i + nums[i]; j++)
            if (j + nums[j] > best + nums[best])
                best = j;
        i = best;
    }
    return jumps;
}
