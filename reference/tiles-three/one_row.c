/* With three players one difference no longer describes a position, so each entry keeps all three totals, counted
 * from the player to move. After a move, the mover is the last of the three to move again.
 * While row i is filled, row[j] still holds the totals on tiles i+1..j, and row[j - 1] those on tiles i..j-1. */
#include <stdlib.h>

typedef struct {
    long long mover;
    long long next;
    long long last;
} Totals;

static Totals take(int tile, Totals rest) { return (Totals){tile + rest.last, rest.mover, rest.next}; }

void winning_tiles_three(int *tiles, int n, long long scores[3]) {
    Totals *row = calloc((size_t)n, sizeof *row);
    for (int i = n - 1; i >= 0; i--) {
        row[i] = (Totals){tiles[i], 0, 0};
        for (int j = i + 1; j < n; j++) {
            Totals left = take(tiles[i], row[j]);
            Totals right = take(tiles[j], row[j - 1]);
            row[j] = left.mover >= right.mover ? left : right;
        }
    }
    scores[0] = row[n - 1].mover;
    scores[1] = row[n - 1].next;
    scores[2] = row[n - 1].last;
    free(row);
}
