/* Its memo takes an impossible amount for one not tried yet. */
static int memo[10001];

static int fewest(int *coins, int n, int left) {
    if (left <= 0)
        return left == 0 ? 0 : -1;
    if (memo[left] > 0)
        return memo[left];
    int best = -1;
    for (int i = 0; i < n; i++) {
        int rest = fewest(coins, n, left - coins[i]);
        if (rest >= 0 && (best < 0 || rest + 1 < best))
            best = rest + 1;
    }
    return memo[left] = best;
}

int coinChange(int *coins, int n, int amount) {
    memset(memo, 0, (amount + 1) * sizeof *memo);
    return fewest(coins, n, amount);
}
