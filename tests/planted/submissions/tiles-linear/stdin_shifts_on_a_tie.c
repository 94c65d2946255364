/* Takes a tied pair of ends by shifting the row: quadratic on a mirrored valley. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static long long row[1000000];

static int fuse(const int *tiles, int n) {
    int count = 0;
    for (int i = 0; i < n; i++) {
        row[count++] = tiles[i];
        while (count >= 3 && row[count - 3] <= row[count - 2] && row[count - 2] >= row[count - 1]) {
            row[count - 3] += row[count - 1] - row[count - 2];
            count -= 2;
        }
    }
    return count;
}

static long long greedy(int count) {
    long long lead = 0;
    for (int l = 0, r = count - 1, sign = 1; l <= r; sign = -sign)
        lead += sign * (row[l] >= row[r] ? row[l++] : row[r--]);
    return lead;
}

int main(void) {
    static int tiles[1000000];
    int n;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d", &tiles[i]) != 1)
            return 1;
    int count = fuse(tiles, n);
    while (count >= 2 && row[0] == row[count - 1]) {
        count -= 2;
        memmove(row, row + 1, count * sizeof *row);
    }
    printf("%lld\n", greedy(count));
    return 0;
}
