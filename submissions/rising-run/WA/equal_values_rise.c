/* Lets a value follow an equal one. */
int lengthOfLIS(int *nums, int numsSize) {
    int *tails = calloc((size_t)numsSize, sizeof *tails);
    int longest = 0;
    for (int i = 0; i < numsSize; i++) {
        int low = 0, high = longest;
        while (low < high) {
            int middle = (low + high) / 2;
            if (tails[middle] <= nums[i])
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
