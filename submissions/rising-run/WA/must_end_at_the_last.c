/* Returns the last entry of the table rather than the largest. */
int lengthOfLIS(int *nums, int numsSize) {
    int *ending = calloc((size_t)numsSize, sizeof *ending);
    int longest = 0;
    for (int i = 0; i < numsSize; i++) {
        ending[i] = 1;
        for (int j = 0; j < i; j++)
            if (nums[j] < nums[i] && ending[j] + 1 > ending[i])
                ending[i] = ending[j] + 1;
        longest = ending[i];
    }

    free(ending);
    return longest;
}
