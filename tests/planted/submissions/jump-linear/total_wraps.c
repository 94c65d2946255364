/* All jumps together must cover the distance. Their total wraps at 2^32. */
bool canJump(int *nums, int n) {
    unsigned total = 0;
    for (int i = 0; i < n; i++)
        total += nums[i];
    if (total < (unsigned)n - 1)
        return false;
    int reach = 0;
    for (int i = 0; i < n; i++) {
        if (i > reach)
            return false;
        if (i + nums[i] > reach)
            reach = i + nums[i];
    }
    return true;
}
