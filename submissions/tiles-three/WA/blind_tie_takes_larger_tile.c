// Breaks a tie by the larger tile, and only then by the left one.
void winning_tiles_three(int *tiles, int n, long long *scores) {
    long long total[2001][3] = {{0}};
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            int j = i + length - 1;
            long long left = tiles[i] + total[i + 1][2], right = tiles[j] + total[i][2];
            int takes_left = left > right || (left == right && tiles[i] >= tiles[j]);
            long long second = total[i + takes_left][0], third = total[i + takes_left][1];
            total[i][0] = takes_left ? left : right;
            total[i][1] = second;
            total[i][2] = third;
        }
    memcpy(scores, total[0], sizeof total[0]);
}
