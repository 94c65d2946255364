/* Clips each jump to the bound of the smaller problem. */
bool canJump(int *nums, int numsSize) {
    int goal = numsSize - 1;
    for (int i = goal - 1; i >= 0; i--)
        if (i + (nums[i] < 100000 ? nums[i] : 100000) >= goal)
            goal = i;
    return goal == 0;
}
