/* Always jumps as far as it may. */
bool canJump(int *nums, int numsSize) {
    int i = 0;
    while (i < numsSize - 1 && nums[i] > 0)
        i += nums[i];
    return i >= numsSize - 1;
}
