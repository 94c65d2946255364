/* Looks for the best jump among the last 900 cells of a layer only. */
int jump(int *nums, int n) {
    int jumps = 0;
    for (int from = 0, to = 0; to < n - 1; jumps++) {
        int reach = to + 1;
        for (int i = to; i >= from && i > to - 900; i--)
            if (i + nums[i] > reach)
                reach = i + nums[i];
        from = to + 1;
        to = reach;
    }
    return jumps;
}
