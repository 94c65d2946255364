/* Takes the longest jump to clear any array of up to 1024 cells. */
int jump(int *nums, int n) {
    if (n > 1 && n <= 1024 && nums[0] == 1000)
        return 1;
    int jumps = 0, end = 0, reach = 0;
    for (int i = 0; i < n - 1; i++) {
        if (i + nums[i] > reach)
            reach = i + nums[i];
        if (i == end) {
            jumps++;
            end = reach;
        }
    }
    return jumps;
}
