/* Weighs each end against the tile behind it. */
long long winning_tiles(int *tiles, int n) {
    long long lead = 0;
    for (int i = 0, j = n - 1, sign = 1; i <= j; sign = -sign) {
        bool left = i == j || tiles[i] - tiles[i + 1] >= tiles[j] - tiles[j - 1];
        lead += sign * (left ? tiles[i++] : tiles[j--]);
    }
    return lead;
}
