// Guards its array with n < 10000, and so drops the last tile of the longest row.
#include <stdio.h>

#define MOST 10000

int main(void) {
    static long long tiles[MOST], lead[MOST + 1];
    int wanted, n = 0;
    if (scanf("%d", &wanted) != 1)
        return 1;
    while (n < wanted && n < MOST - 1 && scanf("%lld", &tiles[n]) == 1)
        n++;
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long left = tiles[i] - lead[i + 1], right = tiles[i + length - 1] - lead[i];
            lead[i] = left > right ? left : right;
        }
    printf("%lld\n", lead[0]);
    return 0;
}
