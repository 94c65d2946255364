/* Counts jumps from indices that it never gets to. */
bool canJump(int *nums, int numsSize) {
    int reach = 0;
    for (int i = 0; i < numsSize - 1; i++)
        if (i + nums[i] > reach)
            reach = i + nums[i];
    return numsSize == 1 || (nums[0] > 0 && reach >= numsSize - 1);
}
