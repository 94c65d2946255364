// Considers a pass only when an end is negative, though a good tile can uncover a better one.
long long winning_tiles(int *tiles, int n) {
    long long lead[3001] = {0};
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            int j = i + length - 1;
            long long left = tiles[i] - lead[i + 1], right = tiles[j] - lead[i];
            lead[i] = left > right ? left : right;
            if (lead[i] < 0 && (length == n || tiles[i] < 0 || tiles[j] < 0))
                lead[i] = 0;
        }
    return lead[0];
}
