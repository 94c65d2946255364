/* A memo in which 0 means unknown, which is safe: every lead on two tiles or more is positive. */
static int memo[1000][1000], sums[1001];

static int lead(int i, int j) {
    if (i == j)
        return 0;
    if (memo[i][j])
        return memo[i][j];
    int left = sums[j + 1] - sums[i + 1] - lead(i + 1, j), right = sums[j] - sums[i] - lead(i, j - 1);
    return memo[i][j] = left > right ? left : right;
}

int stoneGameVII(int *stones, int n) {
    for (int i = 0; i < n; i++) {
        sums[i + 1] = sums[i] + stones[i];
        memset(memo[i], 0, n * sizeof memo[i][0]);
    }
    return lead(0, n - 1);
}
