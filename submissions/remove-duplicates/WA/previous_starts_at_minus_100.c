/* Starts from a previous value that the array can hold. */
int removeDuplicates(int *nums, int n) {
    int kept = 0;
    for (int i = 0, previous = -100; i < n; i++)
        if (nums[i] != previous)
            previous = nums[kept++] = nums[i];
    return kept;
}
