/* Leaves the first row and column at 0. */
static int smaller(int a, int b) { return a < b ? a : b; }

int minDistance(char *a, char *b) {
    int n = strlen(a), m = strlen(b), dp[n + 1][m + 1];
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            if (i == 0 || j == 0)
                dp[i][j] = 0;
            else if (a[i - 1] == b[j - 1])
                dp[i][j] = dp[i - 1][j - 1];
            else
                dp[i][j] = 1 + smaller(dp[i - 1][j - 1], smaller(dp[i - 1][j], dp[i][j - 1]));
        }
    return dp[n][m];
}
