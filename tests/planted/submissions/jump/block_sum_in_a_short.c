/* Skips blocks of zeros, which it knows by a sum that wraps at 65536. */
bool canJump(int *nums, int n) {
    int reach = 0;
    for (int from = 0; from < n; from += 32) {
        int to = from + 32 < n ? from + 32 : n;
        unsigned short sum = 0;
        for (int i = from; i < to; i++)
            sum += nums[i];
        if (to - from == 32 && sum == 0)
            continue;
        for (int i = from; i < to && i <= reach; i++)
            if (i + nums[i] > reach)
                reach = i + nums[i];
    }
    return reach >= n - 1;
}
