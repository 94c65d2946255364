/* Turns each element into the fuel left on arriving there. */
bool canJump(int *nums, int numsSize) {
    for (int i = 1; i < numsSize; i++) {
        if (nums[i - 1] == 0)
            return false;
        if (nums[i - 1] - 1 > nums[i])
            nums[i] = nums[i - 1] - 1;
    }
    return true;
}
