/* Whoever takes the near foot of a peak a <= b >= c loses b to the opponent and then takes c, so the three play
 * like one tile worth a - b + c. Once no peak is left the row falls and then rises: its best tile is always at
 * an end, and taking that one is optimal. */
#include <stdlib.h>

long long winning_tiles(int *tiles, int n) {
    long long *row = calloc((size_t)n, sizeof *row);
    int count = 0;
    for (int i = 0; i < n; i++) {
        row[count++] = tiles[i];
        while (count >= 3 && row[count - 3] <= row[count - 2] && row[count - 2] >= row[count - 1]) {
            row[count - 3] += row[count - 1] - row[count - 2];
            count -= 2;
        }
    }

    long long lead = 0;
    for (int left = 0, right = count - 1, sign = 1; left <= right; sign = -sign)
        lead += sign * (row[left] >= row[right] ? row[left++] : row[right--]);
    free(row);
    return lead;
}
