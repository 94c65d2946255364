// Makes room for the most jumps, 9,999, and forgets that a path has one index more than it has jumps.
int *jumpPath(int *nums, int numsSize, int *returnSize) {
    int from[10000] = {-1}, backwards[9999], filled = 0, count = 0;
    for (int i = 0; i <= filled; i++)
        while (filled < numsSize - 1 && filled < i + nums[i])
            from[++filled] = i;
    if (filled == numsSize - 1)
        for (int at = filled; at >= 0 && count < 9999; at = from[at])
            backwards[count++] = at;
    int *path = malloc(numsSize * sizeof *path);
    for (int i = 0; i < count; i++)
        path[i] = backwards[count - 1 - i];
    *returnSize = count;
    return path;
}
