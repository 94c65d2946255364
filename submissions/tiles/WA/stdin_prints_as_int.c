/* Computes in 64 bits and prints 32 of them. */
#include <stdio.h>

static long long tiles[3000], dp[3001];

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
    printf("%d\n", (int)dp[0]);
    return 0;
}
