/* Finds other pairs than the reference does, and gives them in the other order. */
int *pairSum(int *nums, int numsSize, int target, int *returnSize) {
    static int pair[2];
    *returnSize = 2;
    for (pair[0] = numsSize - 1; pair[0] > 0; pair[0]--)
        for (pair[1] = pair[0] - 1; pair[1] >= 0; pair[1]--)
            if (nums[pair[0]] + nums[pair[1]] == target)
                return pair;
    return pair;
}
