/* Tries every sequence of jumps that the rules allow, and keeps the shortest that arrives. */
#include <stdlib.h>
#include <string.h>

typedef struct {
    int *indices;
    int length;
} Path;

static void extend(const int *nums, int last, Path path, Path *best) {
    int from = path.indices[path.length - 1];
    if (from == last && (best->length == 0 || path.length < best->length)) {
        memcpy(best->indices, path.indices, (size_t)path.length * sizeof *path.indices);
        best->length = path.length;
    }
    for (int distance = 1; distance <= nums[from] && from + distance <= last; distance++) {
        path.indices[path.length] = from + distance;
        extend(nums, last, (Path){path.indices, path.length + 1}, best);
    }
}

int *jumpPath(int *nums, int numsSize, int *returnSize) {
    Path start = {calloc((size_t)numsSize, sizeof(int)), 1};
    Path best = {calloc((size_t)numsSize, sizeof(int)), 0};
    extend(nums, numsSize - 1, start, &best);
    free(start.indices);
    *returnSize = best.length;
    return best.indices;
}
