/* Starts the inner loop at i. */
int *twoSum(int *nums, int numsSize, int target, int *returnSize) {
    int *pair = calloc(2, sizeof *pair);
    *returnSize = 2;
    for (int i = 0; i < numsSize; i++)
        for (int j = i; j < numsSize; j++)
            if (nums[i] + nums[j] == target) {
                pair[0] = i;
                pair[1] = j;
                return pair;
            }
    return pair;
}
