/* Always takes the larger end, whatever that uncovers. */
long long winning_tiles(int *tiles, int n) {
    long long lead = 0;
    int left = 0, right = n - 1;
    for (int turn = 0; turn < n; turn++) {
        int taken = tiles[left] >= tiles[right] ? tiles[left++] : tiles[right--];
        lead += turn % 2 == 0 ? taken : -taken;
    }
    return lead;
}
