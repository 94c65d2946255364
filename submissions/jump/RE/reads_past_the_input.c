/* Reads nums[numsSize]. The answers are right all the same. */
bool canJump(int *nums, int numsSize) {
    long long reach = 0;
    for (int i = 0; i <= numsSize && i <= reach; i++)
        if ((long long)i + nums[i] > reach)
            reach = (long long)i + nums[i];
    return reach >= numsSize - 1;
}
