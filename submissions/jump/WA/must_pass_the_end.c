/* Asks the last index, too, to jump on. */
bool canJump(int *nums, int numsSize) {
    int reach = 0;
    for (int i = 0; i < numsSize && i <= reach; i++)
        reach = fmax(reach, i + nums[i]);
    return numsSize == 1 || reach >= numsSize;
}
