/* Remembers nothing. */
static int sum_of(const int *stones, int n) {
    int sum = 0;
    for (int i = 0; i < n; i++)
        sum += stones[i];
    return sum;
}

int stoneGameVII(int *stones, int stonesSize) {
    if (stonesSize == 1)
        return 0;
    int rest = stonesSize - 1;
    int left = sum_of(stones + 1, rest) - stoneGameVII(stones + 1, rest);
    int right = sum_of(stones, rest) - stoneGameVII(stones, rest);
    return left > right ? left : right;
}
