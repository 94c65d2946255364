/* Tells a tie by the totals' remainders modulo a prime. */
static int fingerprint(long long total) { return total % 998244353; }

typedef struct {
    long long mover, next, last;
} Totals;

static Totals take(int tile, Totals rest) { return (Totals){tile + rest.last, rest.mover, rest.next}; }

static void solve(const int *tiles, int n, long long *scores) {
    static Totals row[2000];
    for (int i = n - 1; i >= 0; i--) {
        row[i] = (Totals){tiles[i], 0, 0};
        for (int j = i + 1; j < n; j++) {
            Totals left = take(tiles[i], row[j]), right = take(tiles[j], row[j - 1]);
            row[j] = fingerprint(left.mover) == fingerprint(right.mover) || left.mover > right.mover ? left : right;
        }
    }
    scores[0] = row[n - 1].mover;
    scores[1] = row[n - 1].next;
    scores[2] = row[n - 1].last;
}

void winning_tiles_three(int *tiles, int n, long long scores[3]) { solve(tiles, n, scores); }
