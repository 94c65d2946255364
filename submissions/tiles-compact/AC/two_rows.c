/* Keeps the row before and the row being filled. */
long long winning_tiles(int *tiles, int n) {
    static long long rows[2][10001];
    for (int length = 1; length <= n; length++) {
        long long *shorter = rows[(length - 1) % 2], *row = rows[length % 2];
        for (int i = 0; i + length <= n; i++) {
            long long left = tiles[i] - shorter[i + 1], right = tiles[i + length - 1] - shorter[i];
            row[i] = left > right ? left : right;
        }
    }
    return rows[n % 2][0];
}
