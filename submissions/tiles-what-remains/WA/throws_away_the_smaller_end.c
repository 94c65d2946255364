/* Greedy: scores the most now. */
int stoneGameVII(int *stones, int n) {
    int sum = 0, lead = 0;
    for (int i = 0; i < n; i++)
        sum += stones[i];
    for (int i = 0, j = n - 1, sign = 1; i < j; sign = -sign) {
        sum -= stones[i] < stones[j] ? stones[i++] : stones[j--];
        lead += sign * sum;
    }
    return lead;
}
