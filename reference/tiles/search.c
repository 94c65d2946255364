/* Plays out every game by the rules, keeping both totals. Each player picks the move that leaves them the most. */

typedef struct {
    long long of[2];
} Totals;

static Totals play(const int *tiles, int left, int right, int player) {
    if (left > right)
        return (Totals){{0, 0}};
    Totals after_left = play(tiles, left + 1, right, 1 - player);
    after_left.of[player] += tiles[left];
    Totals after_right = play(tiles, left, right - 1, 1 - player);
    after_right.of[player] += tiles[right];
    return after_left.of[player] >= after_right.of[player] ? after_left : after_right;
}

long long winning_tiles(int *tiles, int n) {
    Totals totals = play(tiles, 0, n - 1, 0);
    return totals.of[0] - totals.of[1];
}
