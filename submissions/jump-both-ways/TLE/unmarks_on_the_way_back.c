/* Takes its mark away when it backs up, and so walks every path. */
bool canReach(int *arr, int n, int at) {
    if (at < 0 || at >= n || arr[at] < 0)
        return false;
    int step = arr[at];
    arr[at] = -1;
    bool found = step == 0 || canReach(arr, n, at + step) || canReach(arr, n, at - step);
    arr[at] = step;
    return found;
}
