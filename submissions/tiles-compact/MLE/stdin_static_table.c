/* A whole program with a full table, in static memory. */
#include <stdio.h>

static long long tiles[10000], dp[10001][10001];

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%lld", &tiles[i]);
    for (int i = n - 1; i >= 0; i--)
        for (int end = i + 1; end <= n; end++) {
            long long left = tiles[i] - dp[i + 1][end], right = tiles[end - 1] - dp[i][end - 1];
            dp[i][end] = left > right ? left : right;
        }
    printf("%lld\n", dp[0][n]);
    return 0;
}
