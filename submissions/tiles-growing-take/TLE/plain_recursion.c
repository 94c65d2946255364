/* Remembers nothing. */
static int alice_gets(const int *piles, int n, int m, bool is_her_move) {
    int best = 0, taken = 0;
    for (int x = 1; x <= 2 * m && x <= n; x++) {
        taken += piles[x - 1];
        int hers = (is_her_move ? taken : 0) + alice_gets(piles + x, n - x, x > m ? x : m, !is_her_move);
        if (x == 1 || (is_her_move ? hers > best : hers < best))
            best = hers;
    }
    return best;
}

int stoneGameII(int *piles, int pilesSize) { return alice_gets(piles, pilesSize, 1, true); }
