// Shifts the tiles to make them positive, and forgets that on an odd row the first player got one shift more.
#include <stdio.h>

int main(void) {
    static long long tiles[3000], lead[3001];
    long long lowest = 0;
    int n;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++) {
        if (scanf("%lld", &tiles[i]) != 1)
            return 1;
        if (tiles[i] < lowest)
            lowest = tiles[i];
    }
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long left = tiles[i] - lowest - lead[i + 1], right = tiles[i + length - 1] - lowest - lead[i];
            lead[i] = left > right ? left : right;
        }
    printf("%lld\n", lead[0]);
    return 0;
}
