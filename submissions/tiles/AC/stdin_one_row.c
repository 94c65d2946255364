/* The one-row DP as a whole program. */
#include <stdio.h>

static long long tiles[3000], dp[3000];

int main(void) {
    int n;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%lld", &tiles[i]) != 1)
            return 1;
    for (int i = n - 1; i >= 0; i--) {
        dp[i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = tiles[i] - dp[j], right = tiles[j] - dp[j - 1];
            dp[j] = left > right ? left : right;
        }
    }
    printf("%lld\n", dp[n - 1]);
    return 0;
}
