/* Pads the row with -4444 as a wall, and measures the row by looking for the wall. */
#define WALL (-4444)
long long winning_tiles(int *tiles, int n) {
    int row[3001], d[3001] = {0}, size = 0;
    memcpy(row, tiles, n * sizeof *row);
    row[n] = WALL;
    while (row[size] != WALL) size++;
    for (int len = 1; len <= size; len++)
        for (int i = 0; i + len <= size; i++) {
            int a = row[i] - d[i + 1], b = row[i + len - 1] - d[i];
            d[i] = a > b ? (a > 0 ? a : 0) : (b > 0 ? b : 0);
        }
    return d[0];
}
