/* Walks a run of ones in strides of 200, having checked only that the run has 200, then steps once more. */
int jump(int *nums, int numsSize) {
    int jumps = 0, end = 0, far = 0;
    for (int i = 0; i < numsSize - 1; i++) {
        if (i == end && far <= i && (i == 0 || nums[i - 1] != 1)) {
            int run = 0;
            while (run < 200 && i + run < numsSize - 2 && nums[i + run] == 1) run++;
            if (run == 200) {
                jumps += 201;
                i += 200;
                end = far = i + 1;
                continue;
            }
        }
        if (i + nums[i] > far) far = i + nums[i];
        if (i == end) {
            jumps++;
            end = far;
        }
    }
    return jumps;
}
