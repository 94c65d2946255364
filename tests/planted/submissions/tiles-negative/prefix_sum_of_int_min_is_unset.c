/* Prefix sums are filled lazily with INT_MIN for "unset", and a sum of that value restarts from 0. */
long long winning_tiles(int *tiles, int n) {
    long long prefix[n + 1], own[n + 1];
    for (int i = 0; i <= n; i++) prefix[i] = INT_MIN, own[i] = 0;
    for (int i = 0; i < n; i++) prefix[i + 1] = (prefix[i] == INT_MIN ? 0 : prefix[i]) + tiles[i];
    prefix[0] = 0;
    for (int len = 1; len <= n; len++)
        for (int i = 0; i + len <= n; i++)
            own[i] = prefix[i + len] - prefix[i] - (own[i] < own[i + 1] ? own[i] : own[i + 1]);
    return 2 * own[0] - prefix[n];
}
