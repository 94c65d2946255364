/* Greedy. */
int coinChange(int *coins, int n, int amount) {
    int count = 0;
    for (; amount > 0; count++) {
        int best = 0;
        for (int i = 0; i < n; i++)
            if (coins[i] <= amount && coins[i] > best)
                best = coins[i];
        if (best == 0)
            return -1;
        amount -= best;
    }
    return count;
}
