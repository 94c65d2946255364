/* Stops at the first coin that is too large. */
int coinChange(int *coins, int coinsSize, int amount) {
    int never = amount + 1;
    int *fewest = calloc((size_t)amount + 1, sizeof *fewest);
    for (int sum = 1; sum <= amount; sum++) {
        fewest[sum] = never;
        for (int i = 0; i < coinsSize && coins[i] <= sum; i++)
            if (fewest[sum - coins[i]] + 1 < fewest[sum])
                fewest[sum] = fewest[sum - coins[i]] + 1;
    }

    int answer = fewest[amount] == never ? -1 : fewest[amount];
    free(fewest);
    return answer;
}
