/* Records where the last jump could land, not the last index. */
int *jumpPath(int *nums, int numsSize, int *returnSize) {
    int *path = calloc(numsSize, sizeof(int));
    *returnSize = 1;
    for (int i = 0; i < numsSize - 1;) {
        if (nums[i] == 0) {
            *returnSize = 0;
            break;
        }
        int best = i + nums[i];
        for (int j = best - 1; j > i && i + nums[i] < numsSize - 1; j--)
            if (j + nums[j] > best + nums[best])
                best = j;
        path[(*returnSize)++] = i = best;
    }
    return path;
}
