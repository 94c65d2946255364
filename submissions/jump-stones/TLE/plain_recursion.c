/* Remembers nothing. */
static bool crosses(const int *stones, int n, int at, int last_jump) {
    for (int to = at + 1; to < n; to++) {
        int jump = stones[to] - stones[at];
        if (abs(jump - last_jump) <= 1 && crosses(stones, n, to, jump))
            return true;
    }
    return at == n - 1;
}

bool canCross(int *stones, int stonesSize) { return crosses(stones, stonesSize, 0, 0); }
