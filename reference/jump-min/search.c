/* Tries every sequence of jumps that the rules allow. No way takes numsSize jumps, so that stands for "none". */

static int fewest_jumps(const int *nums, int numsSize, int from) {
    if (from == numsSize - 1)
        return 0;
    int fewest = numsSize;
    for (int distance = 1; distance <= nums[from] && from + distance < numsSize; distance++) {
        int jumps = 1 + fewest_jumps(nums, numsSize, from + distance);
        if (jumps < fewest)
            fewest = jumps;
    }
    return fewest;
}

int jump(int *nums, int numsSize) { return fewest_jumps(nums, numsSize, 0); }
