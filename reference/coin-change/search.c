/* Tries every number of each kind of coin. */
int coinChange(int *coins, int coinsSize, int amount) {
    if (coinsSize == 1)
        return amount % coins[0] == 0 ? amount / coins[0] : -1;
    int best = -1;
    for (int count = 0; count <= amount / coins[0]; count++) {
        int rest = coinChange(coins + 1, coinsSize - 1, amount - count * coins[0]);
        if (rest >= 0 && (best < 0 || count + rest < best))
            best = count + rest;
    }
    return best;
}
