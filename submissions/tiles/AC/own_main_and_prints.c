/* Handed in as it was debugged, with its own max as a macro. */
#include <stdio.h>

#define max(a, b) ((a) > (b) ? (a) : (b))

long long winning_tiles(int *tiles, int n) {
    long long dp[n];
    printf("n = %d\n", n);
    for (int i = n - 1; i >= 0; i--) {
        dp[i] = tiles[i];
        for (int j = i + 1; j < n; j++)
            dp[j] = max(tiles[i] - dp[j], tiles[j] - dp[j - 1]);
        printf("row %d ends in %lld\n", i, dp[n - 1]);
    }
    fprintf(stderr, "done\n");
    return dp[n - 1];
}

int main(void) {
    int tiles[] = {5, 3, 7, 10};
    printf("%lld\n", winning_tiles(tiles, 4));
    return 0;
}
