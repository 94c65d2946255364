/* The rules as they stand: a position is the tiles left and whether the last move was a pass. A pass after a
 * pass ends the game; any other hands the same tiles to the opponent. lead[i] is for the `length` tiles from i,
 * with no pass pending. */
#include <stdlib.h>

static long long larger(long long a, long long b) { return a > b ? a : b; }

long long winning_tiles(int *tiles, int n) {
    long long *lead = calloc((size_t)n + 1, sizeof *lead);
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long by_taking = larger(tiles[i] - lead[i + 1], tiles[i + length - 1] - lead[i]);
            long long with_pass_pending = larger(by_taking, 0);
            lead[i] = larger(by_taking, -with_pass_pending);
        }
    long long answer = lead[0];
    free(lead);
    return answer;
}
