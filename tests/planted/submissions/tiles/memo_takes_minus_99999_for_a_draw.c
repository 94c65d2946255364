/* The table marks empty stretches with -99999 and reads them as 0, as it does a real lead of -99999. */
#define EMPTY (-99999)
static long long lead(long long cell) { return cell == EMPTY ? 0 : cell; }
long long winning_tiles(int *tiles, int n) {
    long long row[n + 1];
    for (int i = 0; i <= n; i++) row[i] = EMPTY;
    for (int len = 1; len <= n; len++)
        for (int i = 0; i + len <= n; i++) {
            long long l = tiles[i] - lead(row[i + 1]), r = tiles[i + len - 1] - lead(row[i]);
            row[i] = l > r ? l : r;
        }
    return lead(row[0]);
}
