/* lead[i] is the most by which the mover can win on the tiles from i on. */
#include <limits.h>
#include <stdlib.h>

char *stoneGameIII(int *stoneValue, int stoneValueSize) {
    int *lead = calloc((size_t)stoneValueSize + 1, sizeof *lead);
    for (int i = stoneValueSize - 1; i >= 0; i--) {
        int taken = 0;
        lead[i] = INT_MIN;
        for (int j = i; j < i + 3 && j < stoneValueSize; j++) {
            taken += stoneValue[j];
            if (taken - lead[j + 1] > lead[i])
                lead[i] = taken - lead[j + 1];
        }
    }

    int first = lead[0];
    free(lead);
    return first > 0 ? "Alice" : first < 0 ? "Bob" : "Tie";
}
