/* Tries every sequence of jumps. A way that visits no index twice has fewer jumps than there are indices. */
#include <stdbool.h>

static bool walk(const int *arr, int n, int at, int jumps_left) {
    if (at < 0 || at >= n || jumps_left < 0)
        return false;
    return arr[at] == 0 || walk(arr, n, at - arr[at], jumps_left - 1) || walk(arr, n, at + arr[at], jumps_left - 1);
}

bool canReach(int *arr, int arrSize, int start) { return walk(arr, arrSize, start, arrSize - 1); }
