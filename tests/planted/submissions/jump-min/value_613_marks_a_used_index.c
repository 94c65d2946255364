/* Overwrites used indices with 613 and treats such an index as a single step. */
#define USED 613
int jump(int *nums, int numsSize) {
    int jumps = 0, lo = 0, hi = 0;
    for (; hi < numsSize - 1; jumps++) {
        int far = hi + 1;
        for (int i = lo; i <= hi; i++) {
            if (nums[i] != USED && i + nums[i] > far) far = i + nums[i];
            nums[i] = USED;
        }
        lo = hi + 1;
        hi = far;
    }
    return jumps;
}
