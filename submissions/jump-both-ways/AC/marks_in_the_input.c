/* Depth first, with -1 written over what it has visited. */
bool canReach(int *arr, int n, int at) {
    if (at < 0 || at >= n || arr[at] < 0)
        return false;
    int step = arr[at];
    arr[at] = -1;
    return step == 0 || canReach(arr, n, at + step) || canReach(arr, n, at - step);
}
