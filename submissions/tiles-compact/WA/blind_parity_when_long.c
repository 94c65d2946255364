// Is exact up to 5,000 tiles, and beyond that trusts the odd-or-even strategy on rows of even length.
long long winning_tiles(int *tiles, int n) {
    if (n > 5000 && n % 2 == 0) {
        long long alternating = 0;
        for (int i = 0; i < n; i++)
            alternating += i % 2 ? -tiles[i] : tiles[i];
        return llabs(alternating);
    }
    long long lead[10001] = {0};
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long left = tiles[i] - lead[i + 1], right = tiles[i + length - 1] - lead[i];
            lead[i] = left > right ? left : right;
        }
    return lead[0];
}
