/* For each index, looks for one that jumps to it, from index 0 up. Quadratic. */
bool canJump(int *nums, int numsSize) {
    for (int j = 1; j < numsSize; j++) {
        int i = 0;
        while (i < j && i + nums[i] < j)
            i++;
        if (i == j)
            return false;
    }
    return true;
}
