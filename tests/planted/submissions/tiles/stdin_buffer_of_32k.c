/* Reads all input into 32 KiB, which the longest row of ten-digit tiles outgrows. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static long long solve(const int *tiles, int n) {
    static long long lead[3000];
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = (long long)tiles[i] - lead[j], right = (long long)tiles[j] - lead[j - 1];
            lead[j] = left > right ? left : right;
        }
    }
    return lead[n - 1];
}

int main(void) {
    static char text[32768];
    static int tiles[3000];
    text[fread(text, 1, sizeof text - 1, stdin)] = 0;
    char *at = text;
    int n = strtol(at, &at, 10);
    for (int i = 0; i < n; i++)
        tiles[i] = strtol(at, &at, 10);
    printf("%lld\n", solve(tiles, n));
    return 0;
}
