/* Scans forward, and keeps the farthest index reached. */
bool canJump(int *nums, int numsSize) {
    int reach = 0;
    for (int i = 0; i <= reach; i++) {
        if (i + nums[i] > reach)
            reach = i + nums[i];
        if (reach >= numsSize - 1)
            return true;
    }
    return false;
}
