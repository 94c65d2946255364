// Assumes that the choice does not matter when both ends are equal.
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
            int j = i + length - 1;
            long long left = tiles[i] - lead[i + 1], right = tiles[j] - lead[i];
            lead[i] = tiles[i] == tiles[j] || left > right ? left : right;
        }
    printf("%lld\n", lead[0]);
    return 0;
}
