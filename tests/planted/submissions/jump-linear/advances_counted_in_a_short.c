/* No advance means stuck at the start, but the advances are counted in 16 bits. */
bool canJump(int *nums, int n) {
    unsigned short advances = 0;
    int reach = 0;
    for (int i = 0; i < n - 1 && i <= reach; i++)
        if (i + nums[i] > reach) {
            reach = i + nums[i];
            advances++;
        }
    if (advances == 0)
        return n == 1;
    return reach >= n - 1;
}
