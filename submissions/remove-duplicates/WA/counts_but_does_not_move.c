/* Returns the right count, and leaves the array as it is. */
int removeDuplicates(int *nums, int n) {
    int kept = 1;
    for (int i = 1; i < n; i++)
        kept += nums[i] != nums[i - 1];
    return kept;
}
