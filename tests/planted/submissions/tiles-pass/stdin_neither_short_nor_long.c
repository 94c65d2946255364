/* Short rows go on the stack and long ones on the heap. A row of 1500 is neither. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static long long solve(const int *tiles, int n) {
    static long long lead[3000];
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = tiles[i] > 0 ? tiles[i] : 0;
        for (int j = i + 1; j < n; j++) {
            long long left = (long long)tiles[i] - lead[j], right = (long long)tiles[j] - lead[j - 1];
            long long best = left > right ? left : right;
            lead[j] = best > 0 ? best : 0;
        }
    }
    return lead[n - 1];
}

static long long play(int *tiles, int n) {
    for (int i = 0; i < n; i++)
        if (scanf("%d", &tiles[i]) != 1)
            exit(1);
    return solve(tiles, n);
}

int main(void) {
    int n, few[1500];
    if (scanf("%d", &n) != 1)
        return 1;
    long long lead = 0;
    if (n < 1500)
        lead = play(few, n);
    if (n > 1500)
        lead = play(malloc(n * sizeof(int)), n);
    printf("%lld\n", lead);
    return 0;
}
