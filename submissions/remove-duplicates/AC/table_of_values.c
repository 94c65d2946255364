/* Notes which values occur, and writes them out. */
int removeDuplicates(int *nums, int n) {
    bool seen[201] = {false};
    for (int i = 0; i < n; i++)
        seen[nums[i] + 100] = true;
    int kept = 0;
    for (int value = -100; value <= 100; value++)
        if (seen[value + 100])
            nums[kept++] = value;
    return kept;
}
