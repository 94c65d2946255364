/* Takes the later interval's end even when it is the smaller. */
static int by_start(const void *left, const void *right) { return **(int *const *)left - **(int *const *)right; }

int **merge(int **intervals, int intervalsSize, int *intervalsColSize, int *returnSize, int **returnColumnSizes) {
    (void)intervalsColSize;
    int **merged = calloc((size_t)intervalsSize, sizeof *merged);
    *returnColumnSizes = calloc((size_t)intervalsSize, sizeof **returnColumnSizes);
    int count = 0;
    qsort(intervals, (size_t)intervalsSize, sizeof *intervals, by_start);
    for (int i = 0; i < intervalsSize; i++) {
        if (count == 0 || intervals[i][0] > merged[count - 1][1]) {
            merged[count] = calloc(2, sizeof **merged);
            merged[count][0] = intervals[i][0];
            merged[count][1] = intervals[i][1];
            (*returnColumnSizes)[count++] = 2;
        } else {
            merged[count - 1][1] = intervals[i][1];
        }
    }
    *returnSize = count;
    return merged;
}
