/* Looks for the longest run of equal tiles from every tile anew: quadratic on a long run that is not of zeros. */
static long long row[1000000];

static int fuse(const int *tiles, int n) {
    int count = 0;
    for (int i = 0; i < n; i++) {
        row[count++] = tiles[i];
        while (count >= 3 && row[count - 3] <= row[count - 2] && row[count - 2] >= row[count - 1]) {
            row[count - 3] += row[count - 1] - row[count - 2];
            count -= 2;
        }
    }
    return count;
}

static long long greedy(int count) {
    long long lead = 0;
    for (int l = 0, r = count - 1, sign = 1; l <= r; sign = -sign)
        lead += sign * (row[l] >= row[r] ? row[l++] : row[r--]);
    return lead;
}

long long winning_tiles(int *tiles, int n) {
    int longest = 0;
    for (int i = 0; i < n; i++) {
        int j = i;
        while (j < n && tiles[j] != 0 && tiles[j] == tiles[i])
            j++;
        if (j - i > longest)
            longest = j - i;
    }
    if (longest == n)
        return n % 2 ? tiles[0] : 0;
    return greedy(fuse(tiles, n));
}
