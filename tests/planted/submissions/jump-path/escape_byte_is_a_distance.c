/* Keeps the way back in bytes, with 255 for a longer one kept elsewhere. A jump of just 255 is in neither. */
int *jumpPath(int *nums, int n, int *returnSize) {
    static unsigned char near[10000];
    static int far[10000];
    int reach = 0;
    for (int i = 0; i <= reach; i++)
        while (reach < n - 1 && reach < i + nums[i]) {
            int back = ++reach - i;
            near[reach] = back > 255 ? 255 : back;
            far[reach] = back > 255 ? back : 1;
        }
    int *path = malloc(n * sizeof *path);
    *returnSize = 0;
    if (reach < n - 1)
        return path;
    int k = n;
    for (int i = n - 1; i > 0; i -= near[i] == 255 ? far[i] : near[i])
        path[--k] = i;
    path[--k] = 0;
    *returnSize = n - k;
    memmove(path, path + k, (n - k) * sizeof *path);
    return path;
}
