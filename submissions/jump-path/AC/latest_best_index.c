/* Jumps to the last of the indices from which the next jump gets farthest. */
int *jumpPath(int *nums, int numsSize, int *returnSize) {
    int *path = malloc(numsSize * sizeof(int));
    int length = 0, i = 0;
    while (i < numsSize - 1) {
        if (nums[i] == 0) {
            free(path);
            *returnSize = 0;
            return NULL;
        }
        path[length++] = i;
        int best = i + nums[i];
        if (best >= numsSize - 1)
            break;
        for (int j = best - 1; j > i; j--)
            if (j + nums[j] > best + nums[best])
                best = j;
        i = best;
    }
    path[length++] = numsSize - 1;
    *returnSize = length;
    return path;
}
