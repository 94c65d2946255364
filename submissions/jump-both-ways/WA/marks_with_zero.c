/* Marks visited indices with 0, which then looks like a goal. */
bool canReach(int *arr, int n, int at) {
    if (at < 0 || at >= n || arr[at] < 0)
        return false;
    int step = arr[at];
    arr[at] = 0;
    return step == 0 || canReach(arr, n, at + step) || canReach(arr, n, at - step);
}
