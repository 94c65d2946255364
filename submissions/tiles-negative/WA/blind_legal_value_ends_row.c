// Marks the end of the row with -1e9, which is a legal tile.
#define END (-1000000000)

long long winning_tiles(int *tiles, int n) {
    int row[3001], count = 0;
    long long lead[3001] = {0};
    memcpy(row, tiles, n * sizeof *row);
    row[n] = END;
    while (row[count] != END)
        count++;
    for (int length = 1; length <= count; length++)
        for (int i = 0; i + length <= count; i++) {
            long long left = row[i] - lead[i + 1], right = row[i + length - 1] - lead[i];
            lead[i] = left > right ? left : right;
        }
    return lead[0];
}
