/* The table and the play for three players. */
#include <explainer.h>
#include <stdbool.h>
#include <stdlib.h>

typedef struct {
    long long mover;
    long long next;
    long long last;
} Totals;

static Totals take(int tile, Totals rest) { return (Totals){tile + rest.last, rest.mover, rest.next}; }

/* Fills in whether the move on tiles i..j is the left tile, at takes_left[i * n + j]. */
static void find_moves(const int *tiles, int n, bool *takes_left) {
    bool shown = n <= EXPLAIN_MAX_TABLE_SIDE;
    if (shown)
        explain_table("dp[i][j]: the totals on tiles i to j, of the player to move / the next / the last", n, n);
    Totals *row = calloc((size_t)n, sizeof *row);
    for (int i = n - 1; i >= 0; i--)
        for (int j = i; j < n; j++) {
            Totals left = take(tiles[i], row[j]);
            Totals right = j > i ? take(tiles[j], row[j - 1]) : left;
            takes_left[i * n + j] = left.mover >= right.mover;
            row[j] = takes_left[i * n + j] ? left : right;
            if (shown)
                explain_cell(i, j, "%lld/%lld/%lld", row[j].mover, row[j].next, row[j].last);
        }
    free(row);
}

const char *explain(int *tiles, int n) {
    explain_picture("tiles");
    bool *takes_left = calloc((size_t)n * (size_t)n, sizeof *takes_left);
    find_moves(tiles, n, takes_left);

    long long totals[3] = {0, 0, 0};
    for (int left = 0, right = n - 1, player = 0; left <= right; player = (player + 1) % 3) {
        bool from_left = takes_left[left * n + right];
        const char *place = left == right ? "the last tile" : from_left ? "the left tile" : "the right tile";
        int index = from_left ? left++ : right--;
        totals[player] += tiles[index];
        explain_take(player + 1, index, "Player %d takes %s, %d (scores %lld, %lld, %lld).", player + 1, place,
                     tiles[index], totals[0], totals[1], totals[2]);
    }
    free(takes_left);

    explain_summary("Player 1 scores %lld, player 2 scores %lld and player 3 scores %lld.", totals[0], totals[1],
                    totals[2]);
    return explanation();
}
