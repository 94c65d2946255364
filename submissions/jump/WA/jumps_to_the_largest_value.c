/* Picks the next index by its value, not by how far it gets. */
bool canJump(int *nums, int numsSize) {
    int i = 0;
    while (i + nums[i] < numsSize - 1) {
        if (nums[i] == 0)
            return false;
        int best = i + 1;
        for (int j = i + 1; j <= i + nums[i]; j++)
            if (nums[j] >= nums[best])
                best = j;
        i = best;
    }
    return true;
}
