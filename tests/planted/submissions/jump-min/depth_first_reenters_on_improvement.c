/* Depth-first search, longest jump first, that enters an index again whenever it gets there sooner.
   Cubic when many small shortcuts come before a stretch of long jumps. */
#include <limits.h>

static int fewest[10000];

static void visit(const int *nums, int n, int at, int jumps) {
    if (at >= n || jumps >= fewest[at])
        return;
    fewest[at] = jumps;
    for (int step = nums[at]; step > 0; step--)
        visit(nums, n, at + step, jumps + 1);
}

int jump(int *nums, int numsSize) {
    for (int i = 0; i < numsSize; i++)
        fewest[i] = INT_MAX;
    visit(nums, numsSize, 0, 0);
    return fewest[numsSize - 1];
}
