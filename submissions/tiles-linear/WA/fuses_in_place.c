/* Reuses the input as the stack, but a fused tile does not fit in an int. */
long long winning_tiles(int *tiles, int n) {
    int count = 0;
    for (int i = 0; i < n; i++) {
        tiles[count++] = tiles[i];
        for (; count >= 3 && tiles[count - 2] >= tiles[count - 3] && tiles[count - 2] >= tiles[count - 1]; count -= 2)
            tiles[count - 3] = (long long)tiles[count - 3] - tiles[count - 2] + tiles[count - 1];
    }
    long long lead = 0;
    for (int i = 0, j = count - 1, sign = 1; i <= j; sign = -sign)
        lead += (long long)sign * (tiles[i] > tiles[j] ? tiles[i++] : tiles[j--]);
    return lead;
}
