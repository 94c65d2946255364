/* Plays out every game by the rules, and gives the lead of the player to move. */

static long long larger(long long a, long long b) { return a > b ? a : b; }

static long long play(const int *tiles, int left, int right, int passes) {
    if (left > right || passes == 2)
        return 0;
    long long by_left = tiles[left] - play(tiles, left + 1, right, 0);
    long long by_right = tiles[right] - play(tiles, left, right - 1, 0);
    long long by_passing = -play(tiles, left, right, passes + 1);
    return larger(larger(by_left, by_right), by_passing);
}

long long winning_tiles(int *tiles, int n) { return play(tiles, 0, n - 1, 0); }
