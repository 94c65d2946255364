// Takes 1001 for infinity, confusing the bound on a jump with the bound on their number.
int jump(int *nums, int numsSize) {
    int jumps[10000];
    jumps[numsSize - 1] = 0;
    for (int i = numsSize - 2; i >= 0; i--) {
        jumps[i] = 1001;
        for (int next = i + 1; next <= i + nums[i] && next < numsSize; next++)
            if (jumps[next] + 1 < jumps[i])
                jumps[i] = jumps[next] + 1;
    }
    return jumps[0];
}
