/* The tiles are ints, so this would read them two at a time. */
long long winning_tiles(long long *tiles, int n) { return tiles[n - 1]; }
