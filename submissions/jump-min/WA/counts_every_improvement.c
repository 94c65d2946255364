/* Counts a jump whenever the reach grows. */
int jump(int *nums, int numsSize) {
    int jumps = 0;
    for (int i = 0, reach = 0; reach < numsSize - 1; i++)
        if (i + nums[i] > reach) {
            reach = i + nums[i];
            jumps++;
        }
    return jumps;
}
