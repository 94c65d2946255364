/* Fills a table of shorts with the byte 1 for unreached, which is the index 257. */
int *jumpPath(int *nums, int n, int *returnSize) {
    static short previous[10000];
    memset(previous, 1, sizeof previous);
    int reach = 0;
    for (int i = 0; i <= reach; i++)
        while (reach < n - 1 && reach < i + nums[i])
            previous[++reach] = i;
    int *path = malloc(n * sizeof *path);
    *returnSize = 0;
    if (n > 1 && previous[n - 1] == 0x0101)
        return path;
    int length = 1;
    for (int i = n - 1; i > 0; i = previous[i])
        length++;
    for (int k = length - 1, i = n - 1; k >= 0; k--, i = previous[i])
        path[k] = i;
    *returnSize = length;
    return path;
}
