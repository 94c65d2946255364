/* The one-row DP as a whole program: half a trillion cells at the bound. */
#include <stdio.h>

static long long tiles[1000000], dp[1000001];

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%lld", &tiles[i]);
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long left = tiles[i] - dp[i + 1], right = tiles[i + length - 1] - dp[i];
            dp[i] = left > right ? left : right;
        }
    printf("%lld\n", dp[0]);
    return 0;
}
