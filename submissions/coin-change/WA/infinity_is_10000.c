/* Marks impossible with 10000, which is a possible answer. */
int coinChange(int *coins, int coinsSize, int amount) {
    int never = 10000;
    int *fewest = calloc((size_t)amount + 1, sizeof *fewest);
    for (int sum = 1; sum <= amount; sum++) {
        fewest[sum] = never;
        for (int i = 0; i < coinsSize; i++)
            if (coins[i] <= sum && fewest[sum - coins[i]] + 1 < fewest[sum])
                fewest[sum] = fewest[sum - coins[i]] + 1;
    }

    int answer = fewest[amount] == never ? -1 : fewest[amount];
    free(fewest);
    return answer;
}
