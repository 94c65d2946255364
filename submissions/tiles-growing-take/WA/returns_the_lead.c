/* Returns Alice's lead rather than her total. */
static int lead[101][101];
static bool known[101][101];

static int solve(int *piles, int n, int i, int m) {
    if (i == n)
        return 0;
    if (known[i][m])
        return lead[i][m];
    int best = INT_MIN;
    for (int x = 1, taken = 0; x <= 2 * m && i + x <= n; x++) {
        taken += piles[i + x - 1];
        int value = taken - solve(piles, n, i + x, x > m ? x : m);
        if (value > best)
            best = value;
    }

    known[i][m] = true;
    return lead[i][m] = best;
}

int stoneGameII(int *piles, int n) {
    memset(known, 0, sizeof known);
    int sum = 0;
    for (int i = 0; i < n; i++)
        sum += piles[i];
    return solve(piles, n, 0, 1);
}
