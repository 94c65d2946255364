/* Reads the array and prints the length. */
#include <stdio.h>
#include <stdlib.h>

static int longest_rise(int *nums, int numsSize) {
    int *tails = calloc((size_t)numsSize, sizeof *tails);
    int longest = 0;
    for (int i = 0; i < numsSize; i++) {
        int low = 0, high = longest;
        while (low < high) {
            int middle = (low + high) / 2;
            if (tails[middle] < nums[i])
                low = middle + 1;
            else
                high = middle;
        }
        tails[low] = nums[i];
        if (low == longest)
            longest++;
    }

    free(tails);
    return longest;
}

int main(void) {
    int n, nums[2500];
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%d", &nums[i]);
    printf("%d\n", longest_rise(nums, n));
    return 0;
}
