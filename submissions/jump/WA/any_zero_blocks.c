/* Forgets that a zero can be jumped over. */
bool canJump(int *nums, int numsSize) {
    for (int i = 0; i < numsSize - 1; i++)
        if (nums[i] == 0)
            return false;
    return true;
}
