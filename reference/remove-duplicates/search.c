/* Keeps a value unless it is among those kept, without using the order. */
#include <stdbool.h>

int removeDuplicates(int *nums, int numsSize) {
    int kept = 0;
    for (int i = 0; i < numsSize; i++) {
        bool is_new = true;
        for (int k = 0; k < kept; k++)
            is_new &= nums[k] != nums[i];
        if (is_new)
            nums[kept++] = nums[i];
    }
    return kept;
}
