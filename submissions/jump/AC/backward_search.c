/* A breadth-first search from the end, over the indices that can jump to each one found. Quadratic. */
bool canJump(int *nums, int numsSize) {
    bool *good = calloc(numsSize, sizeof(bool));
    int *queue = malloc(numsSize * sizeof(int)), tail = 0;
    good[numsSize - 1] = true;
    queue[tail++] = numsSize - 1;
    for (int head = 0; head < tail && !good[0]; head++)
        for (int i = 0; i < queue[head]; i++)
            if (!good[i] && i + nums[i] >= queue[head]) {
                good[i] = true;
                queue[tail++] = i;
            }
    return good[0];
}
