/* While row i is filled, lead[j] still holds the lead on tiles i+1..j, and lead[j - 1] that on tiles i..j-1. */
#include <stdlib.h>

int stoneGameVII(int *stones, int stonesSize) {
    int *lead = calloc((size_t)stonesSize, sizeof *lead);
    for (int i = stonesSize - 2; i >= 0; i--) {
        int sum = stones[i];
        for (int j = i + 1; j < stonesSize; j++) {
            sum += stones[j];
            int left = sum - stones[i] - lead[j];
            int right = sum - stones[j] - lead[j - 1];
            lead[j] = left > right ? left : right;
        }
    }

    int answer = lead[stonesSize - 1];
    free(lead);
    return answer;
}
