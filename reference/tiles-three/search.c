/* Plays out every game by the rules. Each player picks the move that leaves them the most, the left on a tie. */

typedef struct {
    long long of[3];
} Totals;

static Totals play(const int *tiles, int left, int right, int player) {
    if (left > right)
        return (Totals){{0, 0, 0}};
    Totals after_left = play(tiles, left + 1, right, (player + 1) % 3);
    after_left.of[player] += tiles[left];
    Totals after_right = play(tiles, left, right - 1, (player + 1) % 3);
    after_right.of[player] += tiles[right];
    return after_left.of[player] >= after_right.of[player] ? after_left : after_right;
}

void winning_tiles_three(int *tiles, int n, long long scores[3]) {
    Totals totals = play(tiles, 0, n - 1, 0);
    for (int player = 0; player < 3; player++)
        scores[player] = totals.of[player];
}
