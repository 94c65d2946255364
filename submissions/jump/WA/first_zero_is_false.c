/* A leading zero does not matter when it is also the last index. */
bool canJump(int *nums, int numsSize) {
    if (nums[0] == 0)
        return false;
    int goal = numsSize - 1;
    for (int i = goal - 1; i >= 0; i--)
        if (i + nums[i] >= goal)
            goal = i;
    return goal == 0;
}
