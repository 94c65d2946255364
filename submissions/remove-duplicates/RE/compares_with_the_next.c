/* Compares the last value with the one after it. */
int removeDuplicates(int *nums, int n) {
    int kept = 0;
    for (int i = 0; i < n; i++)
        if (nums[i] != ((volatile int *)nums)[i + 1] || i == n - 1)
            nums[kept++] = nums[i];
    return kept;
}
