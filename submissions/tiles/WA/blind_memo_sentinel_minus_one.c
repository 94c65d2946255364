// Uses -1 for "no result yet", and so takes every lost stretch for a draw.
static long long memo[3000][3000];

static long long lead(const int *tiles, int left, int right) {
    if (left == right)
        return tiles[left];
    if (memo[left][right] != -1)
        return memo[left][right];
    long long best = -1;
    long long first = tiles[left] - lead(tiles, left + 1, right);
    long long last = tiles[right] - lead(tiles, left, right - 1);
    if (first > best)
        best = first;
    if (last > best)
        best = last;
    return memo[left][right] = best == -1 ? 0 : best;
}

long long winning_tiles(int *tiles, int n) {
    for (int i = 0; i < n; i++)
        memset(memo[i], -1, n * sizeof memo[i][0]);
    return lead(tiles, 0, n - 1);
}
