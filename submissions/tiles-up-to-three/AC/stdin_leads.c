/* Reads the row and prints the winner. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static const char *winner(int *stoneValue, int stoneValueSize) {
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

int main(void) {
    static int tiles[50000];
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%d", &tiles[i]);
    puts(winner(tiles, n));
    return 0;
}
