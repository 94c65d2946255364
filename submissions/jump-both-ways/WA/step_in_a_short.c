/* Keeps a jump in 16 bits. */
bool canReach(int *arr, int n, int at) {
    if (at < 0 || at >= n || arr[at] < 0)
        return false;
    short step = arr[at];
    arr[at] = -1;
    return step == 0 || canReach(arr, n, at + step) || canReach(arr, n, at - step);
}
