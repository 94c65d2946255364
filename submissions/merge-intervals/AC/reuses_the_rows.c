/* Returns the input's own rows, the last first. */
static int by_end(const void *a, const void *b) { return (*(int **)b)[1] - (*(int **)a)[1]; }

int **merge(int **intervals, int intervalsSize, int *intervalsColSize, int *returnSize, int **returnColumnSizes) {
    qsort(intervals, intervalsSize, sizeof *intervals, by_end);
    int last = 0;
    for (int i = 1; i < intervalsSize; i++) {
        if (intervals[i][1] < intervals[last][0])
            intervals[++last] = intervals[i];
        else if (intervals[i][0] < intervals[last][0])
            intervals[last][0] = intervals[i][0];
    }
    *returnSize = last + 1;
    *returnColumnSizes = intervalsColSize;
    return intervals;
}
