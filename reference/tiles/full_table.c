/* dp[i][j] is the lead that the player to move can secure on tiles i..j. After a move the opponent is the one
 * to move, so their lead on the rest counts against the tile taken:
 *
 *   dp[i][i] = tiles[i]
 *   dp[i][j] = max(tiles[i] - dp[i + 1][j], tiles[j] - dp[i][j - 1])
 */
#include <stdlib.h>

long long winning_tiles(int *tiles, int n) {
    long long(*dp)[n] = calloc((size_t)n, sizeof *dp);
    for (int i = n - 1; i >= 0; i--) {
        dp[i][i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = tiles[i] - dp[i + 1][j];
            long long right = tiles[j] - dp[i][j - 1];
            dp[i][j] = left > right ? left : right;
        }
    }
    long long answer = dp[0][n - 1];
    free(dp);
    return answer;
}
