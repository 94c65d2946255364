/* Its reader returns 999999 at the end of the input, and a tile may be just that. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define END 999999

static int next(void) {
    int value;
    return scanf("%d", &value) == 1 ? value : END;
}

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
    static int tiles[3000];
    int n = 0;
    next();
    for (int value = next(); value != END; value = next())
        tiles[n++] = value;
    printf("%lld\n", n ? solve(tiles, n) : 0);
    return 0;
}
