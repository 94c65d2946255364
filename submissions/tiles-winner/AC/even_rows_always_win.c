/* On a row of even length the first player can take all the odd or all the even tiles. */
bool predictTheWinner(int *nums, int numsSize) {
    if (numsSize % 2 == 0)
        return true;
    int dp[20][20];
    for (int i = numsSize - 1; i >= 0; i--) {
        dp[i][i] = nums[i];
        for (int j = i + 1; j < numsSize; j++) {
            int left = nums[i] - dp[i + 1][j], right = nums[j] - dp[i][j - 1];
            dp[i][j] = left > right ? left : right;
        }
    }
    return dp[0][numsSize - 1] >= 0;
}
