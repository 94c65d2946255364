/* The marker for "no parent" is 7777, a valid index. */
#define NONE 7777
int *jumpPath(int *nums, int numsSize, int *returnSize) {
    static int parent[10000];
    int next = 1, *path = malloc(numsSize * sizeof(int));
    for (int i = 0; i < numsSize; i++) parent[i] = NONE;
    for (int i = 0; i < next; i++)
        while (next < numsSize && next <= i + nums[i]) parent[next++] = i;
    *returnSize = 0;
    if (numsSize > 1 && parent[numsSize - 1] == NONE) return path;
    int len = 1;
    for (int v = numsSize - 1; v; v = parent[v]) len++;
    *returnSize = len;
    for (int v = numsSize - 1; len; v = parent[v]) path[--len] = v;
    return path;
}
