/* Asks a segment tree for each window's maximum. */
static int larger(int a, int b) { return a > b ? a : b; }

int maxResult(int *nums, int n, int k) {
    int *tree = malloc(2 * n * sizeof *tree);
    for (int i = 0; i < 2 * n; i++)
        tree[i] = INT_MIN;
    for (int i = 0; i < n; i++) {
        int best = i ? INT_MIN : 0;
        for (int l = larger(0, i - k) + n, r = i + n; l < r; l /= 2, r /= 2) {
            if (l & 1)
                best = larger(best, tree[l++]);
            if (r & 1)
                best = larger(best, tree[--r]);
        }
        for (int at = i + n; at > 0; at /= 2)
            tree[at] = larger(tree[at], best + nums[i]);
    }
    return tree[2 * n - 1];
}
