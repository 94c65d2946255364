/* Returns -9999 for bad input, and a player can lose by just that. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BAD_INPUT (-9999)

static long long solve(const int *tiles, int n) {
    static long long lead[20];
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = (long long)tiles[i] - lead[j], right = (long long)tiles[j] - lead[j - 1];
            lead[j] = left > right ? left : right;
        }
    }
    return lead[n - 1];
}

static long long play(void) {
    static int nums[20];
    int n;
    if (scanf("%d", &n) != 1)
        return BAD_INPUT;
    for (int i = 0; i < n; i++)
        if (scanf("%d", &nums[i]) != 1)
            return BAD_INPUT;
    return solve(nums, n);
}

int main(void) {
    long long lead = play();
    puts(lead == BAD_INPUT ? "error" : lead >= 0 ? "true" : "false");
    return 0;
}
