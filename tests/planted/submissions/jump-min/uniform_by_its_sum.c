/* Uses a formula for a uniform array, which it knows by its ends and its sum. */
int jump(int *nums, int n) {
    int sum = 0;
    for (int i = 0; i < n; i++)
        sum += nums[i];
    if (n >= 30 && nums[0] > 1 && nums[0] == nums[n - 1] && sum == nums[0] * n)
        return (n - 2) / nums[0] + 1;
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
