/* Takes any value in the partner's slot for the partner. */
int *twoSum(int *nums, int numsSize, int target, int *returnSize) {
    int table[100003] = {0}, *pair = calloc(2, sizeof *pair);
    *returnSize = 2;
    for (int i = 0; i < numsSize; i++) {
        int found = table[((target - nums[i]) % 100003 + 100003) % 100003];
        if (found) {
            pair[0] = found - 1;
            pair[1] = i;
            break;
        }
        table[(nums[i] % 100003 + 100003) % 100003] = i + 1;
    }
    return pair;
}
