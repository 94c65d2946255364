// Answers a row of one tile with that tile, even when passing is better.
#include <stdio.h>

int main(void) {
    static long long tiles[3000], lead[3001];
    int n;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%lld", &tiles[i]) != 1)
            return 1;
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long left = tiles[i] - lead[i + 1], right = tiles[i + length - 1] - lead[i];
            long long best = left > right ? left : right;
            lead[i] = best > 0 ? best : 0;
        }
    printf("%lld\n", n == 1 ? tiles[0] : lead[0]);
    return 0;
}
