/* Scales a long row that starts with a small tile, by a gcd that subtracts: slow when that tile divides huge ones. */
static int gcd(int a, int b) {
    while (a != b && b != 0 && a != 1) {
        if (a > b)
            a -= b;
        else
            b -= a;
    }
    return a;
}

static long long solve(const int *tiles, int n) {
    static long long lead[3000];
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = (long long)tiles[i] - lead[j], right = (long long)tiles[j] - lead[j - 1];
            lead[j] = left > right ? left : right;
        }
    }
    return lead[n - 1];
}

long long winning_tiles(int *tiles, int n) {
    int unit = n >= 1000 && tiles[0] > 1 && tiles[0] <= 100 ? tiles[0] : 1;
    for (int i = 1; i < n; i++)
        unit = gcd(unit, tiles[i]);
    for (int i = 0; i < n; i++)
        tiles[i] /= unit;
    return unit * solve(tiles, n);
}
