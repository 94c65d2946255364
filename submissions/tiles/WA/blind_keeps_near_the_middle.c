// Fills only a band of the table, assuming that play never takes 1,000 more tiles from one end than from the other.
long long winning_tiles(int *tiles, int n) {
    long long lead[3001] = {0};
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            int drift = i - (n - i - length);
            long long left = tiles[i] - lead[i + 1], right = tiles[i + length - 1] - lead[i];
            if (drift >= 1000)
                lead[i] = right;
            else if (drift <= -1000)
                lead[i] = left;
            else
                lead[i] = left > right ? left : right;
        }
    return lead[0];
}
