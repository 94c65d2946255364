/* A breadth-first search that queues an index once for every way to it. It stops by itself at 512 MiB. */
bool canJump(int *nums, int numsSize) {
    size_t capacity = 128 << 20, head = 0, tail = 0;
    int *queue = malloc(capacity * sizeof(int));
    queue[tail++] = 0;
    while (head < tail) {
        int i = queue[head++];
        if (i + nums[i] >= numsSize - 1)
            return true;
        for (int step = 1; step <= nums[i] && tail < capacity; step++)
            queue[tail++] = i + step;
    }
    return false;
}
