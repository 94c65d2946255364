/* The table and an optimal play for the game with passing. */
#include <explainer.h>
#include <stdbool.h>
#include <stdlib.h>

enum { TAKE_LEFT, TAKE_RIGHT, PASS };

/* Fills in the best move on tiles i..j, at moves[i * n + j]. */
static void find_moves(const int *tiles, int n, char *moves) {
    bool shown = n <= EXPLAIN_MAX_TABLE_SIDE;
    if (shown)
        explain_table("dp[i][j]: the lead of the player to move on tiles i to j", n, n);
    long long *lead = calloc((size_t)n, sizeof *lead);
    for (int i = n - 1; i >= 0; i--)
        for (int j = i; j < n; j++) {
            long long left = tiles[i] - lead[j];
            long long right = j > i ? tiles[j] - lead[j - 1] : left;
            long long best = left >= right ? left : right;
            moves[i * n + j] = best < 0 ? PASS : left >= right ? TAKE_LEFT : TAKE_RIGHT;
            lead[j] = best < 0 ? 0 : best;
            if (shown)
                explain_cell(i, j, "%lld", lead[j]);
        }
    free(lead);
}

const char *explain(int *tiles, int n) {
    explain_picture("tiles");
    char *moves = calloc((size_t)n, (size_t)n);
    find_moves(tiles, n, moves);

    long long totals[2] = {0, 0};
    int player = 0;
    for (int left = 0, right = n - 1; left <= right; player = 1 - player) {
        char move = moves[left * n + right];
        if (move == PASS) {
            explain_pass(player + 1, "Player %d passes, since any tile would cost more than it gains.", player + 1);
            explain_pass(2 - player, "Player %d passes too, which ends the game.", 2 - player);
            break;
        }
        const char *place = left == right ? "the last tile" : move == TAKE_LEFT ? "the left tile" : "the right tile";
        int index = move == TAKE_LEFT ? left++ : right--;
        totals[player] += tiles[index];
        explain_take(player + 1, index, "Player %d takes %s, %d (score %lld to %lld).", player + 1, place, tiles[index],
                     totals[0], totals[1]);
    }
    free(moves);

    if (totals[0] == totals[1])
        explain_summary("The game is a tie: both players score %lld.", totals[0]);
    else
        explain_summary("Player 1 scores %lld and player 2 scores %lld, so player 1 wins by %lld.", totals[0],
                        totals[1], totals[0] - totals[1]);
    return explanation();
}
