/* A whole program whose helper has the problem's function name, but another signature. */
#include <stdio.h>

static long long tiles[3000], dp[3001];
static int n;

void winning_tiles(void) {
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long left = tiles[i] - dp[i + 1], right = tiles[i + length - 1] - dp[i];
            dp[i] = left > right ? left : right;
        }
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%lld", tiles + i);
    winning_tiles();
    printf("%lld", dp[0]);
}
