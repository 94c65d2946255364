/* Remembers nothing. */
typedef struct {
    int mover;
    int other;
} Totals;

static Totals play(const int *tiles, int n) {
    Totals best = {0, 0};
    int taken = 0;
    for (int count = 1; count <= 3 && count <= n; count++) {
        taken += tiles[count - 1];
        Totals rest = play(tiles + count, n - count);
        if (count == 1 || taken + rest.other > best.mover)
            best = (Totals){taken + rest.other, rest.mover};
    }
    return best;
}

char *stoneGameIII(int *stoneValue, int stoneValueSize) {
    Totals totals = play(stoneValue, stoneValueSize);
    return totals.mover > totals.other ? "Alice" : totals.mover < totals.other ? "Bob" : "Tie";
}
