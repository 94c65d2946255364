// Looks at most 5,000 places back for a jump that clears a zero.
bool canJump(int *nums, int numsSize) {
    for (int zero = 0; zero < numsSize - 1; zero++) {
        if (nums[zero] != 0)
            continue;
        bool cleared = false;
        for (int i = zero - 1; i >= 0 && zero - i <= 5000 && !cleared; i--)
            cleared = i + nums[i] > zero;
        if (!cleared)
            return false;
    }
    return true;
}
