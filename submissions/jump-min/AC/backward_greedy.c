/* Steps back each time to the first index that reaches the current one. Quadratic. */
int jump(int *nums, int numsSize) {
    int jumps = 0;
    for (int goal = numsSize - 1; goal > 0; jumps++) {
        int i = 0;
        while (i + nums[i] < goal)
            i++;
        goal = i;
    }
    return jumps;
}
