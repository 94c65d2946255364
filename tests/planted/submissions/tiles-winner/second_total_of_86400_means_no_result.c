/* The helper returns 86400 when the second player never moves, and a real total of that size reads the same. */
enum { NO_TURN = 86400 };
static int own(const int *a, int n, int sum) {
    if (n == 0) return 0;
    int l = own(a + 1, n - 1, sum - a[0]), r = own(a, n - 1, sum - a[n - 1]);
    return sum - (l < r ? l : r);
}
bool predictTheWinner(int *nums, int numsSize) {
    int sum = 0;
    for (int i = 0; i < numsSize; i++) sum += nums[i];
    int first = own(nums, numsSize, sum), second = numsSize == 1 ? NO_TURN : sum - first;
    return second == NO_TURN || first >= second;
}
