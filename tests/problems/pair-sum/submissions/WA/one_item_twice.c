/* May pair an item with itself. */
int *pairSum(int *nums, int numsSize, int target, int *returnSize) {
    static int pair[2];
    *returnSize = 2;
    for (pair[0] = 0; pair[0] < numsSize; pair[0]++)
        for (pair[1] = pair[0]; pair[1] < numsSize; pair[1]++)
            if (nums[pair[0]] + nums[pair[1]] == target)
                return pair;
    return pair;
}
