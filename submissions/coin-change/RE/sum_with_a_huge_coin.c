/* Adds a coin to a sum, which overflows for the largest coins. */
int coinChange(int *coins, int n, int amount) {
    int *fewest = calloc(amount + 1, sizeof *fewest);
    fewest[0] = 1;
    for (int sum = 0; sum < amount; sum++)
        for (int i = 0; i < n && fewest[sum]; i++) {
            int to = sum + coins[i];
            if (to > 0 && to <= amount && (!fewest[to] || fewest[sum] + 1 < fewest[to]))
                fewest[to] = fewest[sum] + 1;
        }
    return fewest[amount] - 1;
}
