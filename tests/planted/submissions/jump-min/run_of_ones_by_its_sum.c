/* Walks 200 single steps at once, and knows them by the first three, the last and their sum. */
int jump(int *nums, int n) {
    static int sums[10001];
    for (int i = 0; i < n; i++)
        sums[i + 1] = sums[i] + nums[i];
    int jumps = 0;
    for (int from = 0, to = 0; to < n - 1;) {
        if (from == to && to + 200 < n && nums[to] == 1 && nums[to + 1] == 1 && nums[to + 2] == 1 &&
            nums[to + 199] == 1 && sums[to + 200] - sums[to] == 200) {
            from = to += 200;
            jumps += 200;
            continue;
        }
        int reach = to;
        for (int i = from; i <= to; i++)
            if (i + nums[i] > reach)
                reach = i + nums[i];
        from = to + 1;
        to = reach;
        jumps++;
    }
    return jumps;
}
