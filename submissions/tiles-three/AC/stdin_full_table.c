/* A whole program with a full table of triples, each counted from the player to move. */
#include <stdio.h>

static long long tiles[2000], dp[2001][2001][3];

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%lld", &tiles[i]);
    for (int i = n - 1; i >= 0; i--)
        for (int end = i + 1; end <= n; end++) {
            int left = tiles[i] + dp[i + 1][end][2] >= tiles[end - 1] + dp[i][end - 1][2];
            long long *rest = left ? dp[i + 1][end] : dp[i][end - 1];
            dp[i][end][0] = tiles[left ? i : end - 1] + rest[2];
            dp[i][end][1] = rest[0];
            dp[i][end][2] = rest[1];
        }
    printf("%lld %lld %lld\n", dp[0][n][0], dp[0][n][1], dp[0][n][2]);
    return 0;
}
