/* A breadth-first search with no queue: the indices that take the same number of jumps lie side by side, and the
 * farthest that any of them reaches is the end of the next such layer. */

int jump(int *nums, int numsSize) {
    int jumps = 0;
    int layer_end = 0;
    int farthest = 0;
    for (int i = 0; i < numsSize - 1; i++) {
        if (i + nums[i] > farthest)
            farthest = i + nums[i];
        if (i == layer_end) {
            jumps++;
            layer_end = farthest;
        }
    }
    return jumps;
}
