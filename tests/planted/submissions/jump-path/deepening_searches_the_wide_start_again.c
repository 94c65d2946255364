/* Iterative deepening: each larger budget of jumps searches from the start again.
   Cubic when a stretch of long jumps is followed by a long chain of short ones. */
#include <stdbool.h>
#include <stdlib.h>

static int tried[10000], longest;

static bool search(const int *nums, int n, int at, int budget, int *path) {
    *path = at;
    if (at == n - 1)
        return true;
    tried[at] = budget;
    int far = at + nums[at] < n ? at + nums[at] : n - 1;
    for (int next = far; next > at && next + (budget - 1) * longest >= n - 1; next--)
        if (tried[next] < budget - 1 && search(nums, n, next, budget - 1, path + 1))
            return true;
    return false;
}

int *jumpPath(int *nums, int numsSize, int *returnSize) {
    int *path = malloc(numsSize * sizeof *path);
    *returnSize = longest = 0;
    for (int i = 0, reach = 0; i < numsSize; i++) {
        if (i > reach)
            return path;
        if (i + nums[i] > reach)
            reach = i + nums[i];
        if (nums[i] > longest)
            longest = nums[i];
        tried[i] = -1;
    }
    int budget = 0;
    while (!search(nums, numsSize, 0, budget, path))
        budget++;
    *returnSize = budget + 1;
    return path;
}
