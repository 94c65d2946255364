/* Ends circles by a limit on the depth as well as by marks. */
static bool visit(int *arr, int n, int at, int depth) {
    if (depth > 1000 || at < 0 || at >= n || arr[at] < 0)
        return false;
    int step = arr[at];
    arr[at] = -1;
    return step == 0 || visit(arr, n, at + step, depth + 1) || visit(arr, n, at - step, depth + 1);
}

bool canReach(int *arr, int n, int start) { return visit(arr, n, start, 0); }
