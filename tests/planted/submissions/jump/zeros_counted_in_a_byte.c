/* Without a zero nothing blocks, but the zeros are counted in a byte. */
bool canJump(int *nums, int n) {
    unsigned char zeros = 0;
    for (int i = 0; i < n - 1; i++)
        zeros += nums[i] == 0;
    if (zeros == 0)
        return true;
    int reach = 0;
    for (int i = 0; i < n; i++) {
        if (i > reach)
            return false;
        if (i + nums[i] > reach)
            reach = i + nums[i];
    }
    return true;
}
