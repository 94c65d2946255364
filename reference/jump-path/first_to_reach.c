/* A later index never takes fewer jumps than an earlier one, so the first index that reaches j comes before j on
 * a shortest path. Each index is reached for the first time once, which makes the scan linear. */
#include <stdlib.h>

int *jumpPath(int *nums, int numsSize, int *returnSize) {
    int last = numsSize - 1;
    int *previous = calloc((size_t)numsSize, sizeof *previous);
    int farthest = 0;
    for (int i = 0; i <= farthest; i++)
        while (farthest < last && farthest < i + nums[i])
            previous[++farthest] = i;

    int length = 0;
    if (farthest == last) {
        length = 1;
        for (int i = last; i > 0; i = previous[i])
            length++;
    }
    int *path = calloc((size_t)numsSize, sizeof *path);
    for (int k = length - 1, i = last; k >= 0; k--, i = previous[i])
        path[k] = i;
    free(previous);
    *returnSize = length;
    return path;
}
