/* Greedy: takes the tiles with the largest sum. */
char *stoneGameIII(int *v, int n) {
    int lead = 0;
    for (int i = 0, sign = 1; i < n; sign = -sign) {
        int best = v[i], count = 1;
        for (int k = 1, sum = v[i]; k < 3 && i + k < n; k++) {
            sum += v[i + k];
            if (sum > best) {
                best = sum;
                count = k + 1;
            }
        }
        lead += sign * best;
        i += count;
    }
    return lead > 0 ? "Alice" : lead < 0 ? "Bob" : "Tie";
}
