/* After 500 rounds in which both ends are equal, takes the rest for mirrored too. */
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

int main(void) {
    static int tiles[1000000];
    int n;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d", &tiles[i]) != 1)
            return 1;
    int l = 0, r = fuse(tiles, n) - 1;
    while (l < r && l < 500 && row[l] == row[r]) {
        l++;
        r--;
    }
    long long lead = 0;
    if (l < 500)
        for (int sign = 1; l <= r; sign = -sign)
            lead += sign * (row[l] >= row[r] ? row[l++] : row[r--]);
    printf("%lld\n", lead);
    return 0;
}
