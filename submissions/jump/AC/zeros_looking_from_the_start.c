/* For each zero, looks for a jump over it from index 0 up. Quadratic. */
static bool is_passed(int *nums, int zero) {
    for (int i = 0; i < zero; i++)
        if (nums[i] > zero - i)
            return true;
    return false;
}

bool canJump(int *nums, int numsSize) {
    for (int i = 0; i < numsSize - 1; i++)
        if (nums[i] == 0 && !is_passed(nums, i))
            return false;
    return true;
}
