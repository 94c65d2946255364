/* Returns one too few. */
int removeDuplicates(int *nums, int numsSize) {
    int kept = 1;
    for (int i = 1; i < numsSize; i++)
        if (nums[i] != nums[kept - 1])
            nums[kept++] = nums[i];
    return kept - 1;
}
