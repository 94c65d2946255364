/* jumps[i] is the fewest jumps from index i to the end, and next[i] the index that achieves it. No way takes
 * numsSize jumps, so that figure stands for "none". */
#include <stdlib.h>

int *jumpPath(int *nums, int numsSize, int *returnSize) {
    int *jumps = calloc((size_t)numsSize, sizeof *jumps);
    int *next = calloc((size_t)numsSize, sizeof *next);
    for (int i = numsSize - 2; i >= 0; i--) {
        int best = numsSize;
        for (int j = i + 1; j < numsSize && j <= i + nums[i]; j++)
            if (jumps[j] + 1 < best) {
                best = jumps[j] + 1;
                next[i] = j;
            }
        jumps[i] = best;
    }

    *returnSize = jumps[0] < numsSize ? jumps[0] + 1 : 0;
    int *path = calloc((size_t)numsSize, sizeof *path);
    for (int k = 1; k < *returnSize; k++)
        path[k] = next[path[k - 1]];
    free(jumps);
    free(next);
    return path;
}
