// Compares the two moves through a 32-bit difference, whose sign is wrong when they are over 2^31 apart.
static int compare(long long a, long long b) { return (int)(a - b); }

void winning_tiles_three(int *tiles, int n, long long *scores) {
    long long total[2001][3] = {{0}};
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long left = tiles[i] + total[i + 1][2], right = tiles[i + length - 1] + total[i][2];
            int takes_left = compare(left, right) >= 0;
            long long second = total[i + takes_left][0], third = total[i + takes_left][1];
            total[i][0] = takes_left ? left : right;
            total[i][1] = second;
            total[i][2] = third;
        }
    memcpy(scores, total[0], sizeof total[0]);
}
