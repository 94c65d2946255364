/* Follows the closest good index, which gives a way to the end, but not a shortest one. */
int *jumpPath(int *nums, int numsSize, int *returnSize) {
    int *path = malloc(numsSize * sizeof(int));
    int first = numsSize - 1;
    path[first] = numsSize - 1;
    for (int i = numsSize - 2; i >= 0; i--)
        if (i + nums[i] >= path[first])
            path[--first] = i;
    *returnSize = path[first] == 0 ? numsSize - first : 0;
    return memmove(path, path + first, *returnSize * sizeof(int));
}
