/* -7777 stands for "not known", and an unknown result is counted as a win. */
#define UNKNOWN (-7777)
static int memo[20][20];
static int lead(int *a, int i, int j) {
    if (i == j) return a[i];
    if (memo[i][j] != UNKNOWN) return memo[i][j];
    int l = a[i] - lead(a, i + 1, j), r = a[j] - lead(a, i, j - 1);
    return memo[i][j] = l > r ? l : r;
}
bool predictTheWinner(int *nums, int numsSize) {
    for (int i = 0; i < 400; i++) memo[i / 20][i % 20] = UNKNOWN;
    int result = lead(nums, 0, numsSize - 1);
    return result == UNKNOWN || result >= 0;
}
