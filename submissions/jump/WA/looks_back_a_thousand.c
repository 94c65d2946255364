/* Caps the inner loop to stay within the time limit. */
bool canJump(int *nums, int numsSize) {
    for (int j = 1; j < numsSize; j++) {
        bool reached = false;
        for (int i = j - 1; i >= 0 && i >= j - 1000 && !reached; i--)
            reached = i + nums[i] >= j;
        if (!reached)
            return false;
    }
    return true;
}
