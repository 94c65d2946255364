/* Takes a stone that failed once to fail with any last jump. */
static bool failed[2000][2001];

static int compare(const void *a, const void *b) {
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

static bool visit(int *stones, int n, int at, int k) {
    if (at == n - 1)
        return true;
    if (failed[at][0])
        return false;
    for (int jump = k + 1; jump >= k - 1 && jump > 0; jump--) {
        int place = stones[at] + jump, *found = bsearch(&place, stones, n, sizeof place, compare);
        if (found && visit(stones, n, found - stones, jump))
            return true;
    }

    failed[at][0] = true;
    return false;
}

bool canCross(int *stones, int n) {
    for (int i = 0; i < n; i++)
        memset(failed[i], 0, n + 1);
    return visit(stones, n, 0, 0);
}
