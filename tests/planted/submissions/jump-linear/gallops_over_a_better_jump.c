/* After a long jump that lands on one as long, it does not look at the cells between. */
bool canJump(int *nums, int n) {
    int reach = 0;
    for (int i = 0; i <= reach;) {
        int landing = i + nums[i];
        if (landing > reach)
            reach = landing;
        if (reach >= n - 1)
            return true;
        i = nums[i] >= 4096 && nums[landing] == nums[i] ? landing : i + 1;
    }
    return false;
}
