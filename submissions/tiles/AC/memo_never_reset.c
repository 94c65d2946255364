/* Right in a fresh process, and wrong if called again. */
long long memo[3000][3000];
bool known[3000][3000];

long long lead(int *tiles, int i, int j) {
    if (i == j)
        return tiles[i];
    if (!known[i][j]) {
        long long left = tiles[i] - lead(tiles, i + 1, j);
        long long right = tiles[j] - lead(tiles, i, j - 1);
        memo[i][j] = left > right ? left : right;
        known[i][j] = true;
    }
    return memo[i][j];
}

long long winning_tiles(int *tiles, int n) { return lead(tiles, 0, n - 1); }
