/* Three equal tiles play like one, so only a run's parity counts. The length of a run stops at 1023. */
static long long solve(const int *tiles, int n) {
    static long long lead[3000];
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = (long long)tiles[i] - lead[j], right = (long long)tiles[j] - lead[j - 1];
            lead[j] = left > right ? left : right;
        }
    }
    return lead[n - 1];
}

long long winning_tiles(int *tiles, int n) {
    int count = 0;
    for (int i = 0; i < n;) {
        int value = tiles[i], run = 0;
        for (; i < n && tiles[i] == value; i++)
            if (run < 1023)
                run++;
        tiles[count++] = value;
        if (run % 2 == 0)
            tiles[count++] = value;
    }
    return solve(tiles, count);
}
