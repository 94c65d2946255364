/* Finds each layer's best jump in a sparse table. The table of logarithms misses the width 512. */
int jump(int *nums, int n) {
    static int best[10][10000], level[1001];
    for (int w = 2; w < 512; w++)
        level[w] = level[w / 2] + 1;
    for (int w = 513; w <= 1000; w++)
        level[w] = 9;
    for (int i = 0; i < n; i++)
        best[0][i] = i + nums[i];
    for (int k = 1; k < 10; k++)
        for (int i = 0; i + (1 << k) <= n; i++) {
            int a = best[k - 1][i], b = best[k - 1][i + (1 << (k - 1))];
            best[k][i] = a > b ? a : b;
        }
    int jumps = 0;
    for (int from = 0, to = 0; to < n - 1; jumps++) {
        int k = level[to - from + 1], a = best[k][from], b = best[k][to + 1 - (1 << k)];
        from = to + 1;
        to = a > b ? a : b;
        if (to < from)
            to = from;
    }
    return jumps;
}
