/* The memo takes 0 for "not computed", but 0 is also an answer: on equal tiles nothing is ever remembered. */
static long long memo[3000][3000];

static long long lead(int *tiles, int i, int j) {
    if (i == j)
        return tiles[i];
    if (memo[i][j] != 0)
        return memo[i][j];
    long long left = tiles[i] - lead(tiles, i + 1, j);
    long long right = tiles[j] - lead(tiles, i, j - 1);
    return memo[i][j] = left > right ? left : right;
}

long long winning_tiles(int *tiles, int n) { return lead(tiles, 0, n - 1); }
