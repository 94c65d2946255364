#include <stddef.h>

const char *validate(int *nums, int numsSize) {
    int farthest = 0;
    for (int i = 0; i < numsSize; i++) {
        if (i > farthest)
            return "the last index must be reachable";
        if (i + nums[i] > farthest)
            farthest = i + nums[i];
    }
    return NULL;
}
