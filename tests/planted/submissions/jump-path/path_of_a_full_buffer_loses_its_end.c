/* The path grows by 768 at a time, and the last index is left out when it fills the buffer exactly. */
int *jumpPath(int *nums, int numsSize, int *returnSize) {
    int cap = 768, len = 0, at = 0, *path = malloc(cap * sizeof *path);
    *returnSize = 0;
    while (at < numsSize - 1) {
        if (!nums[at]) return path;
        if (len == cap) path = realloc(path, (cap += 768) * sizeof *path);
        path[len++] = at;
        if (at + nums[at] >= numsSize - 1) break;
        int best = at + 1;
        for (int j = best; j <= at + nums[at]; j++)
            if (j + nums[j] >= best + nums[best]) best = j;
        at = best;
    }
    if (len == cap) path = realloc(path, ++cap * sizeof *path);
    else if (len + 1 == cap) return *returnSize = len, path;
    path[len++] = numsSize - 1;
    *returnSize = len;
    return path;
}
