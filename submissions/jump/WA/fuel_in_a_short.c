/* The array's length fits in 16 bits, but its values do not. */
bool canJump(int *nums, int numsSize) {
    unsigned short fuel = 0;
    for (int i = 0; i < numsSize - 1; i++) {
        if (nums[i] > fuel)
            fuel = nums[i];
        if (fuel-- == 0)
            return false;
    }
    return true;
}
