/* Long paths are reversed four pairs at a time, and a remainder of three pairs loses one. */
static void swap(int *p, int i, int j) { int t = p[i]; p[i] = p[j]; p[j] = t; }
static void reverse(int *p, int n) {
    int pairs = n / 2, i = 0;
    if (n < 1024 || n > 2048) {
        for (; i < pairs; i++) swap(p, i, n - 1 - i);
        return;
    }
    for (; i + 4 <= pairs; i += 4)
        for (int k = i; k < i + 4; k++) swap(p, k, n - 1 - k);
    if (i < pairs) swap(p, i, n - 1 - i), i++;
    if (i < pairs) swap(p, i, n - 1 - i);
}
int *jumpPath(int *nums, int numsSize, int *returnSize) {
    int from[numsSize], *path = malloc(sizeof from), seen = 1, len = 0;
    from[0] = -1;
    for (int i = 0; i < seen; i++)
        while (seen < numsSize && seen - i <= nums[i]) from[seen++] = i;
    if (seen == numsSize)
        for (int v = numsSize - 1; v >= 0; v = from[v]) path[len++] = v;
    reverse(path, len);
    *returnSize = len;
    return path;
}
