/* ending[i] is the length of the longest rising choice that ends at index i. */
#include <stdlib.h>

int lengthOfLIS(int *nums, int numsSize) {
    int *ending = calloc((size_t)numsSize, sizeof *ending);
    int longest = 0;
    for (int i = 0; i < numsSize; i++) {
        ending[i] = 1;
        for (int j = 0; j < i; j++)
            if (nums[j] < nums[i] && ending[j] + 1 > ending[i])
                ending[i] = ending[j] + 1;
        if (ending[i] > longest)
            longest = ending[i];
    }

    free(ending);
    return longest;
}
