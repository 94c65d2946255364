// Uses 0 for "no predecessor yet", so an index reached from the start is reached again by a longer way.
int *jumpPath(int *nums, int numsSize, int *returnSize) {
    int from[10000] = {0}, reach = 0, count = 1;
    for (int i = 0; i < numsSize - 1 && i <= reach; i++) {
        if (i + nums[i] > reach)
            reach = i + nums[i];
        if (i == 0 && reach >= numsSize - 1)
            break;
        for (int next = i + 1; next <= i + nums[i] && next < numsSize; next++)
            if (from[next] == 0)
                from[next] = i;
    }
    int *path = malloc(numsSize * sizeof *path);
    for (int at = numsSize - 1; at > 0; at = from[at])
        count++;
    *returnSize = reach >= numsSize - 1 ? count : 0;
    for (int at = numsSize - 1; count > 0; at = from[at])
        path[--count] = at;
    return path;
}
