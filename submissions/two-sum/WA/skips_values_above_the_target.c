/* Skips a value above the target, as if none were negative. */
int *twoSum(int *nums, int numsSize, int target, int *returnSize) {
    int *pair = calloc(2, sizeof *pair);
    *returnSize = 2;
    for (int i = 0; i < numsSize; i++)
        for (int j = i + 1; j < numsSize && nums[i] <= target; j++)
            if (nums[i] + nums[j] == target) {
                pair[0] = i;
                pair[1] = j;
                return pair;
            }
    return pair;
}
