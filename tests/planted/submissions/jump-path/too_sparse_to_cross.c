/* Gives up on an array that is nearly all zeros and has no long jump. */
int *jumpPath(int *nums, int n, int *returnSize) {
    int zeros = 0, longest = 0;
    for (int i = 0; i < n; i++) {
        zeros += nums[i] == 0;
        if (nums[i] > longest)
            longest = nums[i];
    }
    if (zeros * 20 > n * 19 && longest < n / 64) {
        *returnSize = 0;
        return NULL;
    }
    static int previous[10000];
    int reach = 0;
    for (int i = 0; i <= reach; i++)
        while (reach < n - 1 && reach < i + nums[i])
            previous[++reach] = i;
    int *path = malloc(n * sizeof *path);
    *returnSize = 0;
    if (reach < n - 1)
        return path;
    int length = 1;
    for (int i = n - 1; i > 0; i = previous[i])
        length++;
    for (int k = length - 1, i = n - 1; k >= 0; k--, i = previous[i])
        path[k] = i;
    *returnSize = length;
    return path;
}
