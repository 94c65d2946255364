/* Copies lie side by side, so a value is new when it differs from the last one kept. */
int removeDuplicates(int *nums, int numsSize) {
    int kept = 1;
    for (int i = 1; i < numsSize; i++)
        if (nums[i] != nums[kept - 1])
            nums[kept++] = nums[i];
    return kept;
}
