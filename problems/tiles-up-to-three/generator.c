/* Games that end level or a point apart, where any slip changes the winner. Random rows are hardly ever that close. */
#include <generator.h>
#include <stdlib.h>

static int draw(int low, int high) { return (int)random_between(low, high); }

static int larger(int a, int b) { return a > b ? a : b; }

enum { LONGEST = 50000, TOP = 1000 };

static int clamp(int value) { return value > TOP ? TOP : larger(value, -TOP); }
/* Every move takes the first tile, so its value shifts the lead by as much. The front half pulls the lead back whenever
 * it strays, and the first tile sets it. */
static void put_close_game(const char *group, int n, int spread, int wanted) {
    static int tiles[LONGEST], lead[LONGEST + 1];
    lead[n] = 0;
    for (int i = n - 1; i >= 0; i--) {
        int best = -lead[i + 1];
        for (int j = i + 1, taken = 0; j < i + 3 && j < n; j++) {
            taken += tiles[j];
            best = larger(best, taken - lead[j + 1]);
        }

        tiles[i] = i == 0 || (i < n / 2 && abs(best) > TOP / 2) ? clamp(wanted - best) : draw(-spread, spread);
        lead[i] = tiles[i] + best;
    }

    begin_test(group, "a close game");
    put_ints(tiles, n);
}

void generate(void) {
    static const int SPREADS[] = {2, 30, 300, TOP};
    for (int k = 0; k < 12; k++) {
        put_close_game("small", draw(3, 16), SPREADS[k % 4], k % 3 - 1);
        put_close_game("random", draw(40, 2000), SPREADS[k % 4], k % 3 - 1);
    }

    for (int k = 0; k < 6; k++)
        put_close_game("large", LONGEST - k / 2, SPREADS[k % 4], k % 3 - 1);
    for (int k = 0; k < 300; k++)
        put_close_game("sweep", draw(3, 10), SPREADS[k % 4], k % 3 - 1);
}
