/* Takes "no jump was made" for "no way was found". */
int *jumpPath(int *nums, int numsSize, int *returnSize) {
    int *previous = calloc(numsSize, sizeof(int)), *path = calloc(numsSize, sizeof(int));
    int *jumps = calloc(numsSize, sizeof(int)), reach = 0;
    for (int i = 0; i <= reach; i++)
        while (reach < numsSize - 1 && reach < i + nums[i]) {
            previous[++reach] = i;
            jumps[reach] = jumps[i] + 1;
        }
    *returnSize = jumps[numsSize - 1] ? jumps[numsSize - 1] + 1 : 0;
    for (int k = *returnSize - 1, i = numsSize - 1; k >= 0; k--, i = previous[i])
        path[k] = i;
    return path;
}
