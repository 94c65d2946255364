/* The table and an optimal play for the two-player game without passing. */
#include <explainer.h>
#include <stdbool.h>
#include <stdlib.h>

typedef struct {
    const int *tiles;
    int left; /* the tiles that remain */
    int right;
    int player; /* to move: 0 or 1 */
    long long totals[2];
} Game;

/* Neighbouring tiles that play like one; see reference/tiles/fuse_peaks.c. */
typedef struct {
    long long value;
    int length;
} Block;

static void take(Game *game, bool from_left) {
    const char *place = game->left == game->right ? "the last tile" : from_left ? "the left tile" : "the right tile";
    int index = from_left ? game->left++ : game->right--;
    game->totals[game->player] += game->tiles[index];
    explain_take(game->player + 1, index, "Player %d takes %s, %d (score %lld to %lld).", game->player + 1, place,
                 game->tiles[index], game->totals[0], game->totals[1]);
    game->player = 1 - game->player;
}

static void play_by_table(Game *game, int n) {
    const int *tiles = game->tiles;
    long long dp[EXPLAIN_MAX_TABLE_SIDE][EXPLAIN_MAX_TABLE_SIDE] = {{0}};
    explain_table("dp[i][j]: the lead of the player to move on tiles i to j", n, n);
    for (int i = n - 1; i >= 0; i--) {
        dp[i][i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = tiles[i] - dp[i + 1][j];
            long long right = tiles[j] - dp[i][j - 1];
            dp[i][j] = left > right ? left : right;
        }
        for (int j = i; j < n; j++)
            explain_cell(i, j, "%lld", dp[i][j]);
    }
    while (game->left <= game->right) {
        int i = game->left;
        int j = game->right;
        take(game, i == j || dp[i][j] == tiles[i] - dp[i + 1][j]);
    }
}

static void play_by_blocks(Game *game, int n) {
    Block *blocks = calloc((size_t)n, sizeof *blocks);
    int count = 0;
    for (int i = 0; i < n; i++) {
        blocks[count++] = (Block){game->tiles[i], 1};
        for (; count >= 3; count -= 2) {
            Block *peak = &blocks[count - 3];
            if (peak[0].value > peak[1].value || peak[1].value < peak[2].value)
                break;
            peak[0].value += peak[2].value - peak[1].value;
            peak[0].length += peak[1].length + peak[2].length;
        }
    }
    for (int left = 0, right = count - 1; left <= right;) {
        bool from_left = blocks[left].value >= blocks[right].value;
        for (int length = blocks[from_left ? left++ : right--].length; length > 0; length--)
            take(game, from_left);
    }
    free(blocks);
}

const char *explain(int *tiles, int n) {
    Game game = {.tiles = tiles, .right = n - 1};
    explain_picture("tiles");
    if (n <= EXPLAIN_MAX_TABLE_SIDE)
        play_by_table(&game, n);
    else
        play_by_blocks(&game, n);

    long long lead = game.totals[0] - game.totals[1];
    if (lead == 0)
        explain_summary("The game is a tie: both players score %lld.", game.totals[0]);
    else
        explain_summary("Player 1 scores %lld and player 2 scores %lld, so player 1 %s by %lld.", game.totals[0],
                        game.totals[1], lead > 0 ? "wins" : "loses", llabs(lead));
    return explanation();
}
