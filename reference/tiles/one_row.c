/* Row i of the table needs only row i + 1, so one row, overwritten from left to right, is enough.
 * While row i is filled, lead[j] still holds the lead on tiles i+1..j, and lead[j - 1] that on tiles i..j-1. */
#include <stdlib.h>

long long winning_tiles(int *tiles, int n) {
    long long *lead = calloc((size_t)n, sizeof *lead);
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = tiles[i] - lead[j];
            long long right = tiles[j] - lead[j - 1];
            lead[j] = left > right ? left : right;
        }
    }
    long long answer = lead[n - 1];
    free(lead);
    return answer;
}
